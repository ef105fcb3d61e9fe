"""The figures on the slides of Fares 2017. Accuracies are percentages, in the order of ``SETS``."""

SETS = {"tratz": "Tratz", "oseaghdha": "Ó Séaghdha", "nombank": "NomBank", "functor": "Functor"}
SIZES = dict(zip(SETS, [(19_027, 37), (1_443, 6), (7_850, 17), (7_850, 33)], strict=True))
TOKENS = {"Wikipedia": 1_080_000_000, "Gigaword": 2_470_000_000, "Wiki+Giga": 3_560_000_000}

# Unless a table varies it: lemmas, Wiki+Giga, 300 dimensions, PairDirection, one neighbour.
_BASE = (56.08, 45.21, 67.03, 42.54)
_THREE_COS_ADD = (55.22, 39.65, 66.91, 43.72)

PREPROCESSING = {"full form": (57.24, 45.14, 66.43, 42.46), "lemma": _BASE}
CORPORA = {
    "pairdirection, Wikipedia": (55.99, 45.56, 65.36, 41.57),
    "pairdirection, Gigaword": (56.34, 43.75, 67.17, 43.29),
    "pairdirection, Wiki+Giga": _BASE,
    "3cosadd, Wikipedia": (54.57, 40.14, 64.05, 41.45),
    "3cosadd, Gigaword": (55.25, 37.92, 67.49, 44.09),
    "3cosadd, Wiki+Giga": _THREE_COS_ADD,
}
SIZE = {"300": _BASE}  # the other sizes are only plotted
ARITHMETIC = {"pairdirection": _BASE, "3cosadd": _THREE_COS_ADD}
NEIGHBOURS = {
    "1": _BASE,
    "3": (58.58, 46.39, 71.03, 45.71),
    "5": (60.28, 45.7, 72.06, 47.8),
    "7": (60.84, 44.24, 72.38, 49.8),
    "9": (61.12, 45.69, 72.21, 51.08),
    "11": (61.35, 44.72, 72.18, 51.7),
}
RECAP = {
    "majority": (17.0, 15.4, 71.0, 51.7),
    "state of the art": (79.3, 63.1, None, None),
    "pairdirection, k = 11": NEIGHBOURS["11"],
}
WORD_BENCHMARKS = {  # SimLex-999, analogies
    "Wikipedia, lemma": (0.36, 0.81),
    "Wikipedia, full form": (0.31, 0.81),
    "Gigaword, lemma": (0.38, 0.72),
    "Gigaword, full form": (0.32, 0.71),
    "Wiki+Giga, lemma": (0.40, 0.77),
    "Wiki+Giga, full form": (0.35, 0.76),
}
