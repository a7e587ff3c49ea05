"""A table on Discord: the messages that follow its session, and what a game gives for them."""

import contextlib
from collections.abc import Awaitable, Callable
from typing import Any, Generic, Protocol

import discord

from bot.core.commands import Caller
from bot.core.session import Session
from bot.core.spec import GameSpec
from bot.messages.failures import Cause
from bot.messages.frame import Frame
from bot.messages.link import Link
from bot.messages.personal import Personal
from bot.messages.press import Press
from bot.messages.surface import Setback, Surface
from bot.store.engines.faults import NotStored
from bot.words import Words, plain, words_in
from games.table.actions import Actor, PutAway, Stop
from games.table.state import Member, S, Table


class Frontend(Protocol[S]):
    """A game's layouts and buttons."""

    spec: GameSpec[S]
    after_the_end: tuple[str, ...] = ("again",)
    """The verbs of its buttons that work at an ended table."""

    def frame(self, live: "Live[S]", table: Table[S], member_id: int | None) -> Frame:
        """The message that shows `table`: the channel's, or a member's own."""

    def title(self, state: S, words: Words) -> str:
        return words(f"game-{self.spec.name}")

    def needs_the_screen(self, state: S) -> bool:
        """Whether a clock is about to start, so that nothing may stay open below the board."""
        return False

    def comes_down(self, state: S) -> bool:
        """Whether the board may move by itself to below the chat."""
        return True

    def permissions(self, state: S) -> tuple[str, ...]:
        """What the bot needs in the channel, beyond posting pictures."""
        return ()

    def rules_text(self, state: S, words: Words) -> str: ...

    def legend(self, words: Words) -> tuple[Callable[[], bytes], str] | None:
        """A picture of the pieces for the rules page, and what it shows."""
        return None

    def describe_replay(self, state: S, words: Words) -> str:
        return words("replay-alt")

    async def press(self, press: Press, live: "Live[S]", verb: str, arguments: list[str]) -> None:
        """Answer one of the game's own buttons. Raises `UnknownButton` for any other."""


class Tables(Protocol):
    """What a table asks of all the tables."""

    notes: list[Callable[["Live[Any]", int | None], list[str]]]
    in_place_of_game: Callable[["Live[Any]", int | None], Frame | None]

    def meet(self, live: "Live[Any]", setback: Setback) -> Awaitable[None]: ...


