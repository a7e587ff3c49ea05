"""Turning ended tables into records."""
