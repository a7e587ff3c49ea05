"""A tournament's bracket, in seed numbers."""
