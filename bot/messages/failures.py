"""The ways a request to Discord fails. Each error has one cause, and each cause one remedy."""

from enum import Enum, StrEnum, auto

import aiohttp
import discord

# discord.py lets connection errors through as they are. Timeouts are OSErrors.
REQUEST_FAILED = (discord.HTTPException, aiohttp.ClientError, OSError)


class Cause(StrEnum):
    """Each has a sentence, `cause-VALUE`, that says what is wrong and how to mend it."""

    PASSING = "passing"
    EXPIRED = "expired"
    ALREADY_ANSWERED = "already-answered"
    CHANNEL_GONE = "channel-gone"
    MESSAGE_GONE = "message-gone"
    MEMBER_GONE = "member-gone"
    OVERWRITE_GONE = "overwrite-gone"
    NOT_IN_VOICE = "not-in-voice"
    OLD_MESSAGE = "old-message"
    BAD_EMOJI = "bad-emoji"
    NO_ACCESS = "no-access"
    HIDDEN = "hidden"
    """No request says so: a player cannot see the channel."""
    PERMISSION = "permission"
    TWO_FACTOR = "two-factor"
    THREAD_CLOSED = "thread-closed"
    TOO_MANY_THREADS = "too-many-threads"
    TOO_MANY_REACTIONS = "too-many-reactions"
    TOO_MANY_OVERWRITES = "too-many-overwrites"
    UPLOADS_OFF = "uploads-off"
    TOO_LARGE = "too-large"
    FILTERED = "filtered"
    DMS_CLOSED = "dms-closed"
    TOO_MANY_DMS = "too-many-dms"
    RESTRICTED = "restricted"
    UNKNOWN = "unknown"


class Remedy(Enum):
    """For a request that a game needs. One that it can do without is logged, and dropped."""

    RETRY = auto()
    ANOTHER_WAY = auto()
    """A new message, the channel in place of a thread or a press, standard emoji."""
    LET_GO = auto()
    """What it was about is gone: stop the table, free the seat, or count it as done."""
    TELL = auto()
    """Only a person can mend it. Pause whatever needs it, and name the cause."""


_DECISIONS: dict[Cause, tuple[Remedy, tuple[int, ...]]] = {
    Cause.PASSING: (Remedy.RETRY, (40004, 130000)),
    Cause.EXPIRED: (Remedy.ANOTHER_WAY, (10015, 10062, 50027)),
    Cause.ALREADY_ANSWERED: (Remedy.ANOTHER_WAY, (40060,)),
    Cause.CHANNEL_GONE: (Remedy.LET_GO, (10003, 10004)),
    Cause.MESSAGE_GONE: (Remedy.ANOTHER_WAY, (10008,)),
    Cause.MEMBER_GONE: (Remedy.LET_GO, (10007, 10013)),
    Cause.OVERWRITE_GONE: (Remedy.LET_GO, (10009,)),
    Cause.NOT_IN_VOICE: (Remedy.RETRY, (40032,)),
    Cause.OLD_MESSAGE: (Remedy.ANOTHER_WAY, (30046,)),
    Cause.BAD_EMOJI: (Remedy.ANOTHER_WAY, (10014, 30008)),
    Cause.NO_ACCESS: (Remedy.TELL, (50001,)),
    Cause.HIDDEN: (Remedy.TELL, ()),
    Cause.PERMISSION: (Remedy.TELL, (50013,)),
    Cause.TWO_FACTOR: (Remedy.TELL, (60003,)),
    Cause.THREAD_CLOSED: (Remedy.TELL, (50083, 160005)),
    Cause.TOO_MANY_THREADS: (Remedy.ANOTHER_WAY, (160006, 160007)),
    Cause.TOO_MANY_REACTIONS: (Remedy.ANOTHER_WAY, (30010,)),
    Cause.TOO_MANY_OVERWRITES: (Remedy.TELL, (30060,)),
    Cause.UPLOADS_OFF: (Remedy.TELL, (400001,)),
    Cause.TOO_LARGE: (Remedy.TELL, (40005, 50045)),
    Cause.FILTERED: (Remedy.TELL, (20009, 20031, 200000, 200001, 240000)),
    Cause.DMS_CLOSED: (Remedy.TELL, (50007, 50278)),
    Cause.TOO_MANY_DMS: (Remedy.TELL, (40003,)),
    Cause.RESTRICTED: (Remedy.TELL, (20026, 40001, 40002, 40333, 50009, 50014)),
    Cause.UNKNOWN: (Remedy.TELL, ()),
}
_BY_CODE = {code: cause for cause, (_, codes) in _DECISIONS.items() for code in codes}


def cause_of(error: BaseException) -> Cause:
    if not isinstance(error, discord.HTTPException):
        return Cause.PASSING
    if error.code in _BY_CODE:
        return _BY_CODE[error.code]
    if error.status >= 500 or error.status == 429:
        return Cause.PASSING
    if "emoji" in error.text.lower():
        return Cause.BAD_EMOJI
    by_status = {401: Cause.RESTRICTED, 403: Cause.PERMISSION, 413: Cause.TOO_LARGE}
    return by_status.get(error.status, Cause.UNKNOWN)


def remedy_for(cause: Cause) -> Remedy:
    return _DECISIONS[cause][0]


def passing(error: BaseException) -> bool:
    """Whether the same request may well succeed soon."""
    return cause_of(error) is Cause.PASSING
