"""A booklet's structure: what is on each page, and which headings, rules and grids belong together."""
