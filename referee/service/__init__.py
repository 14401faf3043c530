"""Use cases: load a table, decide, append."""
