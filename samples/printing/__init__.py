"""Vector pages: shapes, text and the PDF that holds them. Knows no puzzle."""
