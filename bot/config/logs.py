"""The process's log. Every line passes one formatter, which blanks the secrets."""

import logging
import re
from collections.abc import Iterable
from urllib.parse import quote

HIDDEN = "[hidden]"
# Errors quote the address of their request, and these hold the token of a press or an overlay.
_IN_AN_ADDRESS = re.compile(r"(/(?:webhooks|interactions)/\d+/|/overlay/)[\w.%=-]{20,}")
# Blanking a password like "postgres" or "1" everywhere would garble the log, and so give it away.
_ORDINARY = re.compile(r"[a-z_-]{1,12}|\w{1,5}")
_RETRIES = ("Attempting a reconnect", "Failed to connect")


def hide(text: str, secrets: Iterable[str]) -> str:
    forms = {form for secret in secrets if secret for form in (secret, quote(secret, safe=""))}
    for form in sorted(forms, key=len, reverse=True):
        if _ORDINARY.fullmatch(form):
            text = re.sub(
                rf"(:(?={form}@)|password\W{{0,2}}[=:]\W{{0,2}}){form}", rf"\1{HIDDEN}", text
            )
        else:
            text = text.replace(form, HIDDEN)
    return _IN_AN_ADDRESS.sub(rf"\1{HIDDEN}", text)


class _Discreet(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = tuple(secrets)

    def format(self, record: logging.LogRecord) -> str:
        return hide(super().format(record), self._secrets)


def _outage_is_a_warning(record: logging.LogRecord) -> bool:
    """discord.py logs each retry as an error with a traceback, but the bot is not at fault."""
    if record.exc_info and str(record.msg).startswith(_RETRIES):
        error = record.exc_info[1]
        record.msg = f"{record.getMessage()} ({str(error) or type(error).__name__})"
        record.args, record.exc_info = (), None
        record.levelno, record.levelname = logging.WARNING, "WARNING"
    return logging.getLogger(record.name).isEnabledFor(record.levelno)


def start(level: int, secrets: Iterable[str] = ()) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet(secrets))
    logging.basicConfig(level=level, handlers=[handler])
    logging.captureWarnings(True)
    logging.getLogger("alembic").setLevel(max(level, logging.WARNING))
    logging.getLogger("discord.shard").addFilter(_outage_is_a_warning)
    # The bot never joins voice, so discord.py's advice to install voice libraries is noise.
    logging.getLogger("discord.client").addFilter(
        lambda record: "voice will NOT be supported" not in record.getMessage()
    )
