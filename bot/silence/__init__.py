"""Enforcing silence, and always giving the voice back."""
