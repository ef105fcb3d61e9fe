"""Make sense of English noun compounds."""
