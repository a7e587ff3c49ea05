"""Pictures of Maze Racers."""
