"""GloVe, from raw text to word vectors. The door is ``training.train_vectors``."""
