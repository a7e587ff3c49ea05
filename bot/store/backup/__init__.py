"""Backups, restores and the check of a database."""
