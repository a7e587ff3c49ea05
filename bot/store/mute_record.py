"""A mute as it is recorded, and the bit arithmetic that makes and undoes one."""

from dataclasses import dataclass
from typing import NamedTuple

VOICE = 0
"""In place of a channel: the server mute, which holds in every voice channel."""
SPEECH = 1 << 11 | 1 << 35 | 1 << 36 | 1 << 38
"""Discord's permissions to send messages, to make either kind of thread, and to write in one."""
GESTURES = 1 << 6
"""Its permission to add reactions."""


class Target(NamedTuple):
    guild: int
    channel: int
    member: int

    @property
    def voice(self) -> bool:
        return self.channel == VOICE


class Overwrite(NamedTuple):
    """Raw bits, because discord.py drops the ones it does not know."""

    allow: int = 0
    deny: int = 0


@dataclass(frozen=True)
class Wish:
    reason: str
    """For the server's audit log."""
    bits: int = 0
    """The permissions to deny in a text channel."""


@dataclass(frozen=True)
class Mute:
    reason: str
    bits: int = 0
    """The permissions that we denied, less any that were denied already."""
    before: Overwrite | None = None

    def applied(self) -> Overwrite:
        allow, deny = self.before or Overwrite()
        return Overwrite(allow & ~self.bits, deny | self.bits)

    def undone(self, current: Overwrite | None) -> Overwrite | None:
        """The overwrite without our bits, and with whatever else has changed since."""
        ours = self.bits & current.deny if current else 0
        if current is None or not ours:
            return current
        allowed = ours & self.before.allow if self.before else 0
        restored = Overwrite(current.allow | allowed, current.deny & ~ours)
        # An empty overwrite left behind would keep the channel out of sync with its category.
        return None if self.before is None and not any(restored) else restored
