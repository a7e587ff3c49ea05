"""The bot's token, and the ways in which hosts get it wrong."""

import contextlib
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path

from bot.env_file import read
from bot.setup_error import SetupError

# The portal shows these beside the token, and they are easy to copy in its place.
_LOOKALIKES = {
    r"[0-9]{17,20}": "the application ID",
    r"[0-9a-f]{64}": "the public key",
    r"[A-Za-z0-9_-]{32}": "the client secret",
}
GET_A_TOKEN = (
    "At https://discord.com/developers/applications, open your application, then Bot, then "
    "Reset Token. Put the token in a file named .env in this folder, as DISCORD_TOKEN=the-token."
)


def token_of(values: Mapping[str, str], env_file: Path = Path(".env")) -> str:
    token = re.sub(r"(?i)^bot\s+", "", values.get("DISCORD_TOKEN", "").strip())
    if not token:
        raise SetupError(
            f"DISCORD_TOKEN is not set. {_why_unset(values, env_file)}\n"
            "To play without one, run: mazehost demo"
        )
    if not re.fullmatch(r"[A-Za-z0-9._-]+", token):
        raise SetupError(
            "DISCORD_TOKEN holds a space, a quote or another character that no token has. "
            f"{GET_A_TOKEN}"
        )
    return token


def _why_unset(values: Mapping[str, str], env_file: Path) -> str:
    # Notepad adds .txt, and Explorer hides it.
    for name in (".env.txt", ".env.rtf", "env", "env.txt", ".env.env"):
        if not env_file.is_file() and env_file.with_name(name).is_file():
            return f"There is a file named {name} here. Rename it to {env_file.name}."
    example = env_file.with_name(".env.example")
    with contextlib.suppress(SetupError):
        if read(example).get("DISCORD_TOKEN", "").strip():
            return f"It is in {example.name}, which is not read. Rename that to {env_file.name}."
    for name in (
        "TOKEN",
        "BOT_TOKEN",
        "DISCORD_BOT_TOKEN",
        *get_close_matches("DISCORD_TOKEN", values, 2, 0.85),
    ):
        if values.get(name, "").strip():
            return f"{name} is set. If that is the bot's token, rename it to DISCORD_TOKEN."
    return GET_A_TOKEN


def rejection(token: str) -> str:
    """What to tell a host whose token Discord has refused."""
    kind = next((kind for shape, kind in _LOOKALIKES.items() if re.fullmatch(shape, token)), None)
    likeness = f", which looks like {kind}" if kind else ""
    return f"Discord rejected DISCORD_TOKEN{likeness}. {GET_A_TOKEN}"
