"""Maze Racers and its time trial for the core."""
