"""The `/maze settings` panel. Each pick is stored at once."""

import discord
from discord import ui

from bot.client import MazeBot
from bot.game import UnknownButton
from bot.messages.press import Press
from bot.words import LANGUAGES
from cogs.server import bars
from cogs.table.answering import Declined, number, only
from cogs.widgets import Item, custom_id, layout, select

PREFIX = "settings"
_SWITCHES = ("own_thread", "mute_voice", "delete_messages")
_AUTOMATIC = "auto"
_MOST = 25
MOST_BARRED = 100
_CHANNEL_TYPES = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
    discord.ChannelType.stage_voice,
    discord.ChannelType.forum,
]


async def show(bot: MazeBot, press: Press) -> None:
    if guild := await _managed_guild(bot, press):
        await bot.notices.panel(press, _panel(bot, press, guild))


async def change(bot: MazeBot, press: Press, arguments: list[str]) -> None:
    setting = only(arguments)
    if (guild := await _managed_guild(bot, press)) is None:
        return
    if setting in ("bar", "unbar"):
        await _bar(bot, press, guild.id, number(only(press.values)), barred=setting == "bar")
    else:
        await bot.servers.change(guild.id, **{setting: _value(setting, press.values)})
        bot.overlays.follow_settings(guild.id)
        bot.silence.reconsider(guild.id)
    await bot.notices.panel(press, _panel(bot, press, guild))


async def _bar(bot: MazeBot, press: Press, guild_id: int, member: int, *, barred: bool) -> None:
    if barred and member == press.interaction.user.id:
        raise Declined(press.words("settings-bar-self"))
    if barred and bars.play_together(bot, guild_id, member, press.interaction.user.id):
        raise Declined(press.words("settings-bar-playing"))
    if barred and len(bot.servers.get(guild_id).barred) >= MOST_BARRED:
        raise Declined(press.words("settings-bar-full", most=MOST_BARRED))
    await bot.servers.enlist(guild_id, "barred", member, listed=barred)
    if barred:
        await bars.unseat(bot, guild_id, member)


async def _managed_guild(bot: MazeBot, press: Press) -> discord.Guild | None:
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
    settings, words = bot.servers.get(guild.id), press.words

    channel_ids, role_ids = settings.in_force(guild)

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
        f"{words('settings-barred')}\n{barred}".strip(),
        members("bar"),
        members("unbar") if barred else None,
    )
