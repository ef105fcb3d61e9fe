"""Naming the relation in a compound, by any of the methods, and saying it in plain words."""
