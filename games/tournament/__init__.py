"""Maze Racers tournaments: who plays whom, and what has come of it."""
