"""What goes on beside the tables. Nothing here knows of Discord."""
