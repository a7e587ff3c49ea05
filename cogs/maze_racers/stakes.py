"""What a run of a daily or shelved maze counts for, in words."""

from bot.words import Words
from cogs.maze_racers import wording
from cogs.records.wording import unranked
from cogs.widgets import lines
from games.maze_racers.trial import Trial
from games.records.marks import trial_marks
from games.table.state import Ending, Table


def stakes(words: Words, table: Table[Trial]) -> str | None:
    state, ghost = table.game, table.game.ghost
    if state.course is None:
        return None
    best = words("trial-ghost", time=wording.time(words, ghost.tenths)) if ghost else None
    if table.in_lobby:
        return lines(best, words("trial-practice" if state.retry else "trial-one-try"))
    if table.ending is not Ending.FINISHED or state.run is None:
        return best
    marks, faster = trial_marks(table), ghost and state.run.time // 100 < ghost.tenths
    ranked = words("trial-beat-ghost" if faster else "trial-ranked")
    return lines(best, unranked(words, marks) if marks else ranked)
