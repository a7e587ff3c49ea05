"""Crowd play: an ordinary table, whose moves come from the presses of any number of members."""
