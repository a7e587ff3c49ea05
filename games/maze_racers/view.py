"""A match as one seat, or the channel, may see it. Mazes come only through `Looking`.

A side's view holds nothing that changes with the rival's presses, short of a call or a new leg,
so that nobody's message is redrawn under their fingers.
"""

from dataclasses import dataclass, field, replace

from games.maze_racers.draft import Quadrants
from games.maze_racers.editing import Cursor
from games.maze_racers.looking import Looking, next_roll_redraw
from games.maze_racers.match import deadline
from games.maze_racers.match_state import SIDES, Match, Phase, RoundResult, Teams
from games.maze_racers.options import Options
from games.maze_racers.rules import State
from games.maze_racers.run import Move
from games.maze_racers.scene import Banner, Leg, Panel, Scene, Tray
from games.table.state import Table

_TICK = 5_000


@dataclass(frozen=True)
class View:
    options: Options
    teams: Teams
    scene: Scene
    seat: int | None = None
    """None for the channel."""
    phase: Phase | None = None
    """None in the lobby."""
    round: int = 0
    wins: tuple[int, ...] = (0, 0)
    quadrants: Quadrants | None = None
    agreed: tuple[int, ...] = ()
    """The sides that have accepted the quadrants, or called ready."""
    until: int | None = None
    """When the phase or the count ends by itself, on the table's clock."""
    ready_from: int | None = None
    """While it is too early to call ready."""
    cursor: Cursor | None = None
    runners: tuple[int, ...] = ()
    legs: tuple[Leg, ...] = ()
    """A side's own is that of its next press, and any other is that of the ball."""
    starts_clock: bool = field(default=False, compare=False)
    """Showing this view starts the seat's clock (R13)."""
    result: RoundResult | None = None
    champion: int | None = None
    forfeit: bool = False
    tick: int = 0
    """Moves the channel's clocks on while nobody presses."""
    turn: int | None = None
    """By turns, the side that has the screen, or is to take it."""
    to_beat: int | None = None
    """By turns, the first runner's time in tenths, if they got home."""
    second: bool = False
    """By turns, whether the other side has just done what this one is to do."""
    move: Move | None = None
    """In words, what the last press did to the side's ball."""

    @property
    def side(self) -> int | None:
        if self.seat is None:
            return None
        return int(self.seat in self.teams[1]) if self.turn is None else self.turn


def view(table: Table[State], now: int, seat: int | None = None) -> Table[View]:
    state, match = table.game, table.game.match
    seat = seat if seat in table.seated else None
    if match is None:
        size = state.options.size
        panels = tuple(Panel(side, Tray(size, size, side)) for side in SIDES)
        return table.showing(View(state.options, state.teams, Scene(panels), seat))
    clock, zero = table.play_time(max(now, table.now)), table.zero or 0
    looking = Looking(match, clock, seat, hidden=table.paused)
    building, racing = match.phase is Phase.BUILD, match.phase is Phase.RACE
    own = None if seat is None else match.side_of(seat)
    until = table.resumes_at
    if table.running and not racing and (due := deadline(match)) is not None:
        until = zero + due
    in_words = seat is not None and (member := table.seats[seat]) is not None and member.in_words
    second = match.options.by_turns and not match.first_turn
    beaten = second and match.runs and match.runs[1 - match.turn].leg is Leg.HOME
    legs = tuple((run if side == own else run.at(clock)).leg for side, run in enumerate(match.runs))
    runners = tuple(map(match.runner, SIDES, legs)) if all(match.teams) else ()
    cursor = match.cursors.get(seat) if seat is not None else None
    last = cursor.last if cursor and in_words else None
    return table.showing(
        View(
            options=match.options,
            teams=match.teams,
            scene=looking.scene(_banner(table, match, clock)),
            seat=seat,
            phase=match.phase,
            round=match.round,
            wins=match.wins,
            quadrants=match.quadrants,
            agreed=tuple(side for side in match.playing if looking.agreed(side)),
            until=until,
            ready_from=zero + match.ready_from if building and clock < match.ready_from else None,
            cursor=cursor and replace(cursor, history=(), in_stroke=False, last=last),
            runners=runners,
            legs=legs,
            starts_clock=(
                racing
                and table.running
                and own is not None
                and seat in runners
                and match.runs[own].started is None
            ),
            result=match.result,
            champion=match.champion,
            forfeit=match.forfeit,
            tick=clock // _TICK if seat is None and _timed(match, clock) else 0,
            turn=match.turn if match.options.by_turns else None,
            to_beat=match.time(1 - match.turn, clock) // 100 if beaten else None,
            second=second,
            move=match.runs[own].last if in_words and own is not None and match.runs else None,
        )
    )


def next_change(match: Match, clock: int) -> int | None:
    """The next play time at which a view changes with no action."""
    moments = (match.ready_from, match.minute_from) if match.phase is Phase.BUILD else ()
    ticks = ((clock // _TICK + 1) * _TICK,) if _timed(match, clock) else ()
    rolls = (next_roll_redraw(run, clock) for run in match.runs)
    return min((each for each in (*moments, *ticks, *rolls) if each and each > clock), default=None)


def _timed(match: Match, clock: int) -> bool:
    return match.phase is Phase.RACE or (match.phase is Phase.BUILD and clock >= match.minute_from)


def _banner(table: Table[State], match: Match, clock: int) -> Banner | None:
    if table.ending:
        return None if match.champion is None else Banner.CHAMPION
    if table.paused:
        return Banner.PAUSED if table.resumes_at is None else Banner.COUNT
    if match.phase in (Phase.BEFORE_BUILD, Phase.BEFORE_RACE):
        return Banner.COUNT
    return Banner.HURRY if match.phase is Phase.BUILD and clock >= match.minute_from else None
