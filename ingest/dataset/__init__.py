"""Builds a dataset of puzzles from a shelf of booklets, and opens one again. docs/dataset.md describes the folder."""
