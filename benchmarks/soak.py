"""Survival: both games under every fault, with the bot killed at random moments.

`python -m benchmarks.soak [--stops N] [--seed N] [--postgres]`. The seed fixes the choices, not the
timing.
"""

import asyncio
import contextlib
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

import click

from benchmarks.wire.cluster import Cluster
from benchmarks.wire.model import Interaction
from benchmarks.wire.party import GAMES, Party, answer_to, until
from benchmarks.wire.process import Bot
from benchmarks.wire.server import Wire
from benchmarks.wire.weather import Weather
from bot.clock import stamp_of
from games.grid import Direction
from games.magic_maze import solver
from games.maze_racers.match_state import Phase
from games.maze_racers.scene import Leg
from games.table.apply import apply

_OPTIONS: list[tuple[str, int, dict[str, str | int]]] = [
    ("magicmaze", 4, {"board": "A", "cards": 1, "talk": "silence"}),
    ("magicmaze", 2, {"board": "D", "cards": 1, "talk": "no-planning", "glass": "refill"}),
    ("mazeracers", 2, {"size": 6}),
    ("mazeracers", 3, {"size": 6, "fog": True}),
]
_PLAY = ("move", "step", "tilt", "roll")


class Player:
    """Keeps one channel busy: opens a table, plays it to its end, and opens another."""

    def __init__(self, party: Party, options: dict[str, str | int], rng: Random) -> None:
        self.party, self.options, self.rng = party, options, rng
        self.presses: list[tuple[int, Interaction]] = []
        self.checked: Counter[int] = Counter()
        """How long each table's log was when the bot last stopped."""
        self.finishing = False

    async def play(self) -> None:
        party = self.party
        while not ((table := party.table) and table.ending and self.finishing):
            if table is None or table.ending or party.board() is None:
                await answer_to(party.slash(party.members[0], **self.options))
                await asyncio.sleep(0.2)
            elif choice := self._choose(table):
                await self._press(*choice)
            await asyncio.sleep(0.02 if self.finishing else self.rng.uniform(0.02, 0.15))

    async def _press(self, member: int, verb: str) -> None:
        party, on = self.party, None
        if verb.startswith(("step", "tilt", "roll", "ready")) and not (on := party.board(member)):
            verb = "open"
        # The log knows a press by its member and its millisecond.
        await asyncio.sleep(0.002)
        if on or party.board():
            made = party.press(member, verb, on)
            self.presses.append((party.id, made))
            if self.finishing or not verb.startswith(_PLAY) or self.rng.random() < 0.8:
                await answer_to(made)

    def _choose(self, table: Any) -> tuple[int, str] | None:
        members = self.party.members
        if table.in_lobby:
            absent = [member for member in members if not table.seats_of(member)]
            return (absent[0], "join") if absent else (table.host, "start")
        if table.paused:
            return None if table.ticking else (self.rng.choice(members), "resume")
        seat, verb = (self._maze if self.party.command == "magicmaze" else self._race)(table.game)
        return (table.seats[seat].id, verb) if verb else None

    def _maze(self, state: Any) -> tuple[int, str]:
        if state.game.potion:
            return state.tiles[Direction.NORTH], "pour"
        pawn, direction = solver.solve(state.game).moves[0]
        if not self.finishing and self.rng.random() < 0.15:
            direction = self.rng.choice(list(Direction))
        return state.tiles[direction], f"move:{pawn}:{direction}"

    def _race(self, state: Any) -> tuple[int, str]:
        match, side = state.match, self.rng.randrange(2)
        seat = self.rng.choice(match.teams[side])
        if match.phase is Phase.BUILD and not match.drafts[side].locked:
            if side and not self.finishing and self.rng.random() < 0.6:
                return seat, f"step:{self.rng.choice(list(Direction))}"
            return seat, "ready"
        if match.phase is Phase.RACE and (run := match.runs[side]).leg is not Leg.HOME:
            maze = match.course(side)
            away = maze.distances(maze.finishes if run.leg is Leg.OUT else [maze.start])
            way = min(maze.exits(run.ball), key=lambda way: away[run.ball.step(way)])
            return match.runner(side), f"tilt:{way}" if not maze.walls else f"roll:{way}"
        return seat, {Phase.QUADRANTS: "accept", Phase.RESULT: "next-round"}.get(match.phase, "")

    def check(self, totals: Counter[str]) -> None:
        """With the bot stopped: all that it acknowledged is in its log, and only once."""
        presses, self.presses = self.presses, []
        for table_id in {table_id for table_id, _ in presses}:
            history = self.party.history(table_id)
            made = Counter(
                (action.by.id, action.stamp) for action, _ in history if action and action.by
            )
            twice = [a for a, _ in history if a and a.by and made[a.by.id, a.stamp] > 1]
            assert not twice, f"table {table_id} took a press twice: {twice}"
            this_life = history[max(0, self.checked[table_id] - 1) :]
            self.checked[table_id] = len(history)
            for press in (press for at, press in presses if at == table_id):
                verb = press.custom_id.split(":")[1]
                if press.kind not in (6, 7) or press.followed_up or verb in ("start", "open"):
                    continue
                if (press.member, stamp_of(press.id)) in made:
                    totals["acknowledged and stored"] += 1
                else:
                    assert _out_of_turn(press, this_life), f"{press.custom_id} was lost"
                    totals["out of turn"] += 1

    def check_replay(self) -> int:
        """Every table's log folds to its state. Gives how many were played to their end."""
        sql = "SELECT id, state FROM tables WHERE channel_id = ?"
        finished = 0
        for table_id, state in self.party.bot.query(sql, self.party.channel.id):
            (_, table), *history = self.party.history(table_id)
            for action, _ in history:
                table = apply(GAMES[self.party.command].rules, table, action).table
            assert table == self.party.codec.read_state(state)
            assert table.ending == "finished", f"table {table_id} ended as {table.ending}"
            finished += 1
        return finished


