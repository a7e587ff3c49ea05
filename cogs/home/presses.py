"""What the buttons of the hub and of the daily post do."""

from dataclasses import replace

import discord

from bot.client import MazeBot
from bot.core.commands import carry_out, require_not_barred
from bot.core.declined import Declined
from bot.core.opening import Opening
from bot.messages.press import Press, UnknownButton
from bot.specs.magic_maze.journeys import journey_of
from bot.specs.maze_racers.spec import RACERS
from cogs.home.layouts import PING_HOURS
from cogs.magic_maze import starting
from cogs.maze_racers import choosing
from cogs.table import menu, opening
from cogs.table.answering import number
from cogs.table.router import reach
from games.magic_maze import path
from games.maze_racers.options import Options
from games.maze_racers.rules import State
from games.table.actions import Join
from games.table.refusals import Refusal, Refused

MOST_PINGED = 75
"""Their mentions fit in one message."""


async def press_on(bot: MazeBot, press: Press, arguments: list[str]) -> None:
    match arguments:
        case ["magic-maze"]:
            here = (await journey_of(bot.core, press.interaction.user.id)).here
            await starting.play(bot, press, path.at_step(here), apart=True)
        case ["maze-racers"]:
            await opening.open_table(bot, press, Opening(RACERS, State(Options())), apart=True)
        case ["puzzle", *_]:
            await starting.daily(bot, press)
        case ["maze"]:
            await choosing.daily(bot, press)
        case ["join", table_id]:
            await _join(bot, press, number(table_id))
        case ["ping"]:
            await _ping_me(bot, press)
        case _:
            raise UnknownButton


async def _join(bot: MazeBot, press: Press, table_id: int) -> None:
    live, user = reach(press, bot.tables.get(table_id), "join"), press.interaction.user
    if not live.session.on_show:
        raise Refused(Refusal.OVER)
    channel = bot.get_channel(live.channel_id)
    if not (
        isinstance(channel, discord.abc.GuildChannel | discord.Thread)
        and isinstance(user, discord.Member)
        and channel.permissions_for(user).view_channel
    ):
        raise Declined("home-cannot-see")
    try:
        await carry_out(bot.core, live.session, replace(live.caller(press), origin=None), Join())
    except Refused as refused:
        if refused.code is Refusal.FULL:
            return await menu.offer_second_table(bot, press, live)
        if not live.table.seats_of(user.id):
            raise
    return await bot.notices.panel(press, press.words("home-seated", link=live.surface.url))


async def _ping_me(bot: MazeBot, press: Press) -> None:
    guild_id, member = press.interaction.guild_id or 0, press.interaction.user.id
    listed = bot.core.servers.get(guild_id).pings
    if wanted := member not in listed:
        require_not_barred(bot.core, guild_id, member)
        if len(listed) >= MOST_PINGED:
            raise Declined("home-pings-full", most=MOST_PINGED)
    await bot.core.servers.enlist(guild_id, "pings", member, listed=wanted)
    told = press.words("home-pings-on" if wanted else "home-pings-off", hours=PING_HOURS)
    await bot.notices.tell(press, told)
