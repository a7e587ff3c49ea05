"""Every kind of table under every fault, with the bot killed at random moments."""
