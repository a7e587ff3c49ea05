"""Players who press as fast as they can."""

import asyncio
import time
from random import Random

import psutil

from games.magic_maze.scene import scene
from render.magic_maze.frame import draw
from tests.support.wire.model import Interaction, Message
from tests.support.wire.party import Party, until
from tests.support.wire.process import Bot

HEROES = ("prince", "princess", "wizard", "knight")


def cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


async def mash(bot: Bot, party: Party, seconds: float, patience: float) -> dict[str, float]:
    """Four players at 4 presses a second each. Raises unless the game and its picture are right."""
    wire, rng, presses = bot.wire, Random(1), list[Interaction]()
    shown: list[tuple[float, bytes | None]] = []

    def note(message: Message) -> None:
        if message.channel is party.channel:
            shown.append((time.monotonic(), message.picture))

    async def player(way: str, member: int) -> None:
        await asyncio.sleep(rng.random() / 4)
        for _ in range(round(seconds * 4)):
            presses.append(party.press(member, f"move:{rng.choice(HEROES)}:{way}"))
            await asyncio.sleep(0.25)

    # A slow deal is acknowledged before its first picture is up.
    await until(lambda: party.history()[-1][1].running, patience)
    opening = draw(scene(party.history()[-1][1].game.game, 0))
    await until(lambda: (board := party.board()) and board.picture == opening, patience)
    wire.discord.on_picture, refused = note, wire.counts["429"]
    first = len(party.history())
    await asyncio.gather(*(player(*held) for held in party.holders().items()))
    await until(lambda: len(party.history()) >= first + len(presses), patience)
    await asyncio.sleep(1.5)
    history = party.history()[first:]
    assert len(history) == len(presses), "a press was applied twice"
    # With no sandglass, a state has exactly one picture.
    pictures = [draw(scene(table.game.game, 0)) for _, table in history]
    await until(lambda: shown[-1][1] == pictures[-1], patience)
    at = 0
    for _, picture in shown:
        assert picture in pictures[at:], "the picture went backwards"
        at = pictures.index(picture, at)
    return {
        # The last leg is the edit's way to the players' screens.
        "settle_ms": (shown[-1][0] + wire.weather.latency - presses[-1].sent_at) * 1000,
        "429s": wire.counts["429"] - refused,
        "unanswered": sum(press.kind is None for press in presses),
    }
