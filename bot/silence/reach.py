"""How far the bot can enforce silence at a table, given its permissions and the settings."""

from dataclasses import dataclass
from enum import StrEnum

import discord

from bot.silence.hush import Hush
from bot.silence.mute import GESTURES, SPEECH
from bot.store.servers import ServerSettings
from games.table.state import Member


class Text(StrEnum):
    """What happens when a player writes during silence."""

    BLOCKED = "blocked"
    DELETED = "deleted"
    COUNTED = "counted"
    UNCLAIMED = "unclaimed"
    """Nothing: they did not take their seat themselves."""


@dataclass(frozen=True)
class Reach:
    members: tuple[Member, ...]
    settings: ServerSettings
    in_thread: bool
    here: discord.Permissions
    """The bot's, in the table's channel."""
    server: discord.Permissions
    """The bot's, from its roles alone."""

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
            nothing = discord.Permissions.none()
            return cls(members, settings, False, nothing, nothing)
        in_thread, me = isinstance(channel, discord.Thread), guild.me
        return cls(members, settings, in_thread, channel.permissions_for(me), me.guild_permissions)

    @property
    def deletes(self) -> bool:
        return self.settings.delete_messages and self.here.manage_messages

    @property
    def missing(self) -> tuple[str, ...]:
        """The permissions that would make a difference at this table."""
        unblocked = any(self.text(member) is Text.COUNTED for member in self.members)
        wanted = {
            "manage_roles": not self.in_thread and not self.here.manage_roles,
            "manage_messages": unblocked and self.settings.delete_messages,
            "mute_members": self.settings.mute_voice and not self.server.mute_members,
        }
        return tuple(name for name, lacking in wanted.items() if lacking)

    def text(self, member: Member) -> Text:
        if not member.claimed:
            return Text.UNCLAIMED
        can_deny = self.here.manage_roles and (self.here | self.server).send_messages
        if can_deny and not self.in_thread and not member.administrator:
            return Text.BLOCKED
        return Text.DELETED if self.deletes else Text.COUNTED

    def bits(self, hush: Hush) -> int:
        """What to deny. Discord lets a bot deny only what it holds itself."""
        wanted = SPEECH | (GESTURES if hush is Hush.SPEECH_AND_GESTURES else 0)
        return wanted & (self.here | self.server).value
