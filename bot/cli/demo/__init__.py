"""The real bot in a local stand-in for Discord."""
