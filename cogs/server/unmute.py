"""`/maze unmute`: give back every voice that is owed, and say what could not be."""

import discord

from bot.client import MazeBot
from bot.messages.press import Press
from bot.silence.reconciler import Owed
from bot.store.mute_record import Target
from bot.words import Words, plain
from cogs.widgets import layout, lines

_MOST_LISTED = 20


async def unmute(bot: MazeBot, press: Press) -> None:
    interaction, words = press.interaction, press.words
    # Server-wide, since the owner of one voice room often has Manage Channels on just that.
    user = interaction.user
    manager = isinstance(user, discord.Member) and user.guild_permissions.manage_channels
    server = interaction.guild_id if manager else None
    found, owed = await bot.silence.free(
        lambda guild, member: guild == server or member == interaction.user.id
    )
    scope = "server" if server else "you"
    if not owed:
        await press.whisper(words("unmute-done" if found else "unmute-nothing", scope=scope))
        return
    listed = [_entry(bot, words, target, why) for target, why in list(owed.items())[:_MOST_LISTED]]
    advice = (bot.silence.refusals.advice(t) for t, why in owed.items() if why is Owed.DENIED)
    text = lines(
        words("unmute-remaining", count=len(owed)),
        *listed,
        *map(words, dict.fromkeys(advice)),
    )
    await press.whisper(layout(text[:4000]))


def _entry(bot: MazeBot, words: Words, target: Target, why: Owed) -> str:
    if target.voice:
        guild = bot.get_guild(target.guild)
        place = words("unmute-in-voice", server=plain(guild.name) if guild else str(target.guild))
    else:
        place = f"<#{target.channel}>"
    return f"- <@{target.member}> · {place} · {words(f'unmute-{why}')}"
