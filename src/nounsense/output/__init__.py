"""Writing records as tables, JSON Lines, CSV and HTML."""
