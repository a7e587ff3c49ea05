"""A thousand phones and a busy chat vote on board D, while other tables play on."""

import asyncio
import itertools
import json
import os
import socket
import statistics
import time
from bisect import bisect_left
from random import Random
from unittest import mock

import aiohttp
import psutil

from benchmarks.presses import parties, stage, start_all
from bot.web.connections import raise_file_limit
from games.grid import Direction
from games.magic_maze.crowd import reach
from games.magic_maze.moves import legal_moves
from tests.support.audience import Chat, Voter
from tests.support.wire.mashing import HEROES, cpu_seconds
from tests.support.wire.model import Interaction
from tests.support.wire.party import Audience, Party, answer_to, until
from tests.support.wire.process import MAZEHOST

PHONES, LINES_A_SECOND, TABLES, BALLOTS = 1_000, 200, 10, 6
_VOTE_SECONDS, _VOTING_SECONDS = 8, 6
_SETTINGS = ("door:open", "twitch:maze_fan", "delay:0")


async def _watch(link: aiohttp.ClientWebSocketResponse, totals: list[tuple[int, float]]) -> None:
    async for message in link:
        if message.type is aiohttp.WSMsgType.TEXT:
            choices = (json.loads(message.data)["show"]["vote"] or {"choices": ()})["choices"]
            if total := sum(choice["count"] for choice in choices):
                totals.append((total, time.monotonic()))


async def _play_on(party: Party, presses: list[Interaction]) -> None:
    """Each of its four players presses once a second."""
    rng, board = Random(party.id), party.board()
    for way, member in itertools.cycle(party.holders().items()):
        presses.append(party.press(member, f"move:{rng.choice(HEROES)}:{way}", board))
        await asyncio.sleep(0.25)


async def _ballot(crowd: Party, phones: list[Voter], chat: Chat, rng: Random) -> list[float]:
    """Every phone votes once, and so does each line of chat. Gives when each vote was sent."""
    table, sent, began = crowd.table, list[float](), time.monotonic()
    assert table
    game = table.game.game
    pawns = {step.direction: step.pawn for step in legal_moves(game.board, game.position)}

    async def drag(phone: Voter) -> None:
        await asyncio.sleep(rng.random() * _VOTING_SECONDS)
        way = Direction(phone.ballot["yours"][0])
        sent.append(time.monotonic())
        await phone.vote(pawns[way], way, reach(game, pawns[way], way, rng.randint(1, 3)) or 1)

    async def talk() -> None:
        for number in range(LINES_A_SECOND * (_VOTE_SECONDS + 2)):
            await asyncio.sleep(began + number / LINES_A_SECOND - time.monotonic())
            way = rng.choice((Direction.WEST, Direction.EAST))
            if voting := number < LINES_A_SECOND * _VOTING_SECONDS:
                sent.append(time.monotonic())
            await chat.say(str(number), f"{pawns[way]} {way}" if voting else "what a move")

    await asyncio.gather(talk(), *map(drag, phones))
    return sent


async def _run(crowd: Audience, others: list[Party], chat: Chat, base: str) -> dict[str, float]:
    bot, rng, delays, lost = crowd.bot, Random(1), list[float](), 0
    presses, totals = list[Interaction](), list[tuple[int, float]]()
    # With two teams, the overlay's three leading moves hold every vote.
    await crowd.start(board="D", cards=10, seconds=_VOTE_SECONDS, streamer="north-south")
    overlay = await crowd.open_overlay(*(f"audience:{verb}" for verb in _SETTINGS))
    await until(lambda: chat.readers)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        link = await http.ws_connect(f"{base}/overlay/{overlay['token']}/live")
        jobs = [_watch(link, totals), *(_play_on(party, presses) for party in others)]
        tasks, began = list(map(asyncio.create_task, jobs)), time.monotonic()
        address = f"{base}/play/{overlay['code']}"
        phones = [Voter(http, address, network=f"10.0.{n // 4}.1") for n in range(PHONES)]
        for first in range(0, PHONES, 100):
            await asyncio.gather(*(phone.open() for phone in phones[first : first + 100]))
        joined, process = time.monotonic(), psutil.Process(bot.process.pid)
        cpu = cpu_seconds(process)
        for _ in range(BALLOTS):
            totals.clear()
            sent = await _ballot(crowd, phones, chat, rng)
            lost += len(sent) - totals[-1][0]
            # The nth vote is shown by the first tally of n or more.
            shown = (bisect_left(totals, (n, 0.0)) for n in range(1, totals[-1][0] + 1))
            delays += [(totals[at][1] - then) * 1000 for at, then in zip(shown, sent, strict=False)]
        cpu = (cpu_seconds(process) - cpu) / (time.monotonic() - joined)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*map(answer_to, presses))
        memory = process.memory_info().rss / 1e6
    waits = [(each.answered_at - each.sent_at) * 1000 for each in presses if each.answered_at]
    return {
        "audience_join_s": joined - began,
        "audience_votes": len(delays) + lost,
        "audience_votes_lost": lost,
        "vote_tally_p50_ms": statistics.median(delays),
        "vote_tally_p99_ms": statistics.quantiles(delays, n=100)[-1],
        "audience_presses_missed": sum(not each.taken for each in presses),
        "audience_press_p99_ms": statistics.quantiles(waits, n=100)[-1],
        "audience_cpu": cpu,
        "audience_mb": memory,
    }


async def measure() -> dict[str, float]:
    raise_file_limit()
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with mock.patch.dict(os.environ, WEB_PORT=str(port), WEB_HOST="127.0.0.1"):
        async with Chat().running() as chat:
            code = f"import bot.web.audience.twitch as t; t.TWITCH = {chat.url!r}; {MAZEHOST}"
            async with stage(TABLES + 1, code) as bot:
                first, *others = parties(bot, lambda _: ("magicmaze", 4))
                await start_all(others, board="C", cards=10)
                crowd = Audience(bot, first.channel, "magicmaze", 1)
                return await _run(crowd, others, chat, f"http://127.0.0.1:{port}")
