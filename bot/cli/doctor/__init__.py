"""`mazehost doctor`. It changes nothing, and may run beside the bot."""
