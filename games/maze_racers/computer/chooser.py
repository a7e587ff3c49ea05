"""What a computer does at any moment of a match.

It remembers nothing. Each press is due at a play time that follows from the state and the match's
seed, so a pause, a restart or an extra look changes neither the press nor its time.
"""

from dataclasses import dataclass
from random import Random

from games.maze_racers.computer import builder, plan
from games.maze_racers.computer.levels import LEVELS
from games.maze_racers.computer.runner import next_press
from games.maze_racers.draft import Draft
from games.maze_racers.looking import course_tray
from games.maze_racers.match_state import Match, Phase
from games.maze_racers.options import Skill
from games.maze_racers.rules import Accept, Ready
from games.maze_racers.scene import Leg
from games.table.computer import Choice

_SECOND_THOUGHTS = 8_000
"""A proposal takes two menus, so its author gets time for the other one."""
_BETWEEN_WALLS = 5_000
_LAST_LOOK = 2_000


@dataclass(frozen=True)
class Design:
    """A choice that takes long to make: call it, away from the event loop."""

    draft: Draft
    skill: Skill
    seed: str

    def __call__(self) -> Choice:
        return Choice(plan.Sketch(builder.build(self.draft, self.skill, self.seed)))


def choose(match: Match, seat: int, clock: int) -> Choice | Design:
    side = match.side_of(seat)
    if match.phase is Phase.RACE:
        return _race(match, side, clock) if seat == match.runner(side) else Choice()
    team = match.teams[side]
    # A person decides for their side, and of two computers the first does.
    if seat != team[0] or not all(each in match.computers for each in team):
        return Choice()
    if match.phase is Phase.QUADRANTS and side not in match.accepted:
        due = match.proposed_at + _SECOND_THOUGHTS if match.proposed_at else 0
        return Choice(Accept(), fragile=True) if clock >= due else Choice(wait=due - clock)
    if match.phase is Phase.BUILD and not match.drafts[side].locked:
        return _build(match, side, clock)
    return Choice()


def _build(match: Match, side: int, clock: int) -> Choice | Design:
    draft, skill = match.drafts[side], match.options.skill
    if side not in match.plans:
        return Design(draft, skill, f"{match.seed} maze {match.round} {side}")
    level = LEVELS[skill]
    laid, total = (len(maze.walls - draft.shape) for maze in (draft.maze, match.plans[side]))
    if laid < total:
        if clock >= match.minute_from:
            return Choice(plan.Lay(total), _LAST_LOOK)
        spent = (clock - match.since) // _BETWEEN_WALLS * _BETWEEN_WALLS
        if (count := min(total, total * spent // level.building)) > laid:
            return Choice(plan.Lay(count))
        return Choice(wait=match.since + spent + _BETWEEN_WALLS - clock)
    due = min(max(match.since + level.patience, match.ready_from), match.minute_from)
    return Choice(Ready()) if clock >= due else Choice(wait=due - clock)


def _race(match: Match, side: int, clock: int) -> Choice:
    run, level = match.runs[side], LEVELS[match.options.skill]
    if run.leg is Leg.HOME or run.started is None or run.elapsed(clock) >= match.options.race_limit:
        return Choice()
    tray = course_tray(match.course(side), run, 1 - side, fogged=True)
    rng = Random(f"{match.seed} run {match.round} {side} {run.presses}")
    steer, pause = next_press(tray, run.leg, level, rng)
    due = pause + (run.pressed if run.presses else run.zero + level.study)
    return Choice(steer) if clock >= due else Choice(wait=due - clock)
