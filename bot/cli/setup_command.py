"""`mazehost setup`: from nothing to a checked token in `.env`, and an invite link."""

import asyncio
import logging
import os
import re
import sys
from pathlib import Path

import click

from bot.cli import funnel
from bot.config import env_file, settings
from bot.config.discord_token import PORTAL, lookalike
from bot.config.setup_error import SetupError

_ENV = Path(".env")
_PATIENCE_SECONDS = 30
_LONGEST_LINE = 1000
_PORTAL_STEPS = f"""\
1. Open {PORTAL} and press New Application.
   Its name will be the bot's.
2. Open Bot, press Reset Token, and copy the token.
   It is the bot's password, so show it to nobody. Nothing else needs changing there.
"""


def at_a_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


@click.command()
def setup() -> None:
    """Check the bot's token, save it in .env, and print the invite link.

    The token is asked for at a hidden prompt, or read from standard input.
    """
    walk_through()
    click.echo("\nStart the bot in this folder, with: mazehost run")


def walk_through() -> None:
    # The libraries' own warnings would only get in the way.
    logging.disable()
    try:
        if at_a_terminal():
            _converse()
        else:
            token = _cleaned(sys.stdin.readline(_LONGEST_LINE))
            _save({"DISCORD_TOKEN": token}, asyncio.run(_check(token)))
    except SetupError as error:
        raise click.ClickException(str(error)) from error
    finally:
        logging.disable(logging.NOTSET)


def _converse() -> None:
    import segno

    from bot.cli.doctor import rounds

    saved = dict(env_file.entries(_ENV))
    kept = settings.gather().get("DISCORD_TOKEN", "").strip()
    click.echo(_PORTAL_STEPS)
    question = "Paste the token, which will not show" + ", or press Enter to keep yours" * bool(
        kept
    )
    while True:
        pasted = click.prompt(question, default="", hide_input=True, show_default=False).strip()
        try:
            link = asyncio.run(_check(token := _cleaned(pasted or kept)))
            break
        except SetupError as error:
            click.secho(str(error), fg="red")
    changes = {"DISCORD_TOKEN": token} if pasted else {}
    port = saved.get("WEB_PORT", "").strip()
    if click.confirm("Turn on the web port, for touch screens and stream overlays?", bool(port)):
        ports = click.IntRange(1, 65535)
        default = int(port) if port.isdecimal() else 8080
        changes["WEB_PORT"] = str(click.prompt("Port", default, type=ports))
        changes |= _offer_funnel(changes["WEB_PORT"])
    elif port:
        changes["WEB_PORT"] = ""
    _save(changes, link)
    click.echo("Or scan this with your phone:")
    segno.make(link, error="l").terminal(compact=True, border=2)
    click.prompt("Press Enter once the bot is in your server", default="", show_default=False)
    click.echo()
    rounds.run(None)


def _offer_funnel(port: str) -> dict[str, str]:
    question = "Publish the touch pages on the internet with Tailscale Funnel, for players afar?"
    try:
        if funnel.installed() and click.confirm(question):
            return {"PLAY_URL": funnel.publish(port)}
    except SetupError as error:
        click.secho(f"{error}\nMend that, and run mazehost setup again.", fg="red")
    return {}


def _cleaned(pasted: str) -> str:
    token = re.sub(
        r"(?i)^(DISCORD_TOKEN\s*=\s*)?[\"'“‘`]*(bot\s+)?", "", pasted.strip("\ufeff \r\n")
    )
    token = token.rstrip("\"'”’`")
    if not token:
        raise SetupError("No token was given.")
    if kind := lookalike(token):
        raise SetupError(f"That looks like {kind}. The token is under Bot, at Reset Token.")
    if not re.fullmatch(r"[A-Za-z0-9._-]+", token):
        raise SetupError("That holds a space or another character that no token has.")
    return token


async def _check(token: str) -> str:
    """Gives the invite link."""
    import discord

    from bot.messages.permissions import invite_url
    from bot.startup.login import explained, log_in

    async with discord.Client(intents=discord.Intents.none()) as client:
        with explained(token):
            try:
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    await log_in(client, token)
            except discord.LoginFailure:
                raise SetupError(
                    "Discord rejected that token. Press Reset Token again, and copy all of it."
                ) from None
        click.secho(f"That is the token of {client.user}.", fg="green")
        return invite_url(client.application_id or 0)


def _save(changes: dict[str, str], link: str) -> None:
    env_file.write(_ENV, changes)
    click.echo(f"The settings are saved in {_ENV.absolute()}.")
    for name, value in changes.items():
        if os.environ.get(name, value) not in (value, ""):
            click.secho(f"{name} is also set in the environment, which wins. Unset it.", fg="red")
    click.echo(f"\nTo add the bot to a server, open {link}")
