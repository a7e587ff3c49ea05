"""`mazehost demo`: a server of four members, in the browser."""

import asyncio
import tempfile
import webbrowser
from datetime import UTC, datetime
from pathlib import Path

import click
import discord
import simcord

from bot.client import MazeBot
from bot.demo.standin import StandIn
from bot.run import stop_signal
from bot.settings import SetupError, WebSettings

_MEMBERS = ("Fox", "Owl", "Hare", "Badger")
_WELCOME = (
    "Welcome to the mazehost demo! Type `/magicmaze play` or `/mazeracers play` below and send it. "
    "Press **Add a computer** for company, or switch members with **Viewing as** at the top. "
    "`/maze help` teaches both games, and `/maze overlay` gives Fox a page to stream."
)


async def serve(port: int, *, open_browser: bool) -> None:
    stop = stop_signal()
    with tempfile.TemporaryDirectory(prefix="mazehost-demo-") as folder:
        bot = MazeBot(Path(folder) / "demo.db", web=WebSettings(port=0))
        env = StandIn(bot, epoch=datetime.now(UTC))
        async with env.running():
            env.keep_icons()
            channel, members = await _furnish(env)
            preview = env.preview(channel, viewers=members, layout="channel", port=port)
            try:
                await preview.__aenter__()
            except (OSError, simcord.SetupError) as error:
                raise SetupError(f"Cannot serve the demo on port {port}: {error}") from error
            click.echo(f"The demo is at {preview.url}\nPress Ctrl-C to stop it.")
            waits = (env.keep_live(preview), preview.wait_closed(), stop.wait())
            tasks = [asyncio.create_task(wait) for wait in waits]
            if open_browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            try:
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)


async def _furnish(env: StandIn) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    guild = env.create_guild("mazehost demo")
    channel = guild.create_text_channel("game-night")
    powers = discord.Permissions(manage_guild=True, manage_channels=True)
    organiser = guild.create_role("Organiser", permissions=powers)
    members = [
        guild.add_member(env.create_user(name), roles=[] if index else [organiser])
        for index, name in enumerate(_MEMBERS)
    ]
    # The browser shows one channel, so the members play Maze Racers as with closed DMs.
    env.inject_error("POST", "/users/@me/channels", status=400, code=50007, times=None)
    await members[0].send(channel, _WELCOME)
    return channel, members
