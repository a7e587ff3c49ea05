"""A player's own view of a table: by direct message, and on request privately in the channel."""

import contextlib
import logging
from typing import Any, Protocol

import discord

from bot.core.session import Session
from bot.messages.failures import REQUEST_FAILED, Cause, Remedy, cause_of, passing, remedy_for
from bot.messages.frame import Frame
from bot.messages.link import Link
from bot.messages.press import Press
from bot.messages.surface import Setback, Surface
from bot.store.engines.faults import NotStored
from bot.store.ids import stamp_of

log = logging.getLogger(__name__)

_RETRIES = 3


class PrivateSurface(Surface):
    """A message that only one member sees. It can be changed only with a token of their press."""

    in_use = False
    """Whether the member's last press on a board was on this one."""
    _token: Press | None = None
    _moved: discord.WebhookMessage | None = None
    """The message, if it has been posted again since the token's press."""

    def show(self, press: Press | None = None) -> None:
        """A press on any other message opens a new one."""
        if press and press.message_id != self.message_id:
            self._shown = None
        if press and press.on_own_game:
            self._token, self.message_id, self._moved = press, press.message_id, None
        if press:
            self.in_use, self._repost = True, False
        if press or self._token:
            super().show(press)

    async def _deliver(
        self, frame: Frame, files: list[discord.File], press: Press | None
    ) -> int | None:
        if press is None:
            return await self._send_unasked(self._token, frame, files) if self._token else None
        if press.on_own_game:
            return self._edited_at(await press.update(frame.layout(), files))
        # Until this answer exists, the press's token would edit the public message.
        moved = None
        if not (posted := await press.post(frame.layout(), files, private=True)):
            moved = await press.follow_up(frame.layout(), files)
            posted = moved.id
        self._erase()
        self._token, self.message_id, self._moved = press, posted, moved
        return stamp_of(posted)

    async def _vanish(self, press: Press | None) -> None:
        if press:
            await press.acknowledge()
        self._erase()
        self._token, self.in_use = None, False

    async def _send_unasked(self, token: Press, frame: Frame, files: list[discord.File]) -> int:
        if self._repost:
            self._repost = False
            moved = await token.follow_up(frame.layout(), files)
            self._erase()
            self.message_id, self._moved = moved.id, moved
            return stamp_of(moved.id)
        if self._moved:
            return self._edited_at(await self._moved.edit(view=frame.layout(), attachments=files))
        return self._edited_at(await token.update(frame.layout(), files))

    def _erase(self) -> None:
        if self._token:
            self._services.tasks.start(self._token.erase(self._moved))

    async def _recover(self, error: Exception, press: Press | None) -> None:
        log.info("Could not show a private view: %s", error)
        self._shown = None
        self._failures += 1
        cause = cause_of(error)
        if press and (remedy_for(cause) is Remedy.TELL or not press.on_own_game):
            await press.say_why(cause)
        if (press or passing(error)) and self._failures <= _RETRIES:
            self._due = True
        else:
            # It has expired or been dismissed; the member's next press brings another.
            self._token, self._failures, self.in_use = None, 0, False


class Shared(Protocol):
    """The table that a member's own view belongs to."""

    session: Session[Any]
    channel: discord.PartialMessageable
    surface: Surface

    def frame(self, member_id: int | None = None) -> Frame: ...

    async def shown(self) -> None: ...


class Personal:
    def __init__(self, link: Link, live: Shared, member_id: int) -> None:
        self.direct: Surface | None = None
        self.closed = False
        """Direct messages do not reach them."""
        self.in_words = False
        """Whether the view that they last asked for, or pressed on, is in words."""
        self.pointing = False
        """Whether their view has the buttons for pointing, in place of those for moving."""
        self.private = PrivateSurface(link, self, live.channel, None)
        languages = (each.language for each in live.session.table.members if each.id == member_id)
        self.language = next(languages, live.session.table.language)
        """Kept here for the last word to someone who has left."""
        self._link = link
        self._live = live
        self._member_id = member_id
        self._channel_id: int | None = None
        self._tried = False

    @property
    def surfaces(self) -> list[Surface]:
        return [self.direct, self.private] if self.direct else [self.private]

    @property
    def url(self) -> str | None:
        return self.direct.url if self.direct and self.direct.message_id else None

    async def settle(self) -> None:
        for surface in self.surfaces:
            await surface.settle()

    def reach_out(self) -> None:
        """Try a direct message, once. Only sending one tells whether they are open."""
        if not self._tried:
            self._tried = True
            self._link.tasks.start(self._open())

    def give_up(self) -> None:
        """Their direct messages are known to be closed."""
        self._tried = self.closed = True

    def use(self, channel_id: int, message_id: int | None) -> Surface:
        self._channel_id, self._tried, self.closed = channel_id, True, False
        channel = self._link.client.get_partial_messageable(
            channel_id, type=discord.ChannelType.private
        )
        self.direct = Surface(self._link, self, channel, message_id)
        return self.direct

    def frame(self) -> Frame:
        return self._live.frame(self._member_id)

    async def placed(self, message_id: int) -> None:
        self._live.surface.show()
        with contextlib.suppress(NotStored):
            await self._link.core.store.place_direct(
                self._live.session.id, self._member_id, self._channel_id or 0, message_id
            )

    def edited(self, since: int) -> None:
        """The bot does not listen to direct messages, so no echo will come."""

    async def shown(self) -> None:
        await self._live.shown()

    async def refused(self, setback: Setback) -> None:
        on_a_page = self._live.session.pages.get(self._member_id)
        relied_on = self.url is not None and not (self.private.in_use or on_a_page)
        if setback.cause is not Cause.PASSING or self.url is None:
            await self.unreachable()
        if relied_on and self._live.session.table.seats_of(self._member_id):
            await self._live.session.obstruct(f"cause-{setback.cause}", setback.since)

    async def unreachable(self) -> None:
        self.direct, self.closed = None, True
        self._live.surface.show()

    async def _open(self) -> None:
        await self._link.pacer.turn()
        try:
            channel = await self._link.client.create_dm(discord.Object(self._member_id))
        except REQUEST_FAILED as error:
            log.info("Could not open a direct message: %s", error)
            await self.unreachable()
        else:
            self.use(channel.id, None).show()
