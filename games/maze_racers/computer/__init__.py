"""Computer racers: what they build, how they run, and when they press."""
