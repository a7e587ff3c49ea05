"""Many tables on the wire: flat out beside a bare bot, and at shares of that bot's rate."""

import asyncio
import contextlib
import statistics
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from functools import partial
from itertools import zip_longest
from random import Random

import psutil

from benchmarks.presses import parties, stage, start_all
from bot.words import words_in
from tests.support.wire.mashing import HEROES, cpu_seconds
from tests.support.wire.model import Interaction
from tests.support.wire.party import Party, answer_to, until
from tests.support.wire.process import Bot

_RUNS, _RUN_SECONDS = 5, 4
_SHARES = {"third_load": 1 / 3, "half_load": 1 / 2, "three_quarter_load": 3 / 4, "full_load": 1}


async def _flat_out(bot: Bot, tables: list[Party], seconds: float) -> dict[str, float]:
    """Each of four players at every table presses again as soon as they are answered."""
    rng, answered, end = Random(1), 0, time.monotonic() + seconds

    async def player(party: Party, way: str, member: int) -> None:
        nonlocal answered
        board = party.board()
        while time.monotonic() < end:
            made = await answer_to(party.press(member, f"move:{rng.choice(HEROES)}:{way}", board))
            answered += made.kind in (6, 7)

    hands = [(party, *held) for party in tables for held in _hands(party).items()]
    own, pictures, began = psutil.Process(), bot.wire.counts["pictures"], time.monotonic()
    cpu = cpu_seconds(own)
    await asyncio.gather(*(player(*hand) for hand in hands))
    took = time.monotonic() - began
    return {
        "presses_per_s": answered / took,
        "pictures_per_s": (bot.wire.counts["pictures"] - pictures) / took,
        "wire_cpu": (cpu_seconds(own) - cpu) / took,
    }


def _hands(party: Party) -> dict[str, int]:
    if party.id:
        return party.holders()
    return dict(zip(("north", "south", "west", "east"), party.members, strict=True))


@contextlib.asynccontextmanager
async def _bare_bot() -> AsyncIterator[Callable[[], Awaitable[dict[str, float]]]]:
    """Gives a way to run it flat out."""
    async with stage(25, "from benchmarks.bare import main; main()") as bare:
        dummies = parties(bare, lambda _: ("magicmaze", 4))
        for party in dummies:
            await answer_to(party.slash(party.members[0]))
        yield partial(_flat_out, bare, dummies, _RUN_SECONDS)


async def throughput() -> dict[str, float]:
    runs: dict[str, list[dict[str, float]]] = {"bare": [], "throughput": []}
    async with stage(25) as ours, _bare_bot() as run_bare:
        games = parties(ours, lambda _: ("magicmaze", 4))
        await start_all(games, board="D", cards=10, minutes=10, glass="refill")
        for _ in range(_RUNS):
            runs["bare"].append(await run_bare())
            runs["throughput"].append(await _flat_out(ours, games, _RUN_SECONDS))
            await asyncio.sleep(1)
    results = {
        f"{name}_{key}": statistics.median(run[key] for run in each)
        for name, each in runs.items()
        for key in each[0]
    }
    return {
        "throughput_ratio": results["throughput_presses_per_s"] / results["bare_presses_per_s"],
        "picture_ratio": results["throughput_pictures_per_s"] / results["bare_pictures_per_s"],
        **results,
    }


async def _begin_match(party: Party, *, racing: bool) -> None:
    await party.start()
    for member in party.members:
        await answer_to(party.press(member, "accept"))
    await until(lambda: all(map(party.board, party.members)))
    await asyncio.sleep(3.2)
    for member in party.members if racing else ():
        await answer_to(party.press(member, "ready", party.board(member)))
    await asyncio.sleep(3.2)


async def steady(party: Party, number: int, rate: float, seconds: float) -> list[Interaction]:
    """Presses at a fixed rate, answered or not."""
    rng, presses = Random(number), []
    hands = list(party.holders().items()) if party.command == "magicmaze" else []
    due = time.monotonic() + rng.random() / rate
    for count in range(round(seconds * rate)):
        await asyncio.sleep(due + count / rate - time.monotonic())
        if hands:
            way, member = rng.choice(hands)
            presses.append(party.press(member, f"move:{rng.choice(HEROES)}:{way}"))
            continue
        # Racers go east and west only, which never reaches a finish on the far diagonal.
        member, ways = rng.choice(party.members), ("east", "west", "north", "south")
        verb = f"roll:{rng.choice(ways[:2])}" if number % 4 == 3 else f"step:{rng.choice(ways)}"
        presses.append(party.press(member, verb, party.board(member)))
    return presses


