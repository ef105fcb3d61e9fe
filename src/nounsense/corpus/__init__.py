"""Whole files and folders: their compounds, their glossary and their long clusters."""
