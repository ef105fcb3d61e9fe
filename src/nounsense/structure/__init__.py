"""Finding compounds and bracketing them."""
