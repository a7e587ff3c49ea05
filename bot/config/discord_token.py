"""The bot's token, and the ways in which hosts get it wrong."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path

from bot.config.env_file import entries
from bot.config.setup_error import SetupError

# The portal shows these beside the token, and they are easy to copy in its place.
_LOOKALIKES = {
    r"[0-9]{17,20}": "the application ID",
    r"[0-9a-f]{64}": "the public key",
    r"[A-Za-z0-9_-]{32}": "the client secret",
    r"(?i)[a-z_-]*token[a-z_-]*": "a placeholder",
}
# Notepad adds .txt, and Explorer hides it.
_MISNAMED = (".env.txt", ".env.rtf", "env", "env.txt", ".env.env", ".env.example")
PORTAL = "https://discord.com/developers/applications"
GET_A_TOKEN = (
    f"At {PORTAL}, open your application, then Bot, then Reset Token. "
    "Give the token to mazehost setup, which saves it in .env in this folder."
)


class NoToken(SetupError):
    def __init__(self, why: str) -> None:
        self.cause = f"DISCORD_TOKEN is not set. {why}".strip()
        super().__init__(f"{self.cause}\n{GET_A_TOKEN}\nTo play without one, run: mazehost demo")


def token_of(values: Mapping[str, str], env_file: Path = Path(".env")) -> str:
    token = re.sub(r"(?i)^bot\s+", "", values.get("DISCORD_TOKEN", "").strip())
    if not token:
        raise NoToken(_why_unset(values, env_file))
    if not re.fullmatch(r"[A-Za-z0-9._-]+", token):
        raise SetupError(
            "DISCORD_TOKEN holds a space, a quote or another character that no token has. "
            f"{GET_A_TOKEN}"
        )
    return token


def _why_unset(values: Mapping[str, str], env_file: Path) -> str:
    if _holds_one(env_file):
        return f"{env_file} sets it twice, and the last, which wins, is empty. Delete that line."
    if env_file.is_dir():
        return f"{env_file} here is a folder, but must be a file. Move it away."
    for name in _MISNAMED:
        if _holds_one(env_file.with_name(name)):
            return f"It is in {name}, which is not read. Rename that to {env_file.name}."
    for name in (
        "TOKEN",
        "BOT_TOKEN",
        "DISCORD_BOT_TOKEN",
        *get_close_matches("DISCORD_TOKEN", values, 2, 0.8),
    ):
        if values.get(name, "").strip():
            return f"{name} is set. If that is the bot's token, rename it to DISCORD_TOKEN."
    if env_file.exists():
        return ""
    for name in _MISNAMED:
        if name != ".env.example" and env_file.with_name(name).is_file():
            return f"There is a file named {name} here. Rename it to {env_file.name}."
    return (
        f"There is no {env_file.name} in {env_file.absolute().parent}. If you have made one, run "
        "this in its folder."
    )


def _holds_one(file: Path) -> bool:
    try:
        return any(name == "DISCORD_TOKEN" and value.strip() for name, value in entries(file))
    except SetupError:
        return False


def lookalike(token: str) -> str | None:
    return next((kind for shape, kind in _LOOKALIKES.items() if re.fullmatch(shape, token)), None)


def rejection(token: str) -> str:
    """What to tell a host whose token Discord has refused."""
    likeness = f", which looks like {kind}" if (kind := lookalike(token)) else ""
    return f"Discord rejected DISCORD_TOKEN{likeness}. {GET_A_TOKEN}"
