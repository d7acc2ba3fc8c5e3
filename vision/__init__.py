"""Pixels to diagrams."""
