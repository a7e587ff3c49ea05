"""The host's settings, from the environment or else from `.env` in the current folder."""

import ipaddress
import logging
import os
import re
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import urlsplit

from bot.config import address
from bot.config.address import Address
from bot.config.discord_token import token_of
from bot.config.env_file import entries, expanded
from bot.config.setup_error import SetupError

MOST_TABLES = 2000
KEEP_DAYS = 90
NAMES = (
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "MAX_TABLES",
    "KEEP_GAMES_DAYS",
    "LOG_LEVEL",
    "WEB_PORT",
    "WEB_HOST",
    "WEB_URL",
    "PLAY_URL",
    "METRICS_TOKEN",
)
# No debug: at that level discord.py logs every event, and what members typed.
_LEVELS = {"info": logging.INFO, "warning": logging.WARNING, "error": logging.ERROR}


@dataclass(frozen=True)
class WebSettings:
    port: int
    """0 is any free one, for the demo: an overlay's address would not outlast a restart."""
    host: str = "127.0.0.1"
    url: str | None = None
    """Where the outside reaches it, with no slash at the end."""
    play_url: str | None = None
    """The same for phones, if only the play pages are published there."""
    metrics_token: str = field(default="", repr=False)
    only_play_for_others: bool = False
    """Whether other machines get the play pages and nothing else."""


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Address
    most_tables: int = MOST_TABLES
    web: WebSettings | None = None
    keep_days: int | None = KEEP_DAYS
    """How long an ended game's log stays. None is for ever."""
    log_level: int = logging.INFO


def load(env_file: Path = Path(".env"), environment: Mapping[str, str] = os.environ) -> Settings:
    values = gather(env_file, environment)
    token, database = token_of(values, env_file), database_of(values)
    address.require_lasting(database, environment)
    return Settings(
        token,
        database,
        most_tables_of(values),
        web_of(values),
        keep_days_of(values),
        log_level_of(values),
    )


def gather(
    env_file: Path = Path(".env"), environment: Mapping[str, str] = os.environ
) -> dict[str, str]:
    written = expanded(env_file, environment)
    for name in NAMES:
        value = written.get(name, "").strip()
        # Messages quote some settings, so one must never swallow another, which may be secret.
        if swallowed := next((other for other in NAMES if f"{other}=" in value), None):
            raise SetupError(
                f"In {env_file}, the line of {name} goes on with {swallowed}=. "
                "Write each setting once, on a line of its own."
            )
        if re.search(r"[\x00-\x1f]", value):
            raise SetupError(
                f"In {env_file}, {name} holds a tab, a line break or the like. Between quotes, "
                "a \\ before a letter makes one: leave the quotes out."
            )
    given = {name: _unquoted(value) for name, value in environment.items()}
    values = written | {name: value for name, value in given.items() if value}
    for name in NAMES:
        if re.search(r"\$\{\w+\}", given.get(name, "")):
            raise SetupError(
                f"{name} holds a ${{NAME}} that nothing has filled in, as happens with Docker's "
                "--env-file. Write the value out. In a database's password, write $ as %24."
            )
    _refuse_near_misses(values, written, env_file)
    return values


def _unquoted(value: str) -> str:
    """Docker's --env-file, and some hosts' forms, pass the quotes on."""
    return re.sub(r"""^(["'])(.*)\1$""", r"\2", value.strip())


def _like(name: str) -> list[str]:
    """The setting that a name in `.env` may have been meant for, if any."""
    return get_close_matches(re.sub("^DB_", "DATABASE_", name), NAMES, 1, 0.75)


def _refuse_near_misses(values: Mapping[str, str], written: Container[str], env_file: Path) -> None:
    """The default that would be used instead may delete games, or put them elsewhere."""
    for name, value in values.items():
        # The environment holds other programs' names too, so it takes a nearer miss.
        place = env_file if name in written else "The environment"
        near = _like(name) if name in written else get_close_matches(name.upper(), NAMES, 1, 0.9)
        for meant in near:
            foreign = meant == "LOG_LEVEL" and name not in written
            # A missing token stops the start anyway, and has advice of its own.
            unset = not values.get(meant, "").strip() and meant != "DISCORD_TOKEN"
            if value.strip() and unset and not foreign:
                raise SetupError(
                    f"{place} sets {name}, which is not a setting, and {meant} is not set. "
                    f"Rename it. If it is another program's, set {meant} too."
                )


