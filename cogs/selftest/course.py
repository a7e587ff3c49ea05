"""The steps that others could notice, in order, and what keeps each out of a game's way."""

from dataclasses import replace

import discord

from bot.client import MazeBot
from bot.core.hush import Hush
from bot.messages.press import Press
from bot.silence.keeper import hush_at
from bot.silence.reach import Reach
from bot.silence.remote import Remote
from bot.store.mute_record import VOICE, Target, Wish
from cogs.selftest import mutes, pictures
from cogs.selftest.steps import Mark, Step, StepResult, Why, skipped


class Course:
    def __init__(self, bot: MazeBot, press: Press, guild_id: int) -> None:
        self._bot, self._words, self._interaction = bot, press.words, press.interaction
        self._guild_id, self._caller = guild_id, press.interaction.user.id
        self._channel_id = press.interaction.channel_id or 0

    async def results(self) -> list[StepResult]:
        return [
            *await self._in_channel(),
            *await self._in_direct_message(),
            *await self._text_mute(),
            *await self._voice_mute(),
        ]

    async def _in_channel(self) -> list[StepResult]:
        if self._game_here():
            return [skipped(Step.POST, Why.GAME_HERE)]
        return await pictures.in_channel(self._bot, self._words, self._channel_id)

    async def _in_direct_message(self) -> list[StepResult]:
        if self._playing():
            return [skipped(Step.DM, Why.PLAYING)]
        return await pictures.in_direct_message(self._bot, self._words, self._caller)

    async def _text_mute(self) -> list[StepResult]:
        if why := _first(
            (Why.THREAD, isinstance(self._interaction.channel, discord.Thread)),
            (Why.CONNECTING_SECONDS, self._connecting()),
            (Why.PLAYING, self._playing()),
            (Why.GAME_HERE, self._game_here()),
        ):
            return [skipped(Step.TEXT_MUTE, why)]
        guild, settings = (
            self._bot.get_guild(self._guild_id),
            self._bot.core.servers.get(self._guild_id),
        )
        bits = Reach.at(guild, self._channel_id, (), settings).bits(Hush.SPEECH_AND_GESTURES)
        muting, *undoing = await self._mute(self._channel_id, bits)
        if muting.mark is Mark.PASSED and self._interaction.permissions.administrator:
            muting = replace(muting, why=Why.UNBOUND)
        return [muting, *undoing]

    async def _voice_mute(self) -> list[StepResult]:
        bot, tables = self._bot, self._bot.tables.in_guild(self._guild_id)
        if why := _first(
            (Why.VOICE_OFF, not bot.core.servers.get(self._guild_id).mute_voice),
            (Why.CONNECTING_SECONDS, self._connecting()),
            (Why.PLAYING, self._playing()),
            (Why.NOT_IN_VOICE, not Remote(bot).voice_channel(self._guild_id, self._caller)),
            # A server's allowance of voice mutes is small, and a game may need all of it.
            (Why.SILENT_GAME, any(hush_at(live) is not Hush.NONE for live in tables)),
        ):
            return [skipped(Step.VOICE_MUTE, why)]
        would = Remote(bot).may_mute(self._guild_id, self._caller)
        muting, *undoing = await self._mute(VOICE)
        if muting.done and not would:
            muting = replace(muting, mark=Mark.FAILED, why=Why.SHUT_OUT)
        return [muting, *undoing]

    async def _mute(self, channel_id: int, bits: int = 0) -> list[StepResult]:
        target = Target(self._guild_id, channel_id, self._caller)
        wish = Wish(self._words("selftest-audit-reason"), bits)
        return await mutes.mute_and_unmute(self._bot, target, wish, self._playing)

    def _connecting(self) -> bool:
        guild = self._bot.get_guild(self._guild_id)
        return guild is None or guild.unavailable

    def _game_here(self) -> bool:
        live = self._bot.tables.in_channel(self._channel_id)
        return live is not None and live.table.ticking

    def _playing(self) -> bool:
        running = (live.table for live in self._bot.tables if live.table.ticking)
        return any(table.seats_of(self._caller) for table in running)


def _first(*reasons: tuple[Why, bool]) -> Why | None:
    return next((why for why, holds in reasons if holds), None)
