"""Running tournaments: their matches are ordinary tables."""
