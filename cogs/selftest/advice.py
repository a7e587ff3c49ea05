"""The verdict, and what to do about each step that did not simply pass."""

from collections import Counter
from collections.abc import Sequence

import discord

from bot.messages import permissions
from bot.messages.failures import REQUEST_FAILED, Cause, cause_of
from bot.store.engines.faults import NotStored
from bot.words import Words
from cogs.selftest.steps import Mark, Step, StepResult
from cogs.widgets import lines

_PICTURES = ("view_channel", "attach_files")
_OVERWRITES = ("view_channel", "manage_roles")
_NEEDS = {
    Step.BY_TOKEN: ("attach_files",),
    Step.POST: _PICTURES,
    Step.EDIT: _PICTURES,
    Step.DELETE: ("view_channel",),
    Step.TEXT_MUTE: _OVERWRITES,
    Step.TEXT_UNMUTE: _OVERWRITES,
}
_VOICE = (Step.VOICE_MUTE, Step.VOICE_UNMUTE)
_UNMUTES = (Step.TEXT_UNMUTE, Step.VOICE_UNMUTE)
_ICONS = {Mark.PASSED: "ℹ️", Mark.FAILED: "❌", Mark.UNREAD: "❓", Mark.SKIPPED: "⏭️"}


def text(words: Words, results: Sequence[StepResult], *, in_thread: bool) -> str:
    steps: dict[tuple[str, str], list[str]] = {}
    for result in sorted(results, key=lambda result: result.mark is not Mark.FAILED):
        if mend := _mend(words, result, in_thread):
            named = steps.setdefault((_ICONS[result.mark], mend), [])
            named.append(words(f"selftest-step-{result.step}"))
    marks = Counter(result.mark for result in results)
    verdict = "selftest-failed" if marks[Mark.FAILED] else "selftest-passed"
    return lines(
        words(verdict, count=marks[Mark.FAILED] or marks[Mark.PASSED]),
        *(f"{icon} **{', '.join(names)}.** {mend}" for (icon, mend), names in steps.items()),
        words("selftest-above"),
    )


def _mend(words: Words, result: StepResult, in_thread: bool) -> str | None:
    if result.error is None:
        return words(f"selftest-mend-{result.why}") if result.why else None
    mend = _for_error(words, result, result.error, in_thread)
    owed = result.step in _UNMUTES and result.mark is Mark.FAILED
    return f"{mend} {words('selftest-mend-still-muted')}" if owed else mend


def _for_error(words: Words, result: StepResult, error: Exception, in_thread: bool) -> str:
    if isinstance(error, NotStored):
        return words("selftest-mend-database")
    cause = cause_of(error) if isinstance(error, REQUEST_FAILED) else Cause.UNKNOWN
    if cause is Cause.NOT_IN_VOICE:
        return words("selftest-mend-not-in-voice")
    if cause in (Cause.PERMISSION, Cause.NO_ACCESS):
        if result.step in _VOICE:
            return words("selftest-mend-voice-permission")
        if needs := _NEEDS.get(result.step):
            if result.mark is Mark.UNREAD and needs is not _OVERWRITES:
                needs = ("read_message_history",)
            elif result.step is Step.POST:
                needs += ("send_messages_in_threads" if in_thread else "send_messages",)
            mend = words("selftest-mend-permission", permissions=permissions.named(needs, words))
            return f"{mend} {words('selftest-mend-renamed')}" if needs is _OVERWRITES else mend
    if cause is Cause.PASSING and not isinstance(error, discord.HTTPException):
        return words("selftest-mend-connection")
    return words(f"cause-{cause}")
