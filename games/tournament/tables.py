"""From a match of the bracket to an ordinary Maze Racers table, and back to a result."""

from collections.abc import Container
from dataclasses import replace

from games.maze_racers.match import opening
from games.maze_racers.match_state import Match
from games.maze_racers.rules import State
from games.maze_racers.run import ROLLING
from games.table.state import Ending, Member, Table
from games.tournament.actions import Finished, Lost, Report
from games.tournament.state import Bout, Tournament, Verdict

_NO_HOST = 0
_TEAMS = ((0,), (1,))


def table_for(
    state: Tournament, bout: Bout, event: int, at: int, luck: int, in_words: Container[int] = ()
) -> Table[State]:
    """It has no lobby: the match has begun."""
    one, other = (seed or 0 for seed in bout.seeds)
    options, played = state.settings.options(favoured=int(other < one)), sum(bout.wins)
    match = Match(options, _TEAMS, luck, opening(luck, played), played, bout.wins, rolling=ROLLING)
    match = replace(match, on_pages=(0, 1) if options.touch else ())
    members = (
        Member(e.id, e.name, language=e.language, in_words=e.id in in_words)
        for e in state.players(bout)
        if e
    )
    return Table(
        State(options, _TEAMS, match),
        state.settings.language,
        _NO_HOST,
        (*members, None, None),
        now=at,
        active_at=at,
        zero=at,
        event=event,
        movers=(),
    )


def score(table: Table[State]) -> tuple[int, int]:
    one, other = table.game.match.wins if table.game.match else (0, 0)
    return one, other


def outcome(bout: Bout, table: Table[State]) -> Report:
    """What an ended table amounts to."""
    match, which = table.game.match, (bout.number, bout.attempt)
    if match and match.champion is not None:
        played = Verdict.LEVEL if match.level else Verdict.PLAYED
        verdict = Verdict.CONCEDED if match.forfeit else played
        return Finished(*which, score(table), verdict, match.champion)
    if table.ending is Ending.IDLE and table.paused_at is None:
        return Finished(*which, score(table), Verdict.NO_SHOW, None)
    return Lost(*which)
