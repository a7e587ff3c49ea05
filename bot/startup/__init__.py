"""What the bot settles with Discord as it starts."""
