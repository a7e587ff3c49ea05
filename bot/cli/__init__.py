"""The `mazehost` command."""
