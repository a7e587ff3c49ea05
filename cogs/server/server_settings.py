"""The `/maze settings` panel. Each pick is stored at once."""

from functools import partial

import discord
from discord import ui

from bot.client import MazeBot
from bot.messages.press import Press, UnknownButton, exists_in
from bot.words import LANGUAGES
from cogs.table.answering import number, only
from cogs.widgets import Item, custom_id, layout, select

PREFIX = "settings"
_SWITCHES = ("own_thread", "mute_voice", "delete_messages", "guests")
_AUTOMATIC = "auto"
_MOST = 25
_CHANNEL_TYPES = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
    discord.ChannelType.stage_voice,
    discord.ChannelType.forum,
]


async def show(bot: MazeBot, press: Press) -> None:
    if guild := await managed_guild(bot, press):
        await bot.notices.panel(press, _panel(bot, press, guild))


async def change(bot: MazeBot, press: Press, arguments: list[str]) -> None:
    setting = only(arguments)
    if (guild := await managed_guild(bot, press)) is None:
        return
    if setting == "bar":
        await bot.bars.bar(guild.id, number(only(press.values)), by=press.interaction.user.id)
    elif setting == "unbar":
        await bot.core.servers.enlist(guild.id, "barred", number(only(press.values)), listed=False)
    else:
        await bot.core.servers.change(guild.id, **{setting: _value(setting, press.values)})
        bot.overlays.follow_settings(guild.id)
        bot.silence.reconsider(guild.id)
        for session in bot.core.sessions.in_guild(guild.id):
            bot.bars.follow(session)
    bot.pages.review(guild.id)
    bot.on_settings.tell(guild.id)
    await bot.notices.panel(press, _panel(bot, press, guild))


async def managed_guild(bot: MazeBot, press: Press) -> discord.Guild | None:
    guild = press.interaction.guild
    if guild and press.manages_server:
        return guild
    await bot.notices.tell(press, press.words("managers-only" if guild else "servers-only"))
    return None


def _value(setting: str, values: list[str]) -> object:
    if setting in ("channels", "roles"):
        return tuple(map(number, values))
    if setting == "language":
        return only(values) if only(values) in LANGUAGES else None
    if setting in _SWITCHES:
        return only(values) == "on"
    raise UnknownButton


def _panel(bot: MazeBot, press: Press, guild: discord.Guild) -> ui.LayoutView:
    settings, words = bot.core.servers.get(guild.id), press.words

    channel_ids, role_ids = settings.in_force(partial(exists_in, guild))

    def switch(name: str) -> Item:
        labels = {state: words(f"settings-{name}-{state}") for state in ("on", "off")}
        return select(
            PREFIX, name, labels=labels, picked=["on" if getattr(settings, name) else "off"]
        )

    def members(verb: str) -> Item:
        placeholder = words(f"settings-{verb}")
        return ui.ActionRow(
            ui.UserSelect(custom_id=custom_id(PREFIX, verb), placeholder=placeholder)
        )

    barred = " ".join(f"<@{member}>" for member in settings.barred)
    channels: Item = ui.ChannelSelect(
        custom_id=custom_id(PREFIX, "channels"),
        channel_types=_CHANNEL_TYPES,
        placeholder=words("settings-any-channel"),
        required=False,
        min_values=0,
        max_values=_MOST,
        default_values=[discord.Object(id_) for id_ in channel_ids],
    )
    roles: Item = ui.RoleSelect(
        custom_id=custom_id(PREFIX, "roles"),
        placeholder=words("settings-any-role"),
        required=False,
        min_values=0,
        max_values=_MOST,
        default_values=[discord.Object(id_) for id_ in role_ids],
    )
    return layout(
        words("settings-title"),
        words("settings-language"),
        select(
            PREFIX,
            "language",
            labels={_AUTOMATIC: words("settings-language-auto"), **LANGUAGES},
            picked=[settings.language or _AUTOMATIC],
        ),
        words("settings-channels"),
        ui.ActionRow(channels),
        switch("own_thread"),
        words("settings-roles"),
        ui.ActionRow(roles),
        words("settings-silence"),
        switch("mute_voice"),
        switch("delete_messages"),
        switch("guests") if bot.web.url else None,
        f"{words('settings-barred')}\n{barred}".strip(),
        members("bar"),
        members("unbar") if barred else None,
    )
