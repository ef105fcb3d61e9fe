"""The stages between a passage or a phrase and its records."""
