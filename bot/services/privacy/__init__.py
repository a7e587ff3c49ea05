"""Erasing on request, and deleting what is old."""
