"""Answer keys: what a booklet asks for, where it marks it, and computing it from a solution."""
