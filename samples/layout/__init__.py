"""Where things go on the page. Lengths are in points."""
