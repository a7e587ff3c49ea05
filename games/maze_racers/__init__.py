"""Maze Racers. R numbers name the rules listed in docs/maze-racers-rules.md."""
