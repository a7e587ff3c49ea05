"""A step does one thing within a time limit, and passes only if reading back shows it done."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum

import discord

from bot.messages.failures import REQUEST_FAILED
from bot.store.engines.faults import NotStored

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 20
"""Longer than the limits of the paths on trial, so that those show first."""


class Step(StrEnum):
    ANSWER = "answer"
    BY_TOKEN = "by-token"
    BY_PRESS = "by-press"
    DATABASE = "database"
    POST = "post"
    EDIT = "edit"
    ECHO = "echo"
    DELETE = "delete"
    DM = "dm"
    DM_EDIT = "dm-edit"
    DM_DELETE = "dm-delete"
    TEXT_MUTE = "text-mute"
    TEXT_UNMUTE = "text-unmute"
    VOICE_MUTE = "voice-mute"
    VOICE_UNMUTE = "voice-unmute"


class Mark(StrEnum):
    PASSED = "✓"
    FAILED = "✗"
    UNREAD = "?"
    """Discord took it, but reading it back failed."""
    SKIPPED = "-"


class Why(StrEnum):
    """What became of a step, other than an error."""

    NOT_PRESSED = "not-pressed"
    GAME_HERE = "game-here"
    PLAYING = "playing"
    SILENT_GAME = "silent-game"
    THREAD = "thread"
    CONNECTING_SECONDS = "connecting"
    VOICE_OFF = "voice-off"
    NOT_IN_VOICE = "not-in-voice"
    ALREADY_MUTED = "already-muted"
    OWED = "owed"
    CANNOT_DENY = "cannot-deny"
    SHUT_OUT = "shut-out"
    LEFT_VOICE = "left-voice"
    DIFFERS = "differs"
    NO_ECHO = "no-echo"
    LATE = "late"
    UNBOUND = "unbound"


@dataclass(frozen=True)
class StepResult:
    step: Step
    mark: Mark
    seconds: float | None = None
    why: Why | None = None
    error: Exception | None = None
    rate_limit: tuple[int, float] | None = None

    @property
    def done(self) -> bool:
        return self.mark in (Mark.PASSED, Mark.UNREAD)


class Halt(Exception):
    """Ends a step early."""

    def __init__(self, mark: Mark, why: Why) -> None:
        self.mark, self.why = mark, why


def skipped(step: Step, why: Why) -> StepResult:
    return StepResult(step, Mark.SKIPPED, why=why)


async def check(
    step: Step,
    act: Callable[[], Awaitable[float | None]],
    read_back: Callable[[], Awaitable[bool]] | None = None,
) -> StepResult:
    """`act` may give the seconds that count, if it also had to wait its turn."""
    clock = asyncio.get_running_loop().time
    began, seconds = clock(), None
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            measured = await act()
            seconds = clock() - began if measured is None else measured
            if read_back and not await read_back():
                return StepResult(step, Mark.FAILED, seconds, Why.DIFFERS)
    except Halt as halt:
        return StepResult(step, halt.mark, why=halt.why)
    except Exception as error:
        if not isinstance(error, (*REQUEST_FAILED, NotStored)):
            log.exception("The self-test's step %s broke", step)
        if seconds is None:
            return StepResult(step, Mark.FAILED, clock() - began, error=error)
        gone = isinstance(error, discord.NotFound)
        return StepResult(step, Mark.FAILED if gone else Mark.UNREAD, seconds, error=error)
    return StepResult(step, Mark.PASSED, seconds)