def oddities(
    env_file: Path = Path(".env"), environment: Mapping[str, str] = os.environ
) -> list[str]:
    """What does not stop the start, but is unlikely to be what the host meant."""
    found, written = [], entries(env_file)
    for name, value in dict(written).items():
        if name not in NAMES and (meant := _like(name)):
            found.append(f"{env_file} sets {name}, which is not a setting. Is it {meant[0]}?")
        if name in NAMES and any(
            key == name and other and other != value for key, other in written
        ):
            found.append(f"{env_file} sets {name} more than once, and the last wins.")
        outside = _unquoted(environment.get(name, ""))
        if name in NAMES and value.strip() and outside not in ("", value.strip()):
            found.append(f"{name} is also set in the environment, which wins over {env_file}.")
    level = gather(env_file, environment).get("LOG_LEVEL", "").strip().lower()
    if level and level not in _LEVELS:
        found.append("LOG_LEVEL is not info, warning or error, so info is used.")
    return found


def log_level_of(values: Mapping[str, str]) -> int:
    # Other programs use this name too, so a strange value must not stop the start.
    return _LEVELS.get(values.get("LOG_LEVEL", "").strip().lower(), logging.INFO)


def database_of(values: Mapping[str, str]) -> Address:
    return address.parse(values.get("DATABASE_URL", "").strip())


def most_tables_of(values: Mapping[str, str]) -> int:
    most = values.get("MAX_TABLES", "").strip() or str(MOST_TABLES)
    if not re.fullmatch(r"[1-9][0-9]{0,8}", most):
        raise SetupError("MAX_TABLES must be a whole number of 1 or more, with no separators.")
    return int(most)


def keep_days_of(values: Mapping[str, str]) -> int | None:
    days = values.get("KEEP_GAMES_DAYS", "").strip().lower() or str(KEEP_DAYS)
    if days == "forever":
        return None
    if not re.fullmatch(r"[1-9][0-9]{0,4}", days):
        raise SetupError("KEEP_GAMES_DAYS must be a whole number from 1 to 99999, or forever.")
    return int(days)


def web_of(values: Mapping[str, str]) -> WebSettings | None:
    port, host, url = (values.get(f"WEB_{name}", "").strip() for name in ("PORT", "HOST", "URL"))
    if not port:
        return None
    if not (re.fullmatch(r"[0-9]{1,5}", port) and 0 < int(port) < 2**16):
        raise SetupError("WEB_PORT must be a whole number from 1 to 65535, such as 8080.")
    host = host.removeprefix("[").removesuffix("]") or WebSettings.host
    if not _is_host(host):
        raise SetupError(
            "WEB_HOST must be an address of this machine with no http:// or port, such as "
            "127.0.0.1, or 0.0.0.0 for all of them. The public address goes in WEB_URL."
        )
    play_url, token = (values.get(name, "").strip() for name in ("PLAY_URL", "METRICS_TOKEN"))
    for name, given in (("WEB_URL", url), ("PLAY_URL", play_url)):
        if given and not _is_base(given):
            raise SetupError(
                f"{name} must be an address like https://maze.example.org, of up to 200 "
                "characters, with no password, space, ? or #."
            )
    if token and not re.fullmatch(r"[!-~]{16,200}", token):
        raise SetupError("METRICS_TOKEN must be 16 to 200 letters, digits or signs, with no space.")
    return WebSettings(
        int(port), host, url.rstrip("/") or None, play_url.rstrip("/") or None, token
    )


def _is_host(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        # A name ends in a word. The system would take "0" or "8080" for an address.
        return bool(re.fullmatch(r"(?i)([a-z0-9_-]{1,63}\.)*[a-z][a-z0-9_-]{0,62}", host))
    return True


def _is_base(url: str) -> bool:
    if len(url) > 200 or not re.fullmatch(r"(?i)https?://[a-z0-9._~:/%\[\]-]+", url):
        return False
    try:
        parts = urlsplit(url)
        return _is_host(parts.hostname or "") and parts.port != 0
    except ValueError:
        return False
