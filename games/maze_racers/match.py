"""A match, phase by phase. Sides are 0 and 1, and each runs the maze that the other built."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random

from games.maze_racers import repair, shapes
from games.maze_racers.draft import Draft, Quadrants, empty_maze
from games.maze_racers.editing import Cursor
from games.maze_racers.maze import Maze, Quadrant
from games.maze_racers.options import Options
from games.maze_racers.run import COUNT, OPEN_WITHIN, Run
from games.maze_racers.scene import Leg

SIDES = (0, 1)
ROUNDS_TO_WIN = 2
AGREE_WITHIN = 60_000
MINUTE = 60_000
CALL_WITHIN = 15 * MINUTE
RACE_LIMIT = 5 * MINUTE
GRACE = 2_000
"""How long the bot waits for a press that was made in time."""
RESULT_SHOWN = 30_000

Teams = tuple[tuple[int, ...], tuple[int, ...]]
"""Each side's seats."""


class Phase(StrEnum):
    QUADRANTS = "quadrants"
    BEFORE_BUILD = "before-build"
    BUILD = "build"
    BEFORE_RACE = "before-race"
    RACE = "race"
    RESULT = "result"


class Why(StrEnum):
    TIME = "time"
    DISTANCE = "distance"
    IMPASSABLE = "impassable"


@dataclass(frozen=True)
class Result:
    winner: int | None
    """None replays the round."""
    why: Why
    tenths: tuple[int | None, ...] = (None, None)
    """Each side's time, if it got home."""
    to_go: tuple[int, ...] = (0, 0)


@dataclass(frozen=True)
class Match:
    options: Options
    teams: Teams
    seed: int
    """All the chance in the match."""
    quadrants: Quadrants
    round: int = 0
    """Counted from 0, replays included."""
    wins: tuple[int, ...] = (0, 0)
    phase: Phase = Phase.QUADRANTS
    since: int = 0
    proposed_at: int = 0
    accepted: tuple[int, ...] = ()
    drafts: tuple[Draft, ...] = ()
    cursors: dict[int, Cursor] = field(default_factory=dict)
    called_at: int | None = None
    runs: tuple[Run, ...] = ()
    result: Result | None = None
    champion: int | None = None
    forfeit: bool = False
    pasted: bool = False
    """A side has pasted a maze, in any round."""

    def side_of(self, seat: int) -> int:
        return int(seat in self.teams[1])

    def course(self, side: int) -> Maze:
        return self.drafts[1 - side].maze

    def runner(self, side: int) -> int:
        """The seat whose leg it is (R11)."""
        team = self.teams[side]
        returning = bool(self.runs) and self.runs[side].leg is not Leg.OUT
        return team[(self.round + returning) % len(team)]

    def time(self, side: int, clock: int) -> int:
        """Milliseconds on the side's clock, the rival's head start included."""
        return min(self.runs[side].elapsed(clock), RACE_LIMIT) + self.options.delay(side)

    @property
    def ready_from(self) -> int:
        return self.since + self.options.minimum * MINUTE

    @property
    def minute_from(self) -> int:
        """When the last minute of building begins, or began (R7)."""
        return self.since + CALL_WITHIN if self.called_at is None else self.called_at


def opening(seed: int, round_: int) -> Quadrants:
    """The bot's own proposal: a random diagonal (R3)."""
    start = Random(f"{seed} quadrants {round_}").choice(list(Quadrant))
    return start, start.opposite


def deadline(match: Match) -> int:
    """When the phase next moves on by itself."""
    match match.phase:
        case Phase.QUADRANTS:
            return match.since + AGREE_WITHIN
        case Phase.BEFORE_BUILD | Phase.BEFORE_RACE:
            return match.since + COUNT
        case Phase.BUILD:
            return match.minute_from + MINUTE
        case Phase.RACE:
            return _race_deadline(match)
        case Phase.RESULT:
            return match.since + RESULT_SHOWN


