"""Our own booklets, and the typesetter that draws them."""
