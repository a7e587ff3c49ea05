"""The pieces that the touch page moves about, drawn at the density of each screen."""
