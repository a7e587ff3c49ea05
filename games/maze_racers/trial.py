"""A time trial: one runner, any maze, there and back against the clock."""

from dataclasses import dataclass, field, replace

from games.maze_racers.ghost import Ghost
from games.maze_racers.looking import course_tray, rolling_tray, runners_leg
from games.maze_racers.maze import Maze
from games.maze_racers.refusals import RacersRefusal
from games.maze_racers.run import COUNT, OPEN_WITHIN, ROLLING, Move, Run, Shown, Steer
from games.maze_racers.scene import Banner, Leg, Panel, Scene, Tray, Verdict
from games.maze_racers.text import Ends
from games.table.actions import Start, Verb
from games.table.refusals import require
from games.table.rules import Rules, Turn
from games.table.state import Table

LARGEST = 16


@dataclass(frozen=True)
class Begin(Start):
    retry: bool = False


VERBS = (Begin, Steer, Shown)


@dataclass(frozen=True)
class Course:
    """A maze that everyone runs once for rank."""

    number: int
    """A day, or the id of a shelved maze."""
    daily: bool = False
    name: str = ""
    id: int = 0
    """Of the member who named it. Its name goes when they are erased."""


@dataclass(frozen=True)
class Trial:
    maze: Maze
    fog: bool = False
    run: Run | None = None
    """None until the count of three is over."""
    since: int = COUNT
    """When the maze was last due to appear."""
    rolling: int = 0
    """Milliseconds a cell (R12). A trial keeps the figure that it began with."""
    ends: Ends = Ends.MARKS
    fresh: bool = False
    """Whether the computer built it for this run."""
    course: Course | None = None
    retry: bool = False
    """The runner has seen this course before."""
    ghost: Ghost | None = None


class TimeTrial(Rules[Trial]):
    seats = 1
    shared_screens = False
    count_in = COUNT

    def reseat(self, state: Trial, seated: tuple[int, ...], luck: int) -> Trial:
        return state

    def apply(self, state: Trial, verb: Verb, turn: Turn) -> Trial:
        if isinstance(verb, Begin):
            return replace(state, rolling=ROLLING, retry=verb.retry)
        require(state.run is not None and turn.pressed >= COUNT, RacersRefusal.NOT_NOW)
        match verb:
            case Shown() if state.run:
                return replace(state, run=state.run.shown(max(turn.pressed, state.since)))
            case Steer() if state.run:
                run = state.run.steered(state.maze, verb, turn.pressed)
                return self.catch_up(replace(state, run=run), turn.clock)
        raise TypeError(f"unknown verb {verb!r}")

    def deadline(self, state: Trial) -> int | None:
        if state.run is None:
            return COUNT
        if state.run.leg is Leg.HOME and state.run.lag:
            return state.run.stops_at
        return state.since + OPEN_WITHIN if state.run.started is None else None

    def catch_up(self, state: Trial, clock: int) -> Trial:
        while (due := self.deadline(state)) is not None and due <= clock:
            if state.run is None:
                run = Run.of(state.maze, fog=state.fog, rolling=state.rolling)
            elif state.run.leg is Leg.HOME:
                run = replace(state.run, pressed=due, lag=0)
            else:
                run = state.run.shown(due)
            state = replace(state, run=run)
        return state

    def resumed(self, state: Trial, clock: int) -> Trial:
        return replace(state, run=state.run.hidden(clock), since=clock) if state.run else state

    def finished(self, state: Trial) -> bool:
        return state.run is not None and state.run.leg is Leg.HOME and not state.run.lag


@dataclass(frozen=True)
class TrialView:
    scene: Scene
    fog: bool
    until: int | None = None
    """When the count of three ends, on the table's clock."""
    presses: int = 0
    starts_clock: bool = field(default=False, compare=False)
    move: Move | None = None
    ends: Ends = Ends.MARKS


def view(table: Table[Trial], now: int) -> Table[TrialView]:
    maze, run, fog = table.game.maze, table.game.run, table.game.fog
    lid = Panel(0, Tray(maze.width, maze.height, covered=True))
    if table.paused:
        banner = Banner.PAUSED if table.resumes_at is None else Banner.COUNT
        return table.showing(TrialView(Scene((lid,), banner=banner), fog, table.resumes_at))
    if run is None:
        until = table.zero + COUNT if table.running and table.zero is not None else None
        scene = Scene((lid,), banner=Banner.COUNT if until else None)
        return table.showing(TrialView(scene, fog, until, ends=table.game.ends))
    clock = table.play_time(max(now, table.now))
    leg = runners_leg(run, clock)
    home = leg is Leg.HOME
    tray = course_tray(maze, run, 1, fogged=False) if home else rolling_tray(maze, run, 1, clock)
    ghost = table.game.ghost
    panel = Panel(
        0,
        replace(tray, ghost=ghost.onward(run.elapsed(clock))) if ghost else tray,
        leg=leg,
        tenths=run.elapsed(clock) // 100,
        verdict=Verdict.WON if home else None,
    )
    starts = table.running and run.started is None
    return table.showing(TrialView(Scene((panel,)), fog, None, run.presses, starts, run.last))
