"""What an ended table amounts to, and how games add up to standings, ratings and streaks."""