def _out_of_turn(press: Interaction, history: list[Any]) -> bool:
    """Whether the game had moved on, in which case a picture of how it stands is the answer."""
    stamp, verb = stamp_of(press.id), press.custom_id.split(":")[1]
    answered = stamp + 1000 * ((press.answered_at or 0) - press.sent_at)
    earlier = [table for _, table in history if table.now <= stamp][-1:]
    states = earlier + [table for _, table in history if stamp < table.now <= answered]
    if verb == "move":
        return any(not table.running or table.game.game.result for table in states)
    # A Maze Racers press is refused that way for its phase, or on a message from before a restart.
    phases = {"step": Phase.BUILD, "ready": Phase.BUILD, "tilt": Phase.RACE, "roll": Phase.RACE}

    def refuses(table: Any) -> bool:
        match = table.game.match
        if not table.running or match.phase is not phases[verb]:
            return True
        side = match.side_of(seat := table.seats_of(press.member)[0])
        if match.phase is Phase.BUILD:
            return bool(match.drafts[side].locked)
        return match.runner(side) != seat or match.runs[side].leg is Leg.HOME

    return verb in phases and any(map(refuses, states))


async def soak(folder: Path, stops: int, seed: int, cluster: Cluster | None = None) -> Counter[str]:
    """Raises AssertionError at the first thing lost. A PostgreSQL server is crashed too."""
    rng, totals = Random(seed), Counter[str]()
    weather = Weather(0.02, 0.08, faults=0.05, duplicates=0.05, rng=Random(seed))
    async with Wire(weather) as wire:
        guilds = [wire.discord.add_guild(2) for _ in range(2)]
        bot = Bot(wire, folder, DATABASE_URL=cluster.url()) if cluster else Bot(wire, folder)
        channels = [channel for guild in guilds for channel in guild.channels[:2]]
        players = [
            Player(Party(bot, channel, command, size), options, Random(rng.random()))
            for channel, (command, size, options) in zip(channels, _OPTIONS, strict=True)
        ]
        voices, room = (
            [m for player in players[:2] for m in player.party.members],
            guilds[0].channels[-1],
        )
        for member in voices:
            guilds[0].rooms[member] = room.id

        async def live(life: asyncio.Future[Any] | None, *, gently: bool) -> None:
            await bot.start()
            playing = asyncio.gather(*(player.play() for player in players))
            try:
                await asyncio.wait(
                    [life or playing, playing], timeout=600, return_when="FIRST_COMPLETED"
                )
                if playing.done() or life is None:
                    playing.result()
                if life is None:
                    await asyncio.sleep(3)
            finally:
                stopping = asyncio.create_task(bot.stop(gently=gently))
                await asyncio.wait([stopping], timeout=0.3)
                playing.cancel()
                await asyncio.gather(playing, return_exceptions=True)
                status = await stopping
            assert status == 0 or not gently, f"SIGTERM gave exit status {status}"
            # Requests that were in flight still land.
            await asyncio.sleep(0.15)
            totals["SIGTERM" if gently else "kill -9"] += 1
            totals["stops with a voice muted"] += bool(guilds[0].muted)
            totals["stops with a chat muted"] += any(channel.overwrites for channel in channels)
            for player in players:
                player.check(totals)

        async def mischief() -> None:
            for _ in range(2):
                await asyncio.sleep(rng.uniform(0, 1.5) if rng.random() < 0.8 else 3.5)
                if cluster and rng.random() < 0.3:
                    # Not in a thread: the players read the database, and must stand still.
                    cluster.stop(rng.choice(("fast", "immediate")))
                    cluster.start()
                    totals["database restarts"] += 1
                    await asyncio.sleep(2)
                elif rng.random() < 0.15:
                    await wire.gateway.drop()
                elif rng.random() < 0.3:
                    member = rng.choice(voices)
                    wire.discord.set_room(
                        guilds[0], member, None if member in guilds[0].rooms else room.id
                    )

        async def after_connecting() -> None:
            await asyncio.sleep(0)
            await wire.gateway.identified.wait()
            await mischief()

        for _ in range(stops):
            wire.gateway.identified.clear()
            await live(asyncio.create_task(after_connecting()), gently=rng.random() < 0.25)

        weather.faults = 0
        for player in players:
            player.finishing = True
        guilds[0].rooms = dict.fromkeys(voices, room.id)
        await live(None, gently=True)
        await until(lambda: not guilds[0].muted, 1)
        assert not any(channel.overwrites for channel in channels), "an overwrite was left"
        assert bot.query("SELECT * FROM mutes") == []
        assert " ERROR " not in bot.log.replace("ERROR discord.", ""), "the bot logged an error"
        totals["games finished"] = sum(player.check_replay() for player in players)
        totals["gateway resumes"] = wire.gateway.resumes
        return totals + Counter({k: n for k, n in wire.counts.items() if k.startswith("fault")})


@click.command()
@click.option("--stops", type=click.IntRange(1, 2000), default=200, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--postgres", is_flag=True, help="On a throw-away PostgreSQL, which is crashed too.")
def main(stops: int, seed: int, postgres: bool) -> None:
    """Kill the bot again and again, and check that nothing is lost."""
    folder, began = Path(tempfile.mkdtemp(prefix="mazehost-soak-")), time.monotonic()
    click.echo(f"The bot's log and database are in {folder}")
    with Cluster() if postgres else contextlib.nullcontext() as cluster:
        totals = asyncio.run(soak(folder, stops, seed, cluster))
    for name, count in sorted(totals.items()):
        click.echo(f"{name:28}{count:>8,}")
    if not (totals["stops with a voice muted"] and totals["stops with a chat muted"]):
        raise click.ClickException("Too few stops found a mute to prove anything. Raise --stops.")
    click.echo(f"Nothing was lost, in {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main()
