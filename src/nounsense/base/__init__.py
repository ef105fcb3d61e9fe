"""Plumbing that every other package may use, and that knows nothing of compounds."""
