"""The report, as a block of text narrow enough for a phone."""

import statistics
from collections.abc import Iterator, Sequence

import discord

from bot.words import Words
from cogs.selftest.steps import Mark, Step, StepResult, Why, skipped

_TIMES_END_AT = 28


def text(
    words: Words,
    facts: Sequence[str],
    results: Sequence[StepResult],
    presses: Sequence[StepResult] | None,
) -> str:
    """`presses` is None where there is no picture to press for."""
    rows = [line for result in results for line in _lines(words, result)]
    if presses is not None:
        rows += _press_lines(words, presses)
    return "\n".join(["```", *facts, "", *rows, "```"])


def _cause(error: Exception) -> str:
    """Never the error's own text, which can hold an address with a token in it."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def _lines(words: Words, result: StepResult) -> Iterator[str]:
    name = f"{result.mark} {words(f'selftest-step-{result.step}')}"
    time = "" if result.seconds is None else f" {_milliseconds(result.seconds)} ms"
    yield f"{name}{time:>{max(0, _TIMES_END_AT - len(name))}}".rstrip()
    if result.mark is Mark.UNREAD:
        yield f"  {words('selftest-unread')}"
    if result.error:
        yield f"  {_cause(result.error)}"
    if result.why:
        yield f"  {words(f'selftest-why-{result.why}')}"
    if result.rate_limit:
        limit, reset = result.rate_limit
        yield f"  {words('selftest-rate-limit', limit=str(limit), reset=f'{reset:.1f}')}"


def _press_lines(words: Words, presses: Sequence[StepResult]) -> Iterator[str]:
    if not presses:
        yield from _lines(words, skipped(Step.BY_PRESS, Why.NOT_PRESSED))
        return
    failed = [press for press in presses if not press.done]
    times = [press.seconds or 0 for press in presses]
    typical = StepResult(Step.BY_PRESS, Mark.PASSED, statistics.median(times))
    yield from _lines(words, failed[-1] if failed else typical)
    if len(presses) > 1:
        passed, slowest = len(presses) - len(failed), _milliseconds(max(times))
        yield f"  {words('selftest-presses', passed=passed, count=len(presses), ms=slowest)}"


def _milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.0f}"
