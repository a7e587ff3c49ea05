"""How far the bot can enforce silence at a table, given its permissions and the settings."""

from dataclasses import dataclass
from enum import StrEnum

import discord

from bot.core.hush import Hush
from bot.messages.failures import Cause
from bot.store.mute_record import GESTURES, SPEECH, Target
from bot.store.servers import ServerSettings
from games.table.state import Member

_NOTHING = discord.Permissions.none()


class Text(StrEnum):
    """What happens when a player writes during silence."""

    BLOCKED = "blocked"
    DELETED = "deleted"
    COUNTED = "counted"
    UNCLAIMED = "unclaimed"
    """Nothing: they did not take their seat themselves."""


class Voice(StrEnum):
    """What happens to a player's voice during silence."""

    MUTED = "voice-muted"
    ABSENT = "voice-absent"
    """They are not in voice, and would be muted on joining a channel that the bot may enter."""
    SHUT_OUT = "voice-shut-out"
    """They are in a voice channel where the bot has no power."""
    FREE = "voice-free"


@dataclass(frozen=True)
class Reach:
    members: tuple[Member, ...]
    settings: ServerSettings
    in_thread: bool = False
    here: discord.Permissions = _NOTHING
    """The bot's, in the table's channel."""
    server: discord.Permissions = _NOTHING
    """The bot's, from its roles alone."""
    deniable: discord.Permissions = _NOTHING
    rooms: tuple[tuple[int, bool], ...] = ()
    """The players who are in voice, and whether the bot may mute them there."""
    refusals: tuple[tuple[Target, Cause], ...] = ()
    """Mutes that Discord has refused, whatever the permissions say."""
    deletion_refused: Cause | None = None

    @classmethod
    def at(
        cls,
        guild: discord.Guild | None,
        channel_id: int,
        members: tuple[Member, ...],
        settings: ServerSettings,
    ) -> "Reach":
        channel = guild.get_channel_or_thread(channel_id) if guild else None
        if guild is None or channel is None or guild.me is None:
            return cls(members, settings)
        me = guild.me
        here, server = channel.permissions_for(me), me.guild_permissions
        if isinstance(channel, discord.Thread):
            return cls(members, settings, True, here, server)
        # A bot may deny only what it holds in the server or the category, unless the channel
        # itself lets it manage permissions.
        deniable = server | (channel.category.permissions_for(me) if channel.category else server)
        if any(
            each.manage_roles
            for each in (channel.overwrites_for(me), *map(channel.overwrites_for, me.roles))
        ):
            deniable = discord.Permissions.all()
        return cls(members, settings, False, here, server, deniable)

    @property
    def deletes(self) -> bool:
        return (
            not self.deletion_refused
            and self.settings.delete_messages
            and self.here.manage_messages
        )

    @property
    def missing(self) -> tuple[str, ...]:
        """The permissions that would make a difference at this table."""
        unblocked = any(self.text(member) is Text.COUNTED for member in self.members)
        voices = self.settings.mute_voice and not any(may for _, may in self.rooms)
        wanted = {
            "manage_roles": not self.in_thread and not self.here.manage_roles,
            "manage_messages": unblocked and self.settings.delete_messages,
            "mute_members": voices and not self.server.mute_members,
            "connect": voices and not self.server.connect,
        }
        return tuple(name for name, lacking in wanted.items() if lacking)

    def may_block(self, member: Member) -> bool:
        can_deny = self.here.manage_roles and self.deniable.send_messages
        return member.claimed and can_deny and not member.administrator

    def text(self, member: Member) -> Text:
        if not member.claimed:
            return Text.UNCLAIMED
        if self.may_block(member) and not self._refused(member, voice=False):
            return Text.BLOCKED
        return Text.DELETED if self.deletes else Text.COUNTED

    def voice(self, member: Member) -> Voice:
        may = dict(self.rooms).get(member.id)
        if not (member.claimed and self.settings.mute_voice) or self._refused(member, voice=True):
            return Voice.FREE
        if may or not self.server.mute_members:
            return Voice.MUTED if may else Voice.FREE
        if may is None:
            return Voice.ABSENT if self.server.connect else Voice.FREE
        return Voice.SHUT_OUT

    def bits(self, hush: Hush) -> int:
        """What to deny."""
        return (
            SPEECH | (GESTURES if hush is Hush.SPEECH_AND_GESTURES else 0)
        ) & self.deniable.value

    def _refused(self, member: Member, *, voice: bool) -> bool:
        return any((each.member, each.voice) == (member.id, voice) for each, _ in self.refusals)
