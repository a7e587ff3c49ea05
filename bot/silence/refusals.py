"""Mutes and unmutes that Discord has refused, kept so that people can be told the truth."""

from collections.abc import Iterable

from cachetools import LRUCache

from bot.messages.failures import Cause
from bot.messages.link import Link
from bot.messages.localization import language_of
from bot.silence.remote import Remote
from bot.store.mute_record import Target
from bot.words import words_in


class Refusals:
    def __init__(self, link: Link, remote: Remote) -> None:
        self._link = link
        self._remote = remote
        self._of_mutes = LRUCache[Target, Cause](10_000)
        self.of_deletions: dict[int, Cause] = {}
        """By server."""
        self._of_unmutes: dict[Target, Cause] = {}

    def note(self, target: Target, releasing: bool, cause: Cause | None) -> bool:
        """With no cause, it has gone through. Gives whether that changes what is known."""
        known = self._of_unmutes if releasing else self._of_mutes
        before = known.pop(target, None)
        if cause:
            known[target] = cause
        if releasing and cause and not before:
            self._link.tasks.start(self._write(target))
        return cause != before

    def forget(self, guild_id: int) -> None:
        self.of_deletions.pop(guild_id, None)
        for target in [target for target in self._of_mutes if target.guild == guild_id]:
            del self._of_mutes[target]

    def among(self, targets: Iterable[Target]) -> tuple[tuple[Target, Cause], ...]:
        return tuple((each, self._of_mutes[each]) for each in targets if each in self._of_mutes)

    def advice(self, target: Target) -> str:
        """The key of a sentence on how to lift a mute that the bot cannot."""
        guild, cause = self._link.client.get_guild(target.guild), self._of_unmutes.get(target)
        if guild is None or guild.me is None:
            return "unmute-removed"
        if cause not in (None, Cause.PERMISSION, Cause.NO_ACCESS):
            return f"cause-{cause}"
        if not target.voice:
            return "unmute-by-hand-text"
        room = self._remote.voice_channel(target.guild, target.member)
        closed = room and not self._remote.may_mute(target.guild, target.member)
        shut_out = closed and guild.me.guild_permissions.mute_members
        return "unmute-shut-out" if shut_out else "unmute-by-hand-voice"

    async def _write(self, target: Target) -> None:
        guild = self._link.client.get_guild(target.guild)
        if guild and not self._link.core.sessions.closing:
            chosen = self._link.core.servers.get(guild.id).language
            words = words_in(chosen or language_of(guild.preferred_locale))
            text = f"{words('unmute-letter')}\n{words(self.advice(target))}"
            await self._link.write_to(target.member, text)
