"""What an ended table amounts to: at most one share for each account that played.

A game's story is read from its log, since a table forgets who has left and how earlier rounds went,
and since the first release kept no note of pauses or pastes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from games.magic_maze import rules as magic_maze
from games.magic_maze.game import Result as MazeResult
from games.maze_racers import rules as racers
from games.maze_racers.editing import Paste
from games.maze_racers.match_state import SIDES, Match, Phase
from games.maze_racers.trial import Trial
from games.records.kinds import MAGIC_MAZE, RACERS, TRIAL, Kind, MazeKind, RaceKind, TrialKind
from games.records.marks import Mark, magic_maze_marks, marked, racers_marks
from games.table.actions import Action, Leave, Pause, Remove, Stop, Verb
from games.table.state import Ending, Member, S, Table

Story: TypeAlias = Sequence[tuple[Action | None, Table[S]]]
"""Actions, each with the table that it left. It ends with the ended table."""

TELLING_VERBS = frozenset({"Pause", "Paste"})
TELLING_FIELDS = frozenset({"zero", "seats", "result", "ending"})
"""A story may leave out any action that is none of those verbs and changes none of these fields."""


@dataclass(frozen=True)
class Share:
    member: Member
    kind: Kind
    won: bool
    tenths: int | None = None
    """The time of a win, or of the side's best run."""
    forfeit: bool = False
    side: int = 0


@dataclass(frozen=True)
class Result:
    game: str
    ended_at: int
    marks: tuple[Mark, ...]
    shares: tuple[Share, ...]
    moves: int | None = None
    """Of a win."""
    stars: int | None = None
    day: int | None = None
    """Of a daily puzzle."""
    sides: tuple[tuple[int, ...], ...] = ()
    """The accounts on each side of a match, at its start."""
    forgotten: frozenset[int] = frozenset()
    """Members who are being erased. The game counts for everyone else, and for the server."""


def of_magic_maze(story: Story[magic_maze.State]) -> Result | None:
    table = story[-1][1]
    game = table.game.game
    if game is None or (table.ending is not Ending.FINISHED and game.options.day is None):
        return None
    # The most at any time, so that leaving just before the end makes no solo record.
    people = max(len(t.seated) - len(t.computers) for _, t in story if not t.in_lobby)
    kind, won = MazeKind.of(game, people), game.result is MazeResult.WON
    time = game.time(table.play_time(table.now))
    tenths, moves = (time // 100, game.moves) if won else (None, None)
    marks = marked({Mark.PAUSE: _did(story, Pause)}, magic_maze_marks(table))
    shares = [Share(member, kind, won, tenths) for member in table.members]
    if game.options.day is not None:
        # Giving up is a try too, or the one ranked try could be rehearsed.
        seen = {m.id: m for _, t in story if not t.in_lobby for m in t.members}
        # Leavers first: the server's totals follow the last share.
        shares[:0] = [Share(m, kind, False) for m in seen.values() if not table.seats_of(m.id)]
    return Result(MAGIC_MAZE, table.now, marks, tuple(shares), moves, game.stars, kind.options.day)


def of_trial(story: Story[Trial]) -> Result | None:
    table = story[-1][1]
    maze, run = table.game.maze, table.game.run
    if table.ending is not Ending.FINISHED or run is None:
        return None
    kind, tenths = TrialKind(maze.width, maze.height, run.rolling), run.time // 100
    marks = marked({Mark.PASTED: True, Mark.PAUSE: table.took_a_break or _did(story, Pause)})
    return Result(
        TRIAL, table.now, marks, tuple(Share(m, kind, True, tenths) for m in table.members)
    )


def of_racers(story: Story[racers.State]) -> Result | None:
    story = [(action, table) for action, table in story if table.game.match]
    if not story:
        return None
    first, (action, last) = story[0][1], story[-1]
    start, end = first.game.match, last.game.match
    assert start
    assert end
    if end.level:
        return None
    conceded = _conceded(action, last, end)
    champion = end.champion if conceded is None else 1 - conceded
    sides = tuple(tuple(m.id for seat in team if (m := first.seats[seat])) for team in start.teams)
    left = {action.by.id for action in _taken(story, Leave) if action.by}
    shares = []
    for member in first.members:
        # By turns, one account is on both sides. It shares the win, and can walk out on nobody.
        own = [side for side in SIDES if member.id in sides[side]]
        side = champion if champion in own and champion is not None else own[0]
        walked_out = member.id in left and len(own) == 1
        if champion is None and not walked_out:
            continue
        options, teams = start.options, start.teams
        sizes = len(teams[side]), len(teams[1 - side])
        kind = RaceKind(options.size, options.advanced, options.fog, *sizes, start.rolling)
        seated = bool(last.seats_of(member.id))
        tenths = min(_times(story, side, len(teams[side])), default=None)
        forfeit = not seated or side == conceded
        shares.append(Share(member, kind, seated and side == champion, tenths, forfeit, side))
    found = {
        Mark.PAUSE: _did(story, Pause),
        Mark.PASTED: _did(story, Paste),
        Mark.REMOVAL: _did(story, Remove),
    }
    marks = marked(found, racers_marks(last))
    return Result(RACERS, last.now, marks, tuple(shares), sides=sides) if shares else None


def _conceded(action: Action | None, table: Table[racers.State], match: Match) -> int | None:
    """The side of a player who stopped the match when behind, or when level and in a race."""
    if table.ending is not Ending.STOPPED or match.options.by_turns:
        return None
    if not (action and action.by and isinstance(action.verb, Stop)):
        return None
    # Anyone may clear a match that has stood paused, and it may be the leader who never came back.
    if not (seats := table.seats_of(action.by.id)) or table.clearable(table.now):
        return None
    side = match.side_of(seats[0])
    lead = match.wins[side] - match.wins[1 - side]
    return side if lead < 0 or (lead == 0 and match.phase is Phase.RACE) else None


def _times(story: Story[racers.State], side: int, runners: int) -> Iterator[int]:
    """The side's times, in the rounds that it ran at full strength."""
    for _, table in story:
        match = table.game.match
        time = match.result.tenths[side] if match and match.result else None
        if match and time is not None and len(match.teams[side]) == runners:
            yield time


def _taken(story: Story[Any], verb: type[Verb]) -> Iterator[Action]:
    for action, table in story:
        # A refused action is logged too if it set off something overdue, but is no sign of life.
        taken = action and action.by and table.active_at >= action.stamp
        if action and taken and isinstance(action.verb, verb):
            yield action


def _did(story: Story[Any], verb: type[Verb]) -> bool:
    return any(_taken(story, verb))
