"""The operator's settings, and the log."""