def _picture_lags(presses: list[Interaction], drawn: dict[int, list[float]]) -> Iterator[float]:
    """Until each press's message next got a picture.

    A press that changed nothing gets none, so a press counts if it carried the picture, or gave
    way to the next press on its message.
    """
    by_message = defaultdict[int, list[Interaction]](list)
    for press in presses:
        by_message[press.message.id if press.message else 0].append(press)
    for message, made in by_message.items():
        for press, following in zip_longest(made, made[1:]):
            if press.answered_at and press.kind in (6, 7):
                gave_way = following and following.sent_at < press.answered_at
                times = drawn[message][bisect_left(drawn[message], press.answered_at) :]
                if times and (press.kind == 7 or press.carried_picture or gave_way):
                    yield times[0] - press.sent_at


def _missed(press: Interaction) -> bool:
    """A builder who walks at random may run out of walls, which is a rule and no sign of load."""
    return not press.taken and press.told != words_in("en")("refusal-too-many-walls")


async def _resume(party: Party) -> None:
    """An earlier load may have been heavy enough for the bot to pause the game."""
    if (table := party.table) and table.paused:
        await answer_to(party.press(party.members[0], "resume"))
        await until(lambda: (table := party.table) and table.running)


async def _at_rate(bot: Bot, tables: list[Party], rate: float, seconds: int) -> dict[str, float]:
    await asyncio.gather(*map(_resume, tables))
    drawn, wire = defaultdict[int, list[float]](list), bot.wire
    wire.discord.on_picture = lambda message: drawn[message.id].append(time.monotonic())
    pictures, limited = wire.counts["pictures"], wire.counts["429"]
    process, began = psutil.Process(bot.process.pid), time.monotonic()
    cpu, each_rate = cpu_seconds(process), rate / len(tables)
    made = await asyncio.gather(*(steady(p, n, each_rate, seconds) for n, p in enumerate(tables)))
    took = time.monotonic() - began
    pictures, cpu = wire.counts["pictures"] - pictures, cpu_seconds(process) - cpu
    await asyncio.sleep(4)
    presses = [press for each in made for press in each]
    waits = [press.answered_at - press.sent_at for press in presses if press.answered_at]
    lags = statistics.quantiles(_picture_lags(presses, drawn), n=100)
    return {
        "presses_per_s": len(presses) / took,
        "ack_p99_ms": statistics.quantiles(waits, n=100)[-1] * 1000,
        "picture_p50_ms": lags[49] * 1000,
        "picture_p99_ms": lags[-1] * 1000,
        "missed": sum(map(_missed, presses)),
        "pictures_per_s": pictures / took,
        "cpu_ms_per_press": cpu / len(presses) * 1000,
        "429s": wire.counts["429"] - limited,
    }


async def mixed_tables(bot: Bot) -> list[Party]:
    """Half Magic Maze Kids, a quarter building and a quarter racing."""
    tables = parties(bot, lambda n: ("mazeracers", 2) if n % 2 else ("magicmaze", 4))
    await start_all(tables[::2], board="D", cards=10, minutes=10, glass="refill")
    await asyncio.gather(*(_begin_match(p, racing=bool(n % 2)) for n, p in enumerate(tables[1::2])))
    await asyncio.sleep(5)
    await until(lambda: all((table := each.table) and table.running for each in tables))
    return tables


async def load() -> dict[str, float]:
    """The machine's speed drifts, so the bare bot is run again before each share of its rate."""
    async with _bare_bot() as run_bare, stage(100) as bot:
        tables = await mixed_tables(bot)
        runs = {"load": await _at_rate(bot, tables, len(tables), 60)}
        for name, share in _SHARES.items():
            bare = statistics.median([(await run_bare())["presses_per_s"] for _ in range(3)])
            runs[name] = await _at_rate(bot, tables, bare * share, 15)
    results = {f"{name}_{key}": value for name, run in runs.items() for key, value in run.items()}
    peak = max(run["pictures_per_s"] for run in runs.values())
    share = runs["full_load"]["pictures_per_s"] / peak
    return {**results, "full_load_picture_share": share}
