"""Magic Maze Kids for the core."""
