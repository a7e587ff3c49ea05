"""Scripted players, each of which keeps one channel busy and checks what became of its presses."""

import asyncio
from collections import Counter
from random import Random
from typing import Any

from bot.store.ids import stamp_of
from games.grid import Direction
from games.magic_maze import solver
from games.magic_maze.computer import hints
from games.maze_racers.match_state import Phase
from games.maze_racers.scene import Leg
from games.table.apply import apply
from tests.support.wire.model import Interaction
from tests.support.wire.party import GAMES, Party, answer_to

_PLAY = ("move", "step", "tilt", "roll")


class Player:
    """Opens a table, plays it to its end, and opens another."""

    def __init__(self, party: Party, options: dict[str, str | int], rng: Random) -> None:
        self.party, self.options, self.rng = party, options, rng
        self.presses: list[tuple[int, Interaction]] = []
        self.checked: Counter[int] = Counter()
        """How long each table's log was when the bot last stopped."""
        self.finishing = False

    async def play(self) -> None:
        party = self.party
        while not ((table := party.table) and table.ending == "finished" and self.finishing):
            if table is None or table.ending or party.board() is None:
                if not party.channel.locked:
                    await answer_to(party.slash(party.members[0], **self.options))
                await asyncio.sleep(0.2)
            else:
                await self.take_turn(table)

    async def take_turn(self, table: Any) -> None:
        if choice := self._choose(table):
            await self._press(*choice)
        await asyncio.sleep(0.02 if self.finishing else self.rng.uniform(0.02, 0.15))

    async def _press(self, member: int, verb: str) -> None:
        party, on = self.party, None
        if verb.startswith(("step", "tilt", "roll", "ready")) and not (on := party.board(member)):
            verb = "open"
        # The log knows a press by its member and its millisecond.
        await asyncio.sleep(0.002)
        if on or (party.board() and not party.channel.locked):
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
        seat, verb = (self._maze if self.party.command == "magicmaze" else self._race)(table)
        return (table.seats[seat].id, verb) if verb else None

    def _maze(self, table: Any) -> tuple[int, str]:
        state = table.game
        if state.game.potion:
            return state.tiles[Direction.NORTH], "pour"
        pawn, direction = solver.solve(state.game).moves[0]
        if not self.finishing and self.rng.random() < 0.15:
            direction = self.rng.choice(list(Direction))
        return state.tiles[direction], f"move:{pawn}:{direction}"

    def _race(self, table: Any) -> tuple[int, str]:
        match, side = table.game.match, self.rng.randrange(2)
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
                if not press.taken or verb in ("start", "open"):
                    continue
                if (press.member, stamp_of(press.id)) in made:
                    totals["acknowledged and stored"] += 1
                else:
                    assert _out_of_turn(press, this_life), f"{press.custom_id} was lost"
                    totals["out of turn"] += 1

    def check_replay(self) -> int:
        """Every table's log folds to its state. Gives how many were played to their end."""
        finished = 0
        for table_id, state in self._stored():
            (_, table), *history = self.party.history(table_id)
            for action, _ in history:
                table = apply(GAMES[self.party.command].rules, table, action).table
            assert table == self.party.codec.read_state(state)
            # A table that Discord refuses to show is closed, if nobody has moved at it.
            moved = table.movers or GAMES[self.party.command].rules.moves(table.game)
            assert table.ending == "finished" or not moved, f"{table_id} was {table.ending}"
            finished += table.ending == "finished"
        return finished

    def _stored(self) -> list[Any]:
        sql = "SELECT id, state FROM tables WHERE channel_id = ?"
        return self.party.bot.query(sql, self.party.channel.id)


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


class WithComputer(Player):
    """One member and a computer teammate."""

    def _choose(self, table: Any) -> tuple[int, str] | None:
        if table.in_lobby and not table.computers:
            return table.host, "computer:add"
        return super()._choose(table)

    def _maze(self, table: Any) -> tuple[int, str]:
        state = table.game
        if state.game.potion:
            return 0, "pour"
        step = hints.next_move(state, table.play_time(table.now), table.computers)
        return 0, f"move:{step[0]}:{step[1]}" if step and state.tiles[step[1]] == 0 else ""


class Crowd(Player):
    """A member for each direction. A crowd's presses are not stored, only its moves."""

    def _choose(self, table: Any) -> tuple[int, str] | None:
        if table.in_lobby or table.paused:
            return None if table.ticking else (table.host, "start" if table.in_lobby else "resume")
        if table.game.game.potion:
            return table.host, "pour"
        pawn, direction = solver.solve(table.game.game).moves[0]
        return self.party.members[list(Direction).index(direction)], f"move:{pawn}:{direction}"

    def check(self, totals: Counter[str]) -> None:
        totals["crowd presses"] += len(self.presses)
        self.presses = []
