"""The real process over real sockets, on loopback. Nothing here is judged by how long it takes."""

import asyncio

import pytest

from tests.support.soak.run import soak
from tests.support.wire.mashing import mash
from tests.support.wire.model import Interaction
from tests.support.wire.party import Party, answer_to, until
from tests.support.wire.process import Bot
from tests.support.wire.server import Wire
from tests.support.wire.weather import Weather


async def test_nothing_is_lost_under_faults_and_kills(tmp_path):
    totals = await soak(tmp_path, stops=4, seed=3)

    assert totals["kill -9"] + totals["SIGTERM"] == 5
    assert totals["acknowledged and stored"] > 0
    assert totals["games finished"] >= 9
    assert totals["touches answered and stored"] > 0


async def test_a_player_who_is_stopped_as_their_answer_comes_plays_no_more():
    made = Interaction(1, 2, None, None, "")
    waiting = asyncio.create_task(answer_to(made))
    await asyncio.sleep(0.01)

    made.on_answer()
    waiting.cancel()
    await asyncio.wait([waiting])

    assert waiting.cancelled()


@pytest.mark.parametrize("ceiling", [False, True])
async def test_mashing_applies_every_press_once_and_ends_on_the_right_picture(tmp_path, ceiling):
    async with Wire(Weather(duplicates=0.2, ceiling=ceiling)) as wire:
        channel = wire.discord.add_guild(1).channels[0]
        async with Bot(wire, tmp_path) as bot:
            party = Party(bot, channel, "magicmaze", 4)
            await party.start(board="C", cards=10)
            await until(lambda: party.table.running)
            wire.weather.latency, wire.weather.jitter = 0.05, 0.2

            await mash(bot, party, seconds=3, patience=120)

            assert len(party.history()) == 5 + 4 * 12


async def test_a_second_copy_waits_and_takes_over(tmp_path):
    async with Wire() as wire:
        channel = wire.discord.add_guild(1).channels[0]
        async with Bot(wire, tmp_path) as first:
            party, second = Party(first, channel, "magicmaze", 1), Bot(wire, tmp_path)
            await party.start()
            await second.spawn()
            try:
                await until(lambda: "waiting for it to stop" in second.log)
                assert not wire.gateway.identified.is_set()

                assert await first.stop(gently=True) == 0
                await asyncio.wait_for(wire.gateway.identified.wait(), 120)
                await answer_to(party.press(party.members[0], "resume"))
                await until(lambda: party.table.running)
            finally:
                await second.stop(gently=False)
