"""Opening a table for any game, or saying what stands in the way."""

from dataclasses import replace
from typing import Any

import discord
from discord import app_commands

from bot.client import MazeBot
from bot.game import Game
from bot.messages import permissions
from bot.messages.failures import REQUEST_FAILED, Cause, cause_of
from bot.messages.live import HostRefusal, Live, luck
from bot.messages.press import Press
from bot.messages.tables import InTheWay
from bot.words import LANGUAGES, language_of, localized, words_in
from cogs.table import menu
from cogs.table.answering import Declined, may_arrange, refuse
from games.table import seating
from games.table.actions import Start
from games.table.state import S, Table

LANGUAGE_CHOICES = [app_commands.Choice(name=name, value=code) for code, name in LANGUAGES.items()]


def commands_of(game: str, name: str) -> app_commands.Group:
    """A game's slash commands, under this name. Like tables, they are for servers only."""
    return app_commands.Group(
        name=name,
        description=localized(f"game-{game}"),
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )


async def open_table(
    bot: MazeBot,
    press: Press,
    game: Game[S],
    state: S,
    *,
    language: str | None = None,
    after: Table[S] | None = None,
    begin: Start | None = None,
) -> None:
    """Answer a press with a new table. `after` is the finished one that it follows.

    With `begin`, the game starts at once, and has no lobby.
    """
    if not await may_open(bot, press, game, state):
        return
    try:
        await _open(bot, press, game, state, language, after, begin)
    except InTheWay as obstacle:
        await point_to(bot, press, obstacle.live)


async def may_open(bot: MazeBot, press: Press, game: Game[S], state: S | None = None) -> bool:
    """Whether this member can open a table here. If not, they are told."""
    try:
        _require_place(bot, press, game, state)
        await require_access(bot, press)
    except Declined as declined:
        await (bot.notices.panel if declined.lasting else bot.notices.tell)(press, str(declined))
    except InTheWay as obstacle:
        await point_to(bot, press, obstacle.live)
    else:
        return True
    return False


async def may_start(bot: MazeBot, press: Press, live: Live[Any]) -> bool:
    """Whether this member can start this game here. If not, they are told."""
    if not await may_arrange(bot, press, live):
        return False
    if sentence := lacking(press, live.game.permissions(live.table.game)):
        await bot.notices.tell(press, sentence)
    return sentence is None


async def start(bot: MazeBot, press: Press, live: Live[Any], verb: Start) -> None:
    # Stamped now, not at the press: the time spent dealing is not the players' time.
    if refusal := await live.act(verb, live.actor(press), press=press):
        await refuse(bot, press, refusal)
    else:
        bot.notices.close_panel(press.interaction.user.id)


def lacking(press: Press, also: tuple[str, ...], *, in_thread: bool = False) -> str | None:
    """A sentence naming what the bot may not do where this press was made, if anything."""
    interaction = press.interaction
    in_thread = in_thread or isinstance(interaction.channel, discord.Thread)
    names = permissions.missing(interaction.app_permissions, in_thread=in_thread, also=also)
    if not names:
        return None
    named = permissions.named(names, press.words)
    return press.words("missing-permissions", permissions=named, count=len(names))


def _require_place(bot: MazeBot, press: Press, game: Game[S], state: S | None) -> None:
    interaction = press.interaction
    if bot.tables.closing:
        raise Declined(press.words(f"refusal-{HostRefusal.CLOSING}"))
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Declined(press.words("servers-only"))
    in_thread = _thread_parent(bot, interaction) is not None
    bot.tables.require_room(
        game, None if in_thread else interaction.channel_id, interaction.user.id
    )
    if bot.tables.full:
        raise Declined(press.words("too-many-tables"))
    require_welcome(bot, press, interaction.guild_id)
    if state is None or not game.anyone_may_host(state):
        require_host_role(bot, press, interaction.guild_id)
    needed = () if state is None else game.permissions(state)
    needed += ("create_public_threads",) if in_thread else ()
    if sentence := lacking(press, needed, in_thread=in_thread):
        raise Declined(sentence)


def _thread_parent(bot: MazeBot, interaction: discord.Interaction) -> discord.TextChannel | None:
    """The channel, if this server gives each table a thread of its own."""
    channel, threaded = interaction.channel, bot.servers.get(interaction.guild_id or 0).own_thread
    return channel if threaded and isinstance(channel, discord.TextChannel) else None


