"""One interaction and its one first answer.

Discord allows 3 s for that answer. If nobody has given it in time, the press acknowledges itself,
and whatever is said afterwards goes through its token instead.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import Any, TypeVar

import discord
from discord.components import MediaGalleryComponent, TextDisplay

from bot.core.clock import Clock
from bot.core.commands import Caller, Place
from bot.core.load import Load
from bot.core.tasks import BackgroundTasks, Job
from bot.messages.failures import REQUEST_FAILED, Cause, Remedy, cause_of, remedy_for
from bot.messages.frame import GAME_IN_WORDS, ILLUSTRATION
from bot.messages.localization import language_of
from bot.store.ids import stamp_of
from bot.words import words_in
from games.names import Named, distinct
from games.table.actions import Actor

log = logging.getLogger(__name__)

_ACKNOWLEDGE_AFTER_MS = 1_800
_UPLOADED_BY_MS = 2_500
_SLOW_UPLOAD_MS = 1_700
"""The 3 s are reported to include the upload, so at least this much is allowed for one."""

T = TypeVar("T")
Eraser = Callable[[], Job]


class UnknownButton(ValueError):
    """A button id that this release does not know."""


class Press:
    def __init__(
        self, interaction: discord.Interaction, clock: Clock, tasks: BackgroundTasks, load: Load
    ) -> None:
        self.interaction = interaction
        # `interaction.response` makes a circle that keeps the whole message for the collector.
        self._response = discord.InteractionResponse(interaction)
        self.stamp = stamp_of(interaction.id)
        self.words = words_in(language_of(interaction.locale))
        self.message_id = interaction.message.id if interaction.message else None
        clock.observe(self.stamp)
        self.picked_up_at = asyncio.get_running_loop().time()
        self._clock, self._tasks = clock, tasks
        self._load = load
        self._lock = asyncio.Lock()
        self._timer = tasks.later(
            self.stamp + _ACKNOWLEDGE_AFTER_MS - clock.now(), self.acknowledge
        )

    @property
    def answered(self) -> bool:
        return self._response.is_done()

    @cached_property
    def on_panel(self) -> bool:
        """Whether it was made on a private message that is not a game: a menu, say."""
        message = self.interaction.message
        return message is not None and message.flags.ephemeral and not _is_game(message)

    @cached_property
    def on_own_game(self) -> bool:
        """Whether it was made on the member's own view of a game, direct or private."""
        message = self.interaction.message
        if message is None:
            return False
        private = message.flags.ephemeral or self.interaction.guild_id is None
        return private and _is_game(message)

    @property
    def on_text_view(self) -> bool:
        message = self.interaction.message
        return message is not None and any(map(_is_text_view, message.components))

    @property
    def values(self) -> list[str]:
        """What was picked in a select menu, or typed into a form."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        fields = [part.get("component", {}) for part in data.get("components", ())]
        return [*data.get("values", ()), *(field["value"] for field in fields if "value" in field)]

    @property
    def manages_server(self) -> bool:
        powers = self.interaction.permissions
        return powers.manage_guild or powers.administrator

    def name_among(self, others: Iterable[Named]) -> str:
        return name_among(self.interaction.user, others)

    def caller(self, guild_id: int, channel_id: int, company: Sequence[Named] = ()) -> Caller:
        """The member, with their powers in a table's channel if that is in this server."""
        interaction, user = self.interaction, self.interaction.user
        powers, guild = interaction.permissions, interaction.guild
        elsewhere = interaction.guild_id == guild_id and interaction.channel_id != channel_id
        if elsewhere and isinstance(user, discord.Member):
            channel = user.guild.get_channel_or_thread(channel_id)
            powers = channel.permissions_for(user) if channel else user.guild_permissions
        moderator = powers.manage_messages or powers.manage_channels or powers.administrator
        # A direct message does not carry the nickname that a seat already has.
        known = interaction.guild_id != guild_id and any(each.id == user.id for each in company)
        name = "" if known else self.name_among(company)
        actor = Actor(user.id, name, moderator, powers.administrator, self.words.language)
        place = Place(
            interaction.guild_id,
            frozenset((interaction.channel_id, getattr(interaction.channel, "parent_id", None))),
            frozenset(role.id for role in getattr(user, "roles", ())),
            powers.manage_channels or powers.administrator,
            self.manages_server,
            partial(exists_in, guild),
        )
        return Caller(actor, self.stamp, place, self if self.message_id else None, self._lock)

    async def acknowledge(self) -> None:
        async with self._lock:
            await self._acknowledge()

    def acknowledge_within(self, milliseconds: int) -> None:
        """Sooner than it would by itself, unless it is answered first."""
        self._timer.cancel()
        left = min(milliseconds, self.stamp + _ACKNOWLEDGE_AFTER_MS - self._clock.now())
        self._timer = self._tasks.later(left, self.acknowledge)

    def abandon(self) -> None:
        """Give no answer at all. Discord then tells the member that the press failed."""
        self._timer.cancel()

    async def update(
        self, layout: discord.ui.LayoutView, files: Sequence[discord.File] = ()
    ) -> discord.Message | None:
        """Replace the pressed message, or else the one posted. Raises if Discord refuses."""
        async with self._lock:
            if not await self._first_answer(files):
                edit = self.interaction.edit_original_response(view=layout, attachments=files)
                return await self._timed(edit, files)
            edit_first = self._response.edit_message(view=layout, attachments=files)
            answer = await _first(self._timed(edit_first, files))
            return (
                answer.resource if answer and isinstance(answer.resource, discord.Message) else None
            )

    async def post(
        self, layout: discord.ui.LayoutView, files: Sequence[discord.File], *, private: bool = False
    ) -> int | None:
        """Answer with a new message and give its id, or None if it is too late for that."""
        async with self._lock:
            if await self._first_answer(files):
                send = self._response.send_message
                posting = send(view=layout, files=files, ephemeral=private)
                return (await _first(self._timed(posting, files))).message_id
        # A private follow-up takes the place of a command's "thinking", and a public one cannot.
        if self.message_id is None and not private:
            await self.dismiss()
        return None

    async def ask(self, form: discord.ui.Modal) -> None:
        """Open a form, which can only be a first answer."""
        async with self._lock:
            if await self._first_answer():
                await _quietly(_first(self._response.send_modal(form)))

    async def whisper(
        self, message: str | discord.ui.LayoutView, files: Sequence[discord.File] = ()
    ) -> Eraser | None:
        """Answer privately. Gives the means to take the answer away again, if it arrived."""
        body: dict[str, Any] = {"content" if isinstance(message, str) else "view": message}
        if files:
            body["files"] = files
        async with self._lock:
            try:
                if await self._first_answer(files):
                    await _first(self._response.send_message(ephemeral=True, **body))
                    return self.erase
                sent = await self.interaction.followup.send(ephemeral=True, wait=True, **body)
                return lambda: self.erase(sent)
            except REQUEST_FAILED as error:
                log.warning("A private answer did not arrive: %s", error)
                cause = cause_of(error)
        if not isinstance(message, str) and remedy_for(cause) is Remedy.TELL:
            await self.say_why(cause)
        return None

    async def say(self, message: str | discord.ui.LayoutView) -> bool:
        """Answer for all to see, and tell whether that arrived."""
        body: dict[str, Any] = {"content" if isinstance(message, str) else "view": message}
        try:
            async with self._lock:
                if await self._first_answer():
                    await _first(self._response.send_message(**body))
                else:
                    await self.interaction.followup.send(**body)
        except REQUEST_FAILED as error:
            await self.say_why(cause_of(error))
            return False
        return True

    async def say_why(self, cause: Cause) -> None:
        """In plain text, which gets through where a picture or a layout did not."""
        await self.whisper(f"{self.words('not-shown')} {self.words(f'cause-{cause}')}")

    async def dismiss(self) -> None:
        """Answer with nothing, and close the private message that was pressed, if any."""
        await self.acknowledge()
        if self.on_panel or self.message_id is None:
            await self.erase()

    async def follow_up(
        self, layout: discord.ui.LayoutView, files: Sequence[discord.File]
    ) -> discord.WebhookMessage:
        """Another private message, after the first answer. Raises if Discord refuses."""
        return await self.interaction.followup.send(
            view=layout, files=files, ephemeral=True, wait=True
        )

    async def erase(self, follow_up: discord.WebhookMessage | None = None) -> None:
        """Delete a follow-up, the message that this press posted, or the one it was made on."""
        await _quietly(
            follow_up.delete() if follow_up else self.interaction.delete_original_response()
        )

    async def _acknowledge(self) -> None:
        self._timer.cancel()
        if not self.answered:
            await _quietly(_first(self._response.defer(ephemeral=True)))

    async def _first_answer(self, files: Sequence[discord.File] = ()) -> bool:
        """Whether that is still to be given. A picture that might miss it is not risked."""
        self._timer.cancel()
        upload = max(_SLOW_UPLOAD_MS, self._load.upload_ms)
        if files and self._clock.now() - self.stamp + upload > _UPLOADED_BY_MS:
            await self._acknowledge()
        return not self.answered

    async def _timed(self, request: Awaitable[T], files: Sequence[discord.File]) -> T:
        began = self._clock.now()
        try:
            return await request
        finally:
            if files:
                self._load.upload_ms = self._clock.now() - began


def exists_in(guild: discord.Guild | None, id_: int) -> bool:
    """A channel or a role. Just after a start none is known, which must not open every door."""
    return not guild or guild.unavailable or bool(guild.get_channel(id_) or guild.get_role(id_))


def name_among(user: discord.abc.User, others: Iterable[Named]) -> str:
    return distinct(user.id, user.display_name, user.name, others)


def _is_game(message: discord.Message) -> bool:
    return any(
        _is_text_view(part) or (isinstance(part, MediaGalleryComponent) and part.id != ILLUSTRATION)
        for part in message.components
    )


def _is_text_view(part: object) -> bool:
    return isinstance(part, TextDisplay) and part.id == GAME_IN_WORDS


async def _first(answer: Awaitable[T]) -> T:
    try:
        return await answer
    except discord.HTTPException as error:
        if cause_of(error) is Cause.ALREADY_ANSWERED:
            log.warning(
                "A press had been answered already. If this keeps happening, a second bot is "
                "running on the same token: stop it, or reset the token"
            )
        raise


async def _quietly(request: Awaitable[object]) -> None:
    try:
        await request
    except REQUEST_FAILED as error:
        log.info("An answer did not arrive: %s", error)
