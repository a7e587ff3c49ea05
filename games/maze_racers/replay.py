"""A finished match or time trial as shots, from its stored states alone, with nothing hidden.

The two runs of a round share one clock, whenever each was made. A head start is on that clock, so
the ball that is home first in the replay is the one that won.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from heapq import merge
from itertools import groupby

from games.maze_racers.looking import course_tray, plain_tray
from games.maze_racers.match_state import SIDES, Match
from games.maze_racers.maze import Maze
from games.maze_racers.rules import State
from games.maze_racers.scene import Banner, Leg, Panel, Scene, Tray, Verdict
from games.maze_racers.track import CELL, Place, Track
from games.maze_racers.trial import Trial
from games.reel import ENDING, Log, Shot, Weight

_OPENING = 1_500
_RESULT = 3_000
_PACE = (60, 260)
"""The least and the most milliseconds that a shot of a race lasts."""

Stage = Callable[[int, Sequence[Place]], Scene]
"""The picture at a moment of the shared clock, with each ball in its place."""


def match_shots(log: Log[State]) -> Iterator[Shot[Scene]]:
    played = ((action, table.game.match) for action, table in log if table.game.match)
    for _, entries in groupby(played, key=lambda entry: entry[1].round):
        tracks: list[Track] = []
        for action, match in entries:
            if match.runs and not tracks:
                tracks = [Track(match.course(side)) for side in SIDES]
            for track, run in zip(tracks, match.runs, strict=False):
                track.note(action, run)
        last = _outcome(match)
        if tracks:
            yield from _race(match, tracks)
        yield Shot(last, _RESULT, Weight.MILESTONE)
    crowned = (replace(one, verdict=_verdict(one.side, match.champion)) for one in last.panels)
    yield Shot(Scene(tuple(crowned), banner=Banner.CHAMPION), ENDING, Weight.MILESTONE)


def trial_shots(log: Log[Trial]) -> Iterator[Shot[Scene]]:
    track = None
    for action, table in log:
        track = track or Track(table.game.maze)
        if table.game.run:
            track.note(action, table.game.run)
    assert track, "a log begins with its table"
    maze, places = track.maze, track.places(0)

    def stage(clock: int, balls: Sequence[Place]) -> Scene:
        return Scene((_runner(0, maze, balls[0], clock),))

    yield from _side_by_side([maze], [places], stage)
    won = replace(_runner(0, maze, places[-1], 0), verdict=Verdict.WON)
    yield Shot(Scene((won,)), ENDING, Weight.MILESTONE)


def _race(match: Match, tracks: list[Track]) -> Iterator[Shot[Scene]]:
    winner = match.result and match.result.winner
    mazes = [track.maze for track in tracks]
    built = [_built(match, 1 - side) for side in SIDES]

    def stage(clock: int, balls: Sequence[Place]) -> Scene:
        return Scene(
            tuple(
                replace(
                    _runner(side, mazes[side], balls[side], clock, built[side]),
                    wins=match.wins[side] - (side == winner),
                    to_win=match.options.wins,
                )
                for side in SIDES
            )
        )

    places = [track.places(match.options.delay(side)) for side, track in enumerate(tracks)]
    return _side_by_side(mazes, places, stage)


def _side_by_side(
    mazes: list[Maze], places: list[list[Place]], stage: Stage
) -> Iterator[Shot[Scene]]:
    """Balls that move at nearly the same moment share a shot, but none moves twice in one."""
    balls = [Place(0, (maze.start,)) for maze in mazes]
    yield Shot(stage(0, balls), _OPENING, Weight.MILESTONE)
    least, most = _PACE
    lanes = ([(side, place) for place in lane] for side, lane in enumerate(places))
    moved: list[int] = []
    since = clock = 0
    for side, place in merge(*lanes, key=lambda step: step[1].at):
        if moved and (side in moved or place.at - since > CELL):
            yield Shot(stage(clock, balls), min(max(place.at - since, least), most))
            moved = []
        since = since if moved else place.at
        balls[side], clock = place, place.at
        moved.append(side)
    if moved:
        yield Shot(stage(clock, balls), most)


def _runner(side: int, maze: Maze, place: Place, clock: int, built: Tray | None = None) -> Panel:
    run = place.run
    tray = built or course_tray(maze, run, 1 - side, fogged=False)
    return Panel(
        side,
        replace(tray, ball=run.ball, trail=run.trail, bump=run.bump),
        leg=run.leg,
        progress=run.progress(maze),
        tenths=(place.at if run.leg is Leg.HOME else clock) // 100,
    )


def _built(match: Match, builder: int) -> Tray:
    if not match.drafts:
        return Tray(match.options.size, match.options.size, builder)
    draft = match.drafts[builder]
    return replace(plain_tray(draft.maze, builder), shape=draft.shape, opened=draft.opened)


def _outcome(match: Match) -> Scene:
    """The mazes that the sides ran or, with no race, those that they built."""
    panels, result = [], match.result
    for side in SIDES:
        if match.runs:
            run = match.runs[side]
            place = Place(0, run.trail, run.leg)
            panel = _runner(side, match.course(side), place, 0, _built(match, 1 - side))
            panel = replace(panel, tenths=result.tenths[side] if result else None)
        elif result and not (maze := match.drafts[side].maze).passable:
            tray = replace(_built(match, side), shaded=frozenset(maze.distances([maze.start])))
            panel = Panel(side, tray, impassable=True)
        else:
            panel = Panel(side, _built(match, side))
        verdict = _verdict(side, result.winner) if result else None
        panels.append(
            replace(panel, wins=match.wins[side], verdict=verdict, to_win=match.options.wins)
        )
    return Scene(tuple(panels))


def _verdict(side: int, winner: int | None) -> Verdict:
    if winner is None:
        return Verdict.TIED
    return Verdict.WON if side == winner else Verdict.LOST
