"""What becomes of a table whose message in the channel cannot be seen or pressed."""

import contextlib
import logging
from typing import Any

import discord

from bot.messages.failures import REQUEST_FAILED, Cause
from bot.messages.link import Link
from bot.messages.live import Live
from bot.messages.surface import Setback
from bot.words import Words, words_in
from games.table.actions import Stop

log = logging.getLogger(__name__)

_SHUT = (Cause.NO_ACCESS, Cause.THREAD_CLOSED)
"""Not even plain text gets through."""


async def meet(link: Link, live: Live[Any], setback: Setback) -> None:
    """A game pauses, and a table that nobody has been able to use closes. Somebody is told why."""
    table, cause = live.table, setback.cause
    if not _needs_the_channel(live, cause):
        return
    news, ticking = live.session.obstacle != f"cause-{cause}", table.ticking
    unposted = live.surface.message_id is None
    unusable = table.in_lobby and (unposted or cause in (Cause.THREAD_CLOSED, Cause.UPLOADS_OFF))
    unplayed = unposted and table.movers == () and cause is not Cause.MESSAGE_GONE
    if (unusable or (unplayed and table.event is None)) and cause is not Cause.PASSING:
        outcome = "closed"
        await live.act(Stop())
    else:
        outcome = "stale" if table.in_lobby else "paused"
        await live.session.obstruct(f"cause-{cause}", setback.since)

    def text(words: Words) -> str:
        what = words(f"obstacle-{outcome}", channel=f"<#{live.channel_id}>")
        return f"{what} {words(f'cause-{cause}')}"

    if cause is Cause.PASSING or (
        setback.press and await setback.press.whisper(text(setback.press.words))
    ):
        return
    # A thread archives itself under a game that is paused anyway, and that is no news.
    if not (news and (ticking or table.in_lobby)):
        return
    if cause not in (*_SHUT, Cause.MESSAGE_GONE):
        await link.pacer.turn()
        try:
            await live.channel.send(text(words_in(table.language)))
            return
        except REQUEST_FAILED as error:
            log.info("Could not say what is wrong in channel %s: %s", live.channel_id, error)
    for member in sorted(table.accounts, key=lambda member: member.id != table.host):
        if member.claimed and await link.write_to(member.id, text(words_in(member.language))):
            return


async def standing(link: Link, live: Live[Any]) -> Cause | None:
    """What the server's own state says against playing at this table now."""
    guild = link.client.get_guild(live.guild_id)
    channel = guild.get_channel_or_thread(live.channel_id) if guild else None
    if guild is None or channel is None or guild.me is None or not _needs_the_channel(live, None):
        return None
    if isinstance(channel, discord.Thread) and (channel.locked or channel.parent is None):
        return Cause.THREAD_CLOSED if channel.locked else None
    if not channel.permissions_for(guild.me).view_channel:
        return Cause.NO_ACCESS
    for player in live.on_discord:
        known = live.seen.get(player.id) or guild.get_member(player.id)
        elsewhere = live.spec.personal and live.personal_for(player.id).direct
        if known and not elsewhere and not channel.permissions_for(known).view_channel:
            # No event tells this bot of a member's new roles, so it asks before it blames.
            await link.pacer.turn()
            with contextlib.suppress(*REQUEST_FAILED):
                fresh = live.seen[player.id] = await guild.fetch_member(player.id)
                if not channel.permissions_for(fresh).view_channel:
                    return Cause.HIDDEN
    return None


def _needs_the_channel(live: Live[Any], cause: Cause | None) -> bool:
    """Racers play in their direct messages or, in a tournament, from its own message."""
    table = live.table
    if live.session.played_by_touch or not live.session.on_show:
        return False
    if table.in_lobby or not live.spec.personal:
        return True
    pictures_refused = cause is Cause.UPLOADS_OFF
    return (table.event is None or pictures_refused) and not all(
        live.personal_for(m.id).direct for m in live.on_discord
    )
