"""Animated replays, made from the log and away from the live tables."""
