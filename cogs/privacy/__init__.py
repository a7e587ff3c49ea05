"""`/maze forget-me`, and what the erasing of old data hears from Discord."""
