"""Thin layers for spaCy, pandas and Dask."""
