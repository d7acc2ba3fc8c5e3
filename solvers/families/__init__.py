"""Base classes of genres that have the same fields, though neither is a variant of the other."""
