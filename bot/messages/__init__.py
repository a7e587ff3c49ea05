"""Discord's side of a table: its messages, and the presses on them."""
