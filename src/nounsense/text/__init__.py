"""Reading: bytes to text, text to tables, passages and tokens."""
