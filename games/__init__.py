"""Pure rules: standard library only, with time and chance as arguments."""
