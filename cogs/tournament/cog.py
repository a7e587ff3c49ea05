"""The tournaments: one for each channel. Their ids are `tournament:ID:VERB[:ARGUMENT…]`."""

import logging
from collections.abc import Callable, Container
from dataclasses import replace
from typing import Any

import discord
from discord.ext import commands

from bot.client import MazeBot
from bot.game import UnknownButton
from bot.messages.dm_channels import Doors
from bot.messages.live import HostRefusal, Live
from bot.messages.press import Press
from bot.services.tournaments import programme
from bot.services.tournaments.director import Director
from bot.services.tournaments.event import Event
from bot.store.engines.faults import NotStored
from bot.store.tournaments import TournamentRow, TournamentStore, encode
from cogs.table import opening
from cogs.table.answering import Declined, number
from cogs.tournament import entering, organising, public
from cogs.tournament.wording import PREFIX
from games.table.actions import Stop
from games.tournament import actions
from games.tournament.settings import Settings
from games.tournament.state import Tournament

log = logging.getLogger(__name__)


class Tournaments(commands.Cog):
    def __init__(self, bot: MazeBot, on_end: Callable[[], None]) -> None:
        self.bot = bot
        self.on_end = [on_end]
        """Told when a tournament has ended, or changes after a ruling has undone a record."""
        self._store = TournamentStore(bot.database)
        self._doors = Doors(bot)
        self._by_channel: dict[int, Director] = {}
        self._by_id: dict[int, Director] = {}
        self._ready = False

    @property
    def events(self) -> dict[int, Event]:
        """Each channel's newest, by id."""
        return {event_id: director.event for event_id, director in self._by_id.items()}

    def drop(self, event: Event) -> None:
        """Let go of an ended tournament, which is about to be deleted."""
        self._by_id.pop(event.id).retire()
        del self._by_channel[event.channel_id]
        self.bot.stage.post_programme(event.channel_id, None)

    def in_channel(self, channel_id: int | None) -> Event | None:
        """Its newest, ended or not."""
        director = self._by_channel.get(channel_id or 0)
        return director.event if director else None

    async def cog_load(self) -> None:
        for row in await self._store.latest():
            if event := self._revive(row):
                self._add(event)
                programme.post(self.bot, event)
        self.bot.routes[PREFIX] = self._press
        self.bot.tables.followers.append(self._follow)

    async def command(self, chosen: dict[str, Any], press: Press) -> None:
        """`/maze tournament`, with the options that were given."""
        bot, interaction = self.bot, press.interaction
        if interaction.guild_id is None:
            raise Declined(press.words("servers-only"))
        organising.require_organiser(press)
        if (event := self.in_channel(interaction.channel_id)) and not event.state.ended:
            if chosen:
                settings = replace(event.state.settings, **chosen)
                await organising.act(press, event, actions.Configure(settings))
            # Its message may have been deleted too often, or while the bot was away.
            if event.surface.message_id is None and not event.surface.behind:
                event.surface.refresh()
        else:
            event = await self._open(press, interaction.guild_id, chosen)
        await organising.handle(bot, press, self._by_id[event.id], "organise", [])

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """The stored tables are back by now, which they are not when this cog is loaded."""
        if self._ready:
            return
        self._ready = True
        for director in list(self._by_id.values()):
            director.start()
        for live in self.bot.tables:
            if live.table.event is not None and live.table.event not in self._by_id:
                await live.act(Stop())

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._repost_if_among(event.guild_id, (event.message_id,))

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._repost_if_among(event.guild_id, event.message_ids)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        if event := self.in_channel(deleted.thread_id):
            await event.act(actions.Cancel())
        if event := self.in_channel(deleted.parent_id):
            for bout in event.state.bouts:
                # A match under way is lost with its table, whose last score has to be read first.
                if bout.thread_id == deleted.thread_id and not bout.under_way:
                    await event.act(actions.Lost(bout.number, bout.attempt, thread_too=True))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        if event := self.in_channel(channel.id):
            await event.act(actions.Cancel())

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for director in self._in_guild(guild.id):
            await director.event.act(actions.Cancel())

    async def _open(self, press: Press, guild_id: int, chosen: dict[str, Any]) -> Event:
        bot, interaction = self.bot, press.interaction
        channel = interaction.channel
        if channel is None:
            raise Declined(press.words("servers-only"))
        if bot.tables.closing:
            raise Declined(press.words(f"refusal-{HostRefusal.CLOSING}"))
        opening.require_welcome(bot, press, guild_id)
        opening.require_host_role(bot, press, guild_id)
        organising.require_threads(press)
        await opening.require_access(bot, press)
        language = opening.language_here(bot, interaction, guild_id)
        settings = replace(Settings(language=language), **chosen)
        if not settings.offered:
            raise Declined(press.words(f"refusal-{actions.Refusal.NOT_OFFERED}"))
        state = encode(Tournament(settings, press.stamp))
        row = TournamentRow(interaction.id, guild_id, channel.id, state)
        # Listed before the write, so that two organisers cannot both take the channel.
        former, director = self._by_channel.get(channel.id), self._add(Event(bot, row))
        try:
            await self._store.create(row)
        except NotStored:
            del self._by_id[row.id], self._by_channel[channel.id]
            if former:
                self._by_channel[channel.id] = former
            raise
        if former:
            former.retire()
            del self._by_id[former.event.id]
        director.start()
        return director.event

    async def _press(self, press: Press, parts: list[str]) -> None:
        if len(parts) < 2:
            raise UnknownButton
        bot, (event_id, verb, *arguments) = self.bot, parts
        director = self._by_id.get(number(event_id))
        row = None if director else await self._store.get(number(event_id))
        event = director.event if director else self._revive(row) if row else None
        if event is None or event.guild_id != press.interaction.guild_id:
            raise UnknownButton
        press.words = press.words.beside(event.state.settings.language)
        match verb, arguments:
            case "sheet", []:
                await press.whisper(press.words("tournament-sheet"), [public.sheet_of(event.state)])
            case "matches", [] | [_] if event.state.bouts:
                page = number(arguments[0]) if arguments else 0
                view = public.matches(event.id, press.words, event.state, page)
                await bot.notices.panel(press, view)
            case _ if director is None:
                raise Declined(press.words(f"refusal-{actions.Refusal.ENDED}"))
            case _ if bot.tables.closing:
                raise Declined(press.words(f"refusal-{HostRefusal.CLOSING}"))
            case "enter" | "check-in", []:
                await entering.enter(bot, press, event, self._doors)
            case "withdraw", []:
                await entering.withdraw(bot, press, event)
            case "mine", []:
                await entering.my_match(bot, press, event)
            case "here", [which] if director:
                await entering.arrive(bot, press, director, self._doors, number(which))
            case _ if director:
                await organising.handle(bot, press, director, verb, arguments)

    def _revive(self, row: TournamentRow) -> Event | None:
        try:
            return Event(self.bot, row)
        except ValueError:
            log.exception("Tournament %s cannot be read. It stays stored", row.id)
            return None

    def _add(self, event: Event) -> Director:
        director = Director(self.bot, event, self._doors)
        self._by_id[event.id] = self._by_channel[event.channel_id] = director
        event.followers.append(lambda: self._tell_if_ended(event))
        return director

    def _tell_if_ended(self, event: Event) -> None:
        for follower in self.on_end if event.state.ended or event.state.struck else ():
            follower()

    def _follow(self, live: Live[Any]) -> None:
        if live.table.event and (director := self._by_id.get(live.table.event)):
            director.follow(live)

    def _in_guild(self, guild_id: int | None) -> list[Director]:
        return [each for each in self._by_id.values() if each.event.guild_id == guild_id]

    def _repost_if_among(self, guild_id: int | None, deleted: Container[int]) -> None:
        for director in self._in_guild(guild_id):
            tables = (self.bot.tables.get(bout.table_id) for bout in director.event.state.bouts)
            surfaces = [director.event.surface, *(call.surface for call in director.calls.values())]
            for surface in surfaces + [live.surface for live in tables if live]:
                if surface.message_id and surface.message_id in deleted:
                    surface.lost()
