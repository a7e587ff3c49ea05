command-forget = forget-me
command-forget-about = Erase your name and records from this bot
