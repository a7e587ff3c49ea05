"""Computer teammates and hints, which follow one plan."""
