"""What is known about single words: the lexicon, WordNet and word-vector files."""