async def _open(
    bot: MazeBot,
    press: Press,
    game: Game[S],
    state: S,
    language: str | None,
    after: Table[S] | None,
    begin: Start | None,
) -> None:
    interaction = press.interaction
    guild_id, channel_id = interaction.guild_id or 0, interaction.channel_id or 0
    host = press.actor(guild_id, channel_id, after.members if after else ())
    language = language or (after.language if after else language_here(bot, interaction, guild_id))
    company = after if after and after.seats_of(host.id) else None
    if company and game.personal:
        free = (
            held if held and not bot.tables.in_match(held.id) else None for held in company.seats
        )
        company = replace(company, seats=tuple(free))
    table = seating.open_table(
        game.rules, state, host, language=language, at=press.stamp, luck=luck(), after=company
    )
    thread = None
    if parent := _thread_parent(bot, interaction):
        name = f"{words_in(language)(f'game-{game.name}')} · {host.name}"[:100]
        try:
            await bot.pacer.turn()
            thread = await new_thread(parent, name)
        except REQUEST_FAILED as error:
            why = press.words(f"cause-{cause_of(error)}")
            raise Declined(f"{press.words('no-thread')} {why}", lasting=True) from error
        if thread is None and (sentence := lacking(press, game.permissions(state))):
            raise Declined(sentence)
    where, carrier = (thread.id, None) if thread else (channel_id, press)
    live = await bot.tables.open(game, table, interaction.id, guild_id, where)
    # A start that is refused leaves the lobby, with its own Start.
    if begin is None or await live.act(begin, host, press=carrier):
        live.show(carrier)
    if thread:
        await press.whisper(press.words("opened-in-thread", thread=thread.mention))


async def new_thread(parent: discord.TextChannel, name: str) -> discord.Thread | None:
    """None if the server has as many as it may."""
    kind = (
        discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    )
    try:
        # An archived thread refuses edits, so it must outlast a long pause.
        return await parent.create_thread(name=name, type=kind, auto_archive_duration=1440)
    except discord.HTTPException as error:
        if cause_of(error) is not Cause.TOO_MANY_THREADS:
            raise
    return None


async def require_access(bot: MazeBot, press: Press) -> None:
    """Commands arrive from a private thread even if the bot is not in it, and nothing says so."""
    channel = press.interaction.channel
    if isinstance(channel, discord.Thread) and channel.is_private():
        await bot.pacer.turn()
        try:
            await bot.http.get_channel(channel.id)
        except REQUEST_FAILED as error:
            if cause_of(error) is Cause.NO_ACCESS:
                raise Declined(press.words("cause-no-access"), lasting=True) from error


def require_welcome(bot: MazeBot, press: Press, guild_id: int) -> None:
    if bot.is_ready() and bot.get_guild(guild_id) is None:
        link = permissions.invite_url(bot.application_id or 0, guild_id)
        raise Declined(press.words("no-bot-member", link=link), lasting=True)
    interaction, settings = press.interaction, bot.servers.get(guild_id)
    here = {interaction.channel_id, getattr(interaction.channel, "parent_id", None)}
    channels, _ = settings.in_force(interaction.guild)
    if channels and here.isdisjoint(channels):
        listed = " ".join(f"<#{channel}>" for channel in channels)
        raise Declined(press.words("other-channels", channels=listed))
    require_not_barred(bot, press, guild_id)


def require_not_barred(bot: MazeBot, press: Press, guild_id: int) -> None:
    if press.interaction.user.id in bot.servers.get(guild_id).excluded:
        raise Declined(press.words("barred-here"))


def require_host_role(bot: MazeBot, press: Press, guild_id: int) -> None:
    _, roles = bot.servers.get(guild_id).in_force(press.interaction.guild)
    held = {role.id for role in getattr(press.interaction.user, "roles", ())}
    if roles and held.isdisjoint(roles) and not press.manages_server:
        raise Declined(press.words("other-roles", roles=" ".join(f"<@&{role}>" for role in roles)))


def language_here(bot: MazeBot, interaction: discord.Interaction, guild_id: int) -> str:
    if chosen := bot.servers.get(guild_id).language:
        return chosen
    guild, locale = interaction.guild, interaction.guild_locale
    # Only community servers choose a language; Discord reports American English for the rest.
    is_choice = locale is not discord.Locale.american_english or (
        guild is not None and "COMMUNITY" in guild.features
    )
    if locale and is_choice and locale.value.partition("-")[0] in LANGUAGES:
        return language_of(locale)
    return language_of(interaction.locale)


async def point_to(bot: MazeBot, press: Press, live: Live[Any]) -> None:
    """Show the member the table that is in their way, with what they can do about it."""
    if live.channel_id != press.interaction.channel_id:
        key = "hosting-elsewhere" if live.table.host == press.interaction.user.id else "in-a-match"
    else:
        abandoned = live.table.event is None and live.table.clearable(press.stamp)
        key = "channel-abandoned" if abandoned else "channel-taken"
    # Its message may have been deleted while the bot was away. One just opening has its own post.
    if not live.lock.locked():
        live.surface.refresh()
    await bot.notices.panel(
        press, menu.menu(bot, live, press, press.words(key, link=live.surface.url))
    )
