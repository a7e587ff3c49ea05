"""A server's own commands, and the events that come from it."""
