"""Finished games as the bot would have stored them, played with no bot and no clock."""

from collections import deque
from collections.abc import Collection
from itertools import product
from random import Random
from typing import Any

from bot.core.film import pack
from bot.store.codec import Codec
from games.grid import Cell, Direction
from games.magic_maze import catalogue, dealing, solver, verbs
from games.magic_maze import rules as forest
from games.magic_maze.options import Flip, Options
from games.maze_racers import editing, trial
from games.maze_racers import options as racing
from games.maze_racers import rules as racers
from games.maze_racers.ball import ON_BUTTONS, travel
from games.maze_racers.match_state import SIDES, Phase
from games.maze_racers.maze import Maze, Quadrant
from games.maze_racers.run import COUNT, Shown, Steer
from games.table import actions, seating
from games.table.actions import Action, Actor, Verb
from games.table.apply import apply, deadline
from games.table.rules import Rules
from tests.support.scenes import full_maze

PLAYERS = (Actor(1, "Fox"), Actor(2, "Owl"))


class Scribe:
    def __init__(self, name: str, rules: Rules[Any], verbs: Any, state: object) -> None:
        self.name = name
        self.rules = rules
        self.codec: Codec[Any] = Codec(type(state), verbs)
        self.table = seating.open_table(rules, state, PLAYERS[0], language="en", at=0, luck=1)
        self.entries = [self.codec.write_entry(None, None, self.table)]
        self.now = 0

    @property
    def state(self) -> Any:
        return self.table.game

    def act(self, verb: Verb, by: int | None = 0, after: int = 0) -> None:
        """By a player or by the bot, so many milliseconds after the last action."""
        self.now += after
        action = Action(verb, self.now, None if by is None else PLAYERS[by], len(self.entries))
        table = apply(self.rules, self.table, action).table
        if table is not self.table:
            self.entries.append(self.codec.write_entry(action, self.table, table))
            self.table = table

    def time_out(self) -> None:
        due = deadline(self.rules, self.table)
        assert due is not None
        self.act(actions.Timeout(), None, max(0, due - self.now))

    def pages(self) -> list[bytes]:
        return [pack(self.entries[n : n + 200]) for n in range(0, len(self.entries), 200)]


def magic_maze(cards: int, strays: int, pace: int = 900) -> Scribe:
    """Board D: so many random presses, then the solver's way to the win."""
    options, rng = Options(board="D", cards=cards, minutes=10, glass=Flip.REFILL), Random(1)
    scribe = Scribe("magic-maze", forest.MagicMaze(), verbs.VERBS, forest.State(options))
    scribe.act(verbs.Begin(options, dealing.deal(catalogue.board("D"), options, 1)))
    for _ in range(strays):
        pawn = rng.choice(list(scribe.state.game.position))
        scribe.act(verbs.Move(rng.choice(list(Direction)), pawn), after=pace)
    while not scribe.state.game.result:
        for pawn, direction in solver.solve(scribe.state.game).moves:
            scribe.act(verbs.Move(direction, pawn), after=rng.randrange(2 * pace))
    scribe.act(verbs.Pour(), after=pace)
    return scribe


def steering(maze: Maze, origin: Cell, targets: Collection[Cell]) -> list[Steer]:
    """The fewest presses from here to a target."""
    queue, seen = deque([(origin, list[Steer]())]), {origin}
    while (step := queue.popleft())[0] not in targets:
        for push, way in product(ON_BUTTONS, Direction):
            if (path := travel(maze, step[0], push, way, targets)) and path[-1] not in seen:
                seen.add(path[-1])
                queue.append((path[-1], [*step[1], Steer(push, way)]))
    return step[1]


def lap(maze: Maze, strays: int = 0, seed: int = 1) -> list[Steer]:
    """So many random presses short of the finish, then there and back."""
    rng, ball, presses = Random(seed), maze.start, list[Steer]()
    while len(presses) < strays:
        steer = Steer(rng.choice(ON_BUTTONS), rng.choice(list(Direction)))
        end = (ball, *travel(maze, ball, steer.push, steer.direction, maze.finishes))[-1]
        if end not in maze.finishes:
            ball = end
            presses.append(steer)
    (finish,) = maze.finishes
    return presses + steering(maze, ball, maze.finishes) + steering(maze, finish, {maze.start})


def open_match(**options: Any) -> Scribe:
    state = racers.State(racing.Options(paste=True, **options))
    scribe = Scribe("maze-racers", racers.MazeRacers(), racers.VERBS, state)
    scribe.act(actions.Join(), 1)
    scribe.act(racers.Begin())
    return scribe


def build(scribe: Scribe, mazes: list[Maze], doodles: int = 0) -> None:
    """From agreeing the quadrants to the swap. The sides doodle, and then paste these mazes."""
    rng = Random(doodles)
    if scribe.state.match.phase is Phase.RESULT:
        scribe.act(racers.NextRound(), after=5_000)
    scribe.act(racers.Propose((Quadrant.NORTH_WEST, Quadrant.SOUTH_EAST)))
    scribe.act(racers.Accept(), 1)
    scribe.time_out()
    for count in range(doodles):
        scribe.act(editing.Step(rng.choice(list(Direction))), count % 2, 100)
    for side in SIDES:
        scribe.act(editing.Paste(mazes[side]), side)
        scribe.act(racers.Ready(anyway=True), side)


def race(scribe: Scribe, laps: list[list[Steer]], paces: tuple[int, int], late: int = 0) -> None:
    """Each side presses at its own pace. The second sees its maze so many milliseconds late."""
    scribe.time_out()
    began, round_ = scribe.now, scribe.state.match.round
    plan: list[tuple[int, int | None, Verb]] = []
    for side in SIDES:
        plan.append((late * side, None, Shown(side, round_)))
        plan += [(late * side + paces[side] * n, side, s) for n, s in enumerate(laps[side], 1)]
    for at, by, verb in sorted(plan, key=lambda step: step[0]):
        scribe.act(verb, by, began + at - scribe.now)
    while scribe.state.match.phase is Phase.RACE:
        scribe.time_out()


def match(ties: int, strays: int, doodles: int, pace: int) -> Scribe:
    """On 10 by 10: so many tied rounds, then three that are won."""
    scribe = open_match()
    for number, winner in enumerate((*[None] * ties, 0, 1, 0)):
        maze = full_maze(number)
        mazes = [maze, maze if winner is None else full_maze(100 + number)]
        build(scribe, mazes, doodles)
        laps = [lap(mazes[1 - side], strays, side) for side in SIDES]
        if winner is None:
            race(scribe, [laps[0], laps[0]], (pace, pace))
        else:
            slow = pace * len(laps[winner]) // len(laps[1 - winner]) * 11 // 10
            race(scribe, laps, (slow, pace) if winner else (pace, slow))
    return scribe


def time_trial(maze: Maze, presses: list[Steer]) -> Scribe:
    scribe = Scribe("maze-trial", trial.TimeTrial(), trial.VERBS, trial.Trial(maze))
    scribe.act(trial.Begin())
    scribe.act(Shown(0), None, COUNT)
    steer_alone(scribe, presses)
    return scribe


def steer_alone(scribe: Scribe, presses: list[Steer]) -> None:
    """Each press comes 0.7 s after the ball has stopped."""
    for steer in presses:
        scribe.act(steer, after=700)
        scribe.act(actions.Timeout(), None, scribe.state.run.lag)


def straying_trial(side: int, strays: int) -> Scribe:
    maze = full_maze(1, side, side)
    return time_trial(maze, lap(maze, strays))
