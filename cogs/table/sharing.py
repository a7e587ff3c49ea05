"""Share: a player posts the result of a private game."""

from typing import Any

import discord

from bot.client import MazeBot
from bot.core.declined import Declined
from bot.messages.live import Live
from bot.messages.press import Press
from bot.words import plain
from cogs.widgets import lines


async def share(bot: MazeBot, press: Press, live: Live[Any], result: str) -> None:
    """As plain content, which a phone can copy whole. A second press gives only that copy."""
    key = live.id, press.interaction.user.id
    if key in bot.shared or not may_write(press):
        raise Declined("as-written", text=result, lasting=True)
    bot.shared[key] = None
    if not await press.say(lines(f"**{plain(press.name_among(()))}**", result)):
        del bot.shared[key]


def may_write(press: Press) -> bool:
    """Nobody gets the bot to speak for them where they may not."""
    powers = press.interaction.permissions
    in_thread = isinstance(press.interaction.channel, discord.Thread)
    return powers.send_messages_in_threads if in_thread else powers.send_messages
