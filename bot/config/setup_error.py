"""A fault that the host has to mend."""


class SetupError(Exception):
    """The bot cannot start. The message says what to do, and never holds the token."""