def advance(match: Match, clock: int) -> Match:
    """Let everything happen that was due by this play time, each dated at its own moment."""
    while match.champion is None and (due := deadline(match)) <= clock:
        match match.phase:
            case Phase.QUADRANTS:
                match = set_up(replace(match, quadrants=opening(match.seed, match.round)), due)
            case Phase.BEFORE_BUILD:
                match = replace(match, phase=Phase.BUILD, since=due)
            case Phase.BUILD:
                match = swap(match, due)
            case Phase.BEFORE_RACE:
                match = replace(match, phase=Phase.RACE, since=due)
            case Phase.RACE if any(run.started is None for run in match.runs):
                match = replace(match, runs=tuple(run.shown(due) for run in match.runs))
            case Phase.RACE:
                match = _judged(match, max(due, *(run.pressed for run in match.runs)))
            case Phase.RESULT:
                match = next_round(match, due)
    return match


def set_up(match: Match, clock: int) -> Match:
    """The quadrants stand: lay out both boards, with the same shape card if there is one (R17)."""
    options = match.options
    maze = empty_maze(options.size, match.quadrants)
    if options.advanced:
        cards = list(shapes.cards(options.size))
        Random(f"{match.seed} shapes").shuffle(cards)
        maze = replace(maze, walls=cards[match.round % len(cards)])
    return replace(
        match,
        phase=Phase.BEFORE_BUILD,
        since=clock,
        drafts=tuple(Draft(maze, match.quadrants, options.budget(s), maze.walls) for s in SIDES),
        cursors={seat: Cursor(maze.start, maze.start) for team in match.teams for seat in team},
    )


def swap(match: Match, clock: int) -> Match:
    """Building is over (R9), and a maze that cannot be run loses (R14)."""
    drafts = tuple(_final(match.drafts[side], match.options, side) for side in SIDES)
    match = replace(match, drafts=drafts, cursors={})
    sound = [side for side in SIDES if drafts[side].maze.passable]
    if len(sound) < len(SIDES):
        return _scored(match, Result(next(iter(sound), None), Why.IMPASSABLE), clock)
    runs = tuple(Run.of(match.course(side), fog=match.options.fog) for side in SIDES)
    return replace(match, phase=Phase.BEFORE_RACE, since=clock, runs=runs)


def resumed(match: Match, clock: int) -> Match:
    """The order in which the mazes come back must decide no more than it did at the start."""
    if match.phase is not Phase.RACE:
        return match
    return replace(match, since=clock, runs=tuple(run.hidden(clock) for run in match.runs))


def next_round(match: Match, clock: int) -> Match:
    number = match.round + 1
    quadrants = opening(match.seed, number)
    return Match(match.options, match.teams, match.seed, quadrants, number, match.wins, since=clock)


def _final(draft: Draft, options: Options, side: int) -> Draft:
    if options.handicaps[side].safety_net and not draft.maze.passable:
        maze = repair.open_fewest(draft.maze, draft.shape)
        draft = replace(draft, maze=maze, opened=draft.maze.walls - maze.walls)
    return replace(draft, locked=True)


def _race_deadline(match: Match) -> int:
    """R13."""
    starts = [run.started - run.banked for run in match.runs if run.started is not None]
    if len(starts) < len(SIDES):
        return match.since + OPEN_WITHIN
    match [side for side in SIDES if match.runs[side].leg is Leg.HOME]:
        case []:
            return max(starts) + RACE_LIMIT + GRACE
        case [first]:
            to_beat = match.time(first, 0) - match.options.delay(1 - first)
            return starts[1 - first] + min(to_beat, RACE_LIMIT) + GRACE
    return match.since


def _judged(match: Match, clock: int) -> Match:
    # Times are compared as they are shown, so that two equal figures are a tie.
    tenths = tuple(
        match.time(side, clock) // 100 if match.runs[side].leg is Leg.HOME else None
        for side in SIDES
    )
    to_go = tuple(match.runs[side].to_go(match.course(side)) for side in SIDES)
    ours, theirs = zip(to_go, (time or 0 for time in tenths), strict=True)
    winner = None if ours == theirs else int(theirs < ours)
    why = Why.DISTANCE if all(to_go) else Why.TIME
    return _scored(match, Result(winner, why, tenths, to_go), clock)


def _scored(match: Match, result: Result, clock: int) -> Match:
    wins = tuple(match.wins[side] + (side == result.winner) for side in SIDES)
    return replace(
        match,
        phase=Phase.RESULT,
        since=clock,
        result=result,
        wins=wins,
        champion=result.winner if max(wins) == ROUNDS_TO_WIN else None,
    )
