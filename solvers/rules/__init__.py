"""Named rules, from which each genre builds its encoding."""
