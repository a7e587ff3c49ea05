"""The pictures of Magic Maze Kids."""
