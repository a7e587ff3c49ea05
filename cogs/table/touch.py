"""The Touch screen panel. Its ids, `touch:VERB`, only ever act on the links of whoever presses."""

from dataclasses import replace
from functools import partial
from io import BytesIO
from typing import Any

import discord
import segno
from discord import ButtonStyle

from bot.client import MazeBot
from bot.core.commands import require_seated
from bot.core.declined import Declined
from bot.messages.live import Live
from bot.messages.press import Press
from bot.services import invitations
from bot.store.touch_keys import Key
from cogs.table.answering import number, only
from cogs.widgets import Item, button, illustration, layout, lines, row, select
from games.table.guests import ANIMALS

PREFIX = "touch"
_CODE = "code.png"


async def at_table(bot: MazeBot, press: Press, live: Live[Any]) -> None:
    if not bot.pages.offers(live.session):
        raise Declined("touch-off", lasting=True)
    require_seated(live.session, live.caller(press))
    await give(bot, press, live.guild_id, live.channel_id)


async def give(bot: MazeBot, press: Press, guild_id: int, channel_id: int) -> None:
    """For a member who is known to play in this channel."""
    user, channel = press.interaction.user, bot.get_channel(channel_id)
    thread = channel if isinstance(channel, discord.Thread) else None
    parent_id, private = thread.parent_id if thread else None, bool(thread and thread.is_private())
    name, language = user.display_name, press.words.language
    like = Key("", guild_id, channel_id, parent_id, user.id, name, language, 0, private)
    await _show_new_link(bot, press, like, for_guest=False)


async def _press(bot: MazeBot, press: Press, arguments: list[str]) -> None:
    verb, reach = arguments[:1], number(only(arguments[1:]))
    keys = invitations.keys_of(bot.core, press.interaction.user.id, reach)
    own = [key for key in keys if not key.for_guest]
    if verb == ["invite"] and own:
        await _show_new_link(bot, press, own[-1], for_guest=True)
        return
    if verb == ["keep"]:
        for key in keys:
            await bot.core.keys.change(key.digest, partial(replace, on_hold=False))
        await bot.notices.panel(press, layout(press.words("touch-kept")))
        return
    if verb == ["dismiss"]:
        keys = [key for key in keys if key.animal == only(press.values)]
    elif verb != ["revoke"]:
        raise Declined("touch-link-gone")
    digests = {key.digest for key in keys}
    await invitations.revoke(bot.core, lambda key: key.digest in digests)
    told = press.words("touch-revoked" if verb == ["revoke"] else "touch-dismissed")
    await bot.notices.panel(press, layout(told))


async def _show_new_link(bot: MazeBot, press: Press, like: Key, *, for_guest: bool) -> None:
    if bot.web.play_url is None:
        raise Declined("touch-off", lasting=True)
    link = f"{bot.web.play_url}#{await invitations.give(bot.core, like, for_guest=for_guest)}"
    words, code = press.words, BytesIO()
    segno.make(link, error="l").save(code, "png", scale=6, border=4)
    code.seek(0)
    # As text, since Discord may refuse a link button whose host has no dot.
    text = lines(words("touch-invitation" if for_guest else "touch-yours"), f"<{link}>")
    picture = illustration(_CODE, words("touch-code-alt"))
    view = layout(text, picture, words("touch-secret"), *_controls(bot, press, like))
    await bot.notices.panel(press, view, [discord.File(code, _CODE)])


def _controls(bot: MazeBot, press: Press, like: Key) -> list[Item | str | None]:
    words, reach = press.words, like.reach
    keys = invitations.keys_of(bot.core, like.member_id, reach)
    animals, held = (key.animal for key in keys), any(key.on_hold for key in keys)
    guests = {each: f"{ANIMALS[each]} {words(f'guest-{each}')}" for each in animals if each}
    invite = button(
        PREFIX, "invite", reach, label=words("button-invite"), style=ButtonStyle.primary
    )
    dismiss = partial(select, PREFIX, "dismiss", reach, placeholder=words("touch-dismiss"))
    return [
        words("touch-on-hold") if held else None,
        row(
            button(PREFIX, "keep", reach, label=words("button-keep-links")) if held else None,
            invite if bot.core.servers.get(like.guild_id).guests else None,
            button(PREFIX, "revoke", reach, label=words("button-revoke-links")),
        ),
        dismiss(labels=guests) if guests else None,
    ]


async def setup(bot: MazeBot) -> None:
    bot.routes[PREFIX] = partial(_press, bot)
