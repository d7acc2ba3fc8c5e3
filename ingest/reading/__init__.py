"""Turns a diagram's marks into clues, keeping every doubt and accounting for all ink."""
