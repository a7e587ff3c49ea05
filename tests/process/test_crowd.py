"""A crowd mashes the real process. Nothing here is judged by how long it takes."""

import pytest

from tests.support.wire.crowd import mash
from tests.support.wire.party import Audience, until
from tests.support.wire.process import Bot
from tests.support.wire.server import Wire
from tests.support.wire.weather import Weather


@pytest.mark.parametrize("mode", ["vote", "instant"])
async def test_mashing_moves_pawns_with_no_429_and_few_commits(tmp_path, mode):
    async with Wire(Weather(duplicates=0.1, ceiling=True)) as wire:
        channel = wire.discord.add_guild(1).channels[0]
        async with Bot(wire, tmp_path) as bot:
            audience = Audience(bot, channel, "magicmaze", 24)
            await audience.start(board="B", cards=5, mode=mode, seconds=1)

            figures = await mash(bot, audience, seconds=3)

            await until(lambda: len(audience.table.game.crowd.roster) == 24)
            await until(lambda: audience.table.game.game.moves)
            assert figures["429s"] == 0
            assert figures["commits"] - figures["moves"] < 12
            assert "ERROR" not in bot.log