class Live(Generic[S]):
    def __init__(self, link: Link, tables: Tables, game: Frontend[S], session: Session[S]) -> None:
        self.session, self.game, self.spec = session, game, session.spec
        self.id, self.guild_id = session.id, session.guild_id
        self.channel_id = session.channel_id or 0
        self.act = session.act
        self.channel = link.client.get_partial_messageable(self.channel_id, guild_id=self.guild_id)
        self.surface = Surface(link, self, self.channel, session.loaded.message_id)
        self.personal: dict[int, Personal] = {}
        self.seen: dict[int, discord.Member] = {}
        """Players with the roles that they had at their last press."""
        self._link, self._tables = link, tables

    @property
    def table(self) -> Table[S]:
        return self.session.table

    @property
    def on_discord(self) -> list[Member]:
        """The players who need Discord to see the table."""
        pages = self.session.pages
        return [each for each in self.table.accounts if each.claimed and not pages.get(each.id)]

    def note_roles(self, press: Press) -> None:
        user = press.interaction.user
        if isinstance(user, discord.Member) and user.guild.id == self.guild_id:
            seated = {id_: each for id_, each in self.seen.items() if self.table.seats_of(id_)}
            self.seen = seated | {user.id: user}

    def caller(self, press: Press) -> Caller:
        self.note_roles(press)
        return press.caller(self.guild_id, self.channel_id, self.table.members)

    def actor(self, press: Press) -> Actor:
        return self.caller(press).at(self.session)

    def surface_of(self, press: Press) -> Surface | None:
        """The surface that a press was made on."""
        member_id = press.interaction.user.id
        if press.on_panel:
            return None
        if not press.on_own_game:
            private = self.session.private and self.table.seats_of(member_id)
            return self.personal_for(member_id).private if private else self.surface
        if member_id in self.personal or self.table.seats_of(member_id):
            own = self.personal_for(member_id)
            own.in_words = press.on_text_view
            if press.interaction.guild_id:
                return own.private
            # A press in a direct message shows that it works after all.
            return own.direct or own.use(press.interaction.channel_id or 0, press.message_id)
        return None

    def show(self, press: Press | None = None) -> None:
        """Bring every message up to date, the pressed one as the press's answer."""
        if self.channel_id != (channel_id := self.session.channel_id or 0):
            self.channel_id = channel_id
            self.channel = self._link.client.get_partial_messageable(
                channel_id, guild_id=self.guild_id
            )
            self.surface.move_to(self.channel)
        for member in self.table.accounts if self.spec.personal and self.session.on_show else ():
            self.personal_for(member.id).reach_out()
        pressed = press and self.surface_of(press)
        if press and (own := self.personal.get(press.interaction.user.id)):
            own.private.in_use &= pressed is not self.surface
        for surface in self.surfaces:
            surface.show(press if surface is pressed else None)

    async def placed(self, message_id: int) -> None:
        # The new message has pushed the players' private boards up.
        for member, own in self.personal.items():
            if own.private.in_use and self.table.seats_of(member) and self.session.on_show:
                own.private.repost()
        # Should this be lost, the worst outcome is a second board after the next restart.
        with contextlib.suppress(NotStored):
            await self._link.core.store.place(self.id, message_id)

    def edited(self, since: int) -> None:
        if self.table.ticking:
            self._link.outages.expect_echo(self.guild_id, since)

    async def shown(self) -> None:
        # Nobody can press Resume at a tournament's match, so it waits only for a picture to arrive.
        if self.table.event is not None and not self.surface.in_doubt:
            self.session.obstacle = None
        # A running table is repainted at the next start in any case, so its moves skip this write.
        if not self.table.ticking and not any(surface.behind for surface in self.surfaces):
            with contextlib.suppress(NotStored):
                await self._link.core.store.mark_shown(self.id, self.session.sequence)

    @property
    def surfaces(self) -> list[Surface]:
        return [self.surface, *(each for own in self.personal.values() for each in own.surfaces)]

    def personal_for(self, member_id: int) -> Personal:
        if member_id not in self.personal:
            self.personal[member_id] = Personal(self._link, self, member_id)
        return self.personal[member_id]

    def frame(self, member_id: int | None = None) -> Frame:
        if other := self._tables.in_place_of_game(self, member_id):
            return other
        session, table = self.session, self.session.apparent
        notes = [] if table is session.table or session.storable else ["table-held"]
        if session.obstacle and not table.ending:
            notes += ["obstacle-note", session.obstacle]
        notes += (key for source in self._tables.notes for key in source(self, member_id))
        frame = self.game.frame(self, table, member_id)
        offline = [] if member_id or table.ending else [m.name for m in session.offline]
        if not (notes or offline):
            return frame
        own = self.personal.get(member_id or 0)
        words = words_in(own.language if own else table.language)
        told = list(map(words, notes))
        if offline:
            told.append(words("touch-offline-note", names=words.listed(map(plain, offline))))
        return frame.noted("\n".join(told))

    async def refused(self, setback: Setback) -> None:
        if self.session.on_show and not self.table.ending:
            await self._tables.meet(self, setback)
        elif setback.cause is not Cause.PASSING:
            await self.shown()

    def try_again(self) -> None:
        """Whatever stood in the way may have been mended."""
        if self.session.obstacle:
            self.session.obstacle = None
            self.surface.refresh()

    async def unreachable(self) -> None:
        """Its channel has gone. A paused game can go on in another."""
        if not self.table.put_away and await self.act(PutAway()):
            await self.act(Stop())
