"""The layers of a genre's clues. Each reads its fields from a drawing, and gives the marks that show them."""
