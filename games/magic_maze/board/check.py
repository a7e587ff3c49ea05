"""Whether a board that can be read is also a game that can be won."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from games.magic_maze import catalogue, dealing, solver
from games.magic_maze.board import INGREDIENTS, PATH, TIME_SPACES, Board, Position
from games.magic_maze.board.faults import Fault, Say, Text
from games.magic_maze.game import begin
from games.magic_maze.missions import Mission
from games.magic_maze.options import Options
from games.magic_maze.solver import Solution, Verdict
from games.magic_maze.solver.search import Budget

PLACINGS = 50
"""Heroes placed at random can land badly, and the dealer then tries again. So does the check."""
POSITIONS = 400_000
"""For all placings together."""
POSITIONS_EACH = 100_000
"""For one mission."""


def faults(board: Board, budget: Budget | None = None) -> list[Fault]:
    """Empty for a good board. Given a budget, the solver gives up when that is spent."""
    missions = board.goal.missions if board.goal else catalogue.missions(board.rules)
    wanted = {mission.ingredient for mission in missions if not mission.partner}
    missing = {
        ingredient: mark
        for mark, ingredient in INGREDIENTS.items()
        if ingredient in wanted and not any(board.cells(mark))
    }
    found = list(_strangers(board))
    found += [Fault("map", Say.NO_INGREDIENT(ingredient=i, mark=m)) for i, m in missing.items()]
    possible = [mission for mission in missions if mission.ingredient not in missing]
    found += _crowding(board) or _unreachable(board, possible, budget or Budget(sys.maxsize))
    if board.goal and begin(dealing.deal(board, Options(), 0), Options()).result:
        found.append(Fault("goal", Say.ALREADY_MET()))
    return found


def _strangers(board: Board) -> Iterator[Fault]:
    allowed = (*board.rules.heroes, *board.rules.creatures)
    for pawn, _ in board.starts:
        if pawn not in allowed:
            reason = Say.STRANGER(rules=board.rules, pawn=pawn, choices=", ".join(allowed))
            yield Fault(f"start.{pawn}", reason)


def _crowding(board: Board) -> list[Fault]:
    free = len(set(board.cells(PATH)).difference(cell for _, cell in board.starts))
    homeless = len(board.pawns) - len(board.starts)
    return [Fault("map", Say.NO_ROOM(count=free, heroes=homeless))] if free < homeless else []


def _unreachable(board: Board, missions: list[Mission], budget: Budget) -> list[Fault]:
    """What cannot be done from the best placing found."""
    rng = Random(0)
    fixed = len(board.starts) == len(board.pawns)
    enough = max(budget.left - POSITIONS, 0)
    reports = []
    for _ in range(1 if fixed else PLACINGS):
        report = []
        for task, verdict in _tasks(board, dealing.place(board, rng), missions, budget):
            if verdict is not Verdict.WON:
                say = Say.GAVE_UP if verdict is Verdict.GAVE_UP else Say.IMPOSSIBLE
                report.append(Fault(task, say()))
            if budget.left <= enough and report:
                break
        else:
            reports.append(report)
        if not report or budget.left <= enough:
            break
    return min(reports, key=len, default=report)


def _tasks(
    board: Board, position: Position, missions: list[Mission], budget: Budget
) -> Iterator[tuple[Text, Verdict]]:
    for mission in missions:
        attempt = partial(solver.attempt, board, position, mission)
        yield Say.MISSION(mission=mission), _verdict(attempt, budget)
    if board.goal and board.goal.flips:
        game = begin(dealing.deal(board, Options(), 0), Options())
        yield "goal.flips", _verdict(partial(solver.solve, game), budget)
    elif board.rules.sandglass and not board.goal:
        for mark in TIME_SPACES:
            yield Say.TIME_SPACE(mark=mark), _any_hero_reaches(board, position, mark, budget)


def _any_hero_reaches(board: Board, position: Position, mark: str, budget: Budget) -> Verdict:
    cell = next(board.cells(mark))
    best = Verdict.IMPOSSIBLE
    for hero in board.rules.heroes:
        verdict = _verdict(partial(solver.reach, board, position, hero, cell), budget)
        if verdict is Verdict.WON:
            return verdict
        if verdict is Verdict.GAVE_UP:
            best = verdict
    return best


def _verdict(solve: Callable[[int], Solution], budget: Budget) -> Verdict:
    solution = solve(min(POSITIONS_EACH, budget.left))
    budget.left -= solution.positions
    return solution.verdict
