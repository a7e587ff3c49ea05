"""What every game shares: lobby, seats, host, pause and idle limits."""
