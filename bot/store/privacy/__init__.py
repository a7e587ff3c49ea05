"""Erasing members, servers and old games."""
