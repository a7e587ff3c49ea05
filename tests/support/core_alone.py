"""Members who play through the core alone. Run as a module, it plays each game to its end."""

import asyncio
import contextlib
import sys
from pathlib import Path

from bot.core.commands import Caller, Place, carry_out
from bot.core.core import Core
from bot.core.opening import Opening, open_table
from bot.services.records.recorder import Recorder
from bot.specs.magic_maze import commands as magic_maze
from bot.specs.magic_maze.spec import MAGIC_MAZE
from bot.specs.maze_racers import commands as racers
from bot.specs.maze_racers.spec import RACERS, TRIAL
from bot.specs.registry import SPECS
from bot.store.records import RecordStore
from games.magic_maze import rules as forest
from games.magic_maze import solver, verbs
from games.magic_maze.options import Options
from games.maze_racers import options, rules, text, trial
from games.maze_racers.ball import Push
from games.maze_racers.match_state import Phase
from games.maze_racers.run import Shown, Steer
from games.maze_racers.scene import Leg
from games.table.actions import Actor, Join, Timeout

SERVER, ALICE, BOB, CAROL = 10**17, 10**17 + 1, 10**17 + 2, 10**17 + 3


class Players:
    def __init__(self, core):
        self.core = core

    def caller(self, member, *, moderator=False, server=SERVER, **place):
        actor = Actor(member, f"Member {member - SERVER}", moderator)
        return Caller(actor, self.core.clock.now(), Place(server, **place))

    async def do(self, session, member, command, **who):
        await carry_out(self.core, session, self.caller(member, **who), command)

    async def ask(self, session, member, command):
        return await command.run(self.core, session, self.caller(member))

    async def open(self, spec, state, host=ALICE, *guests, **who):
        session = await open_table(self.core, self.caller(host, **who), Opening(spec, state))
        for guest in guests:
            await self.do(session, guest, Join())
        return session

    async def forest(self, host=ALICE, *guests, board="tutorial-1", **state):
        return await self.open(MAGIC_MAZE, forest.State(Options(board), **state), host, *guests)

    async def match(self, host=ALICE, *guests, **chosen):
        return await self.open(RACERS, rules.State(options.Options(6, **chosen)), host, *guests)

    async def wait(self, session, milliseconds=3_100):
        self.core.clock.observe(self.core.clock.now() + milliseconds)
        await session.act(Timeout())

    async def build(self, session):
        for member in session.table.members:
            if session.table.game.match.phase is Phase.QUADRANTS:
                await self.do(session, member.id, rules.Accept())
        await self.wait(session)

    async def run_there_and_back(self, session, maze, run):
        while (now := run()) and now.leg is not Leg.HOME:
            away = maze.distances(maze.finishes if now.leg is Leg.OUT else [maze.start])
            way = min(maze.exits(now.ball), key=lambda way: away[now.ball.step(way)])
            await self.do(session, ALICE, Steer(Push.TILT, way))
            await self.wait(session, 2_000)


@contextlib.asynccontextmanager
async def playing(address, subscriber=id, **limits):
    core = Core(address, SPECS, **limits)
    core.sessions.on_change.add(subscriber)
    await core.database.open()
    await core.restore()
    # The players skip time, which is no frozen machine.
    core.watchdog.check = lambda: None
    try:
        yield Players(core)
    finally:
        await core.close()


async def magic_maze_kids(players):
    session = await players.forest(ALICE, BOB, board="A")
    await players.do(session, ALICE, magic_maze.Start())
    for pawn, way in solver.solve(session.table.game.game).moves:
        holder = session.table.seats[session.table.game.tiles[way]]
        await players.do(session, holder.id, verbs.Move(way, pawn))
    await players.do(session, BOB, verbs.Pour())
    return session


async def maze_racers(players):
    session = await players.match(ALICE, BOB, wins=1)
    await players.do(session, ALICE, racers.Start())
    await players.build(session)
    for member in (ALICE, BOB):
        await players.do(session, member, rules.Ready())
    await players.wait(session)
    for seat in session.table.seated:
        await session.act(Shown(seat, 0, RACERS.view(session.table, 0, seat).game.turn))
    course = session.table.game.match.course(0)
    await players.run_there_and_back(session, course, lambda: session.table.game.match.runs[0])
    await players.wait(session, 10_000)
    return session


async def time_trial(players):
    maze = text.read("+-+-+\n|S  |\n+-+ +\n|F  |\n+-+-+").maze
    session = await players.open(TRIAL, trial.Trial(maze, fog=False))
    await players.do(session, ALICE, trial.Begin())
    await players.wait(session)
    await session.act(Shown(0))
    await players.run_there_and_back(session, maze, lambda: session.table.game.run)
    return session


async def main(address):
    async with playing(address) as players:
        recorder = Recorder(players.core)
        for game in (magic_maze_kids, maze_racers, time_trial):
            session = await game(players)
            print(session.spec.name, session.table.ending, session.channel_id)
        async with recorder.caught_up():
            print(await RecordStore(players.core.database).games(SERVER, ALICE), "records")
    print(sorted({"aiohttp", "discord"} & sys.modules.keys()))


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
