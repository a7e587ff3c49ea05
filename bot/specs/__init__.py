"""Each game as the core knows it, with its commands."""
