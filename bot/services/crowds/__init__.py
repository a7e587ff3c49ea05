"""A crowd's votes, of which only the outcome is stored."""
