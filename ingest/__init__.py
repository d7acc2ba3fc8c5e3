"""Reads logic-puzzle booklets from the picture."""
