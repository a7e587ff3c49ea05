"""The page that a streamer lays over their video. It is read-only, and names no game."""
