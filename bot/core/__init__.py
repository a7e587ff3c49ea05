"""Open tables and the commands that change them. Nothing here knows of Discord."""
