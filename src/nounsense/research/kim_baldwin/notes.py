"""The report's prose. It holds no result of ours: those are in the tables."""

INTRODUCTION = (
    "Su Nam Kim and Timothy Baldwin, “Benchmarking Noun Compound Interpretation”, compare six"
    " WordNet systems on the data of SemEval-2007 Task 4 (Girju et al. 2007). Tables and figures"
    " keep the paper's numbering. In brackets are 95% intervals: bootstrap over the test items, or"
    " Wilson's for single steps. Group A4 uses no sense keys, and B4 does. The row “default” is"
    " nounsense's own method, trained on the same items; it uses the sense keys, and in the"
    " binary task also the sentence and the argument order. The paper's text gives no values"
    " for its figures, so ours stand alone."
)
DATA = (
    "Each noun phrase is cut to its last word, and the two nouns stay in text order. Items without"
    " both sense keys are dropped, except from the binary test set. The paper's 7-way test set"
    " can't be rebuilt: it has more Part-Whole items than the task's key. Our expansion takes every"
    " synonym, hypernym and sister; the paper does not say how it came to fewer."
)
COVERAGE = (
    "A missing or bad sense key gives way to the word's first sense. A word that WordNet lacks"
    " matches only itself, so that the other noun decides."
)
SEVEN_WAY = (
    "Precision, recall and F1 are means over the seven relations. The paper does not say how it"
    " averages here, so accuracy is the measure to compare."
)
BINARY = (
    "There is one model for each relation. Every measure is a mean over the seven, and precision,"
    " recall and F1 are those of the answer “true”. The three baselines are computed from the test"
    " key, as the organisers did. The “best” rows are the task's winners. The paper's Tables 8 and"
    " 9 total 547 items, not 549, and its Table 9 repeats a row."
)
SCALE = (
    "The paper averages similarity over all senses, and such a mean rarely comes near its"
    " thresholds. We choose the neighbour by the mean, but test the threshold on Equation 3 for"
    " the closest senses of that neighbour (“max”). Read literally (“mean”), the cascade leaves"
    " almost everything to its last step. This was settled on training data:"
)
