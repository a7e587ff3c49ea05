"""Records and `/maze stats`. The games' cogs import parts of this, so it imports nothing itself."""
