"""Maze Racers tournaments on Discord."""
