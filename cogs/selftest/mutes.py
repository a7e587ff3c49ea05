"""Muting the caller and undoing it, as a game does: by a wish to the keeper, with its record."""

from collections.abc import Callable
from dataclasses import replace

import discord

from bot.client import MazeBot
from bot.silence.remote import Remote
from bot.store.mute_record import Target, Wish
from cogs.selftest.steps import Halt, Mark, Step, StepResult, Why, check, skipped

_SEND = discord.Permissions(send_messages=True).value


async def mute_and_unmute(
    bot: MazeBot, target: Target, wish: Wish, playing: Callable[[], bool]
) -> list[StepResult]:
    keeper, remote = bot.silence, Remote(bot)
    on, off = (
        (Step.VOICE_MUTE, Step.VOICE_UNMUTE) if target.voice else (Step.TEXT_MUTE, Step.TEXT_UNMUTE)
    )
    if keeper.record(target):
        return [skipped(on, Why.OWED)]
    if not (target.voice or wish.bits & _SEND):
        return [StepResult(on, Mark.FAILED, why=Why.CANNOT_DENY)]

    async def in_force(bits: int) -> int:
        """Which of these bits are denied. For voice, whether the member is muted."""
        if target.voice:
            return await remote.muted(target)
        overwrite = await remote.overwrite(target)
        return overwrite.deny & bits if overwrite else 0

    async def is_muted() -> bool:
        muted = await in_force(wish.bits) == (wish.bits or True)
        if muted and not keeper.record(target):
            raise Halt(Mark.SKIPPED, Why.ALREADY_MUTED)
        return muted

    async def undo() -> None:
        await keeper.outcome(target)
        if keeper.record(target):
            if playing():
                raise Halt(Mark.SKIPPED, Why.PLAYING)
            raise Halt(Mark.FAILED, Why.LEFT_VOICE)

    async def is_free() -> bool:
        return not await in_force(record.bits if record else 0)

    with keeper.trying(target, wish):
        muting = await check(on, lambda: keeper.outcome(target), is_muted)
        muting = replace(muting, rate_limit=remote.rate_limit(target))
        record = keeper.record(target)
    if not (muting.done or record):
        return [muting]
    # A mute that seemed to fail may have landed all the same.
    undoing = await check(off, undo, is_free)
    return [muting] if undoing.done and not muting.done else [muting, undoing]
