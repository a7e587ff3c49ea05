"""Whether a board that can be read is also a game that can be won."""

from collections.abc import Iterator
from random import Random

from games.magic_maze import catalogue, dealing, solver
from games.magic_maze.board import INGREDIENTS, TIME_SPACES, Board, Position
from games.magic_maze.game import begin
from games.magic_maze.missions import Mission
from games.magic_maze.options import Options
from games.magic_maze.solver import Solution, Verdict

PLACINGS = 50
"""Heroes placed at random can land badly, and the dealer then tries again. So does the check."""
POSITIONS = 400_000
"""For all placings together."""
POSITIONS_EACH = 100_000
"""For one mission."""


def problems(board: Board) -> list[str]:
    """What is wrong with the board, each as `key: reason`. Empty for a good one."""
    missions = board.goal.missions if board.goal else catalogue.missions(board.rules)
    wanted = {mission.ingredient for mission in missions if not mission.partner}
    missing = {
        ingredient: mark
        for mark, ingredient in INGREDIENTS.items()
        if ingredient in wanted and not any(board.cells(mark))
    }
    found = list(_strangers(board))
    found += [f"map: there is no {ingredient} ({mark})" for ingredient, mark in missing.items()]
    try:
        found += _unreachable(board, [m for m in missions if m.ingredient not in missing])
    except dealing.NoDeal as error:
        found.append(f"map: {error}")
    if board.goal and begin(dealing.deal(board, Options(), 0), Options()).result:
        found.append("goal: it is met before anyone has moved")
    return found


def _strangers(board: Board) -> Iterator[str]:
    allowed = (*board.rules.heroes, *board.rules.creatures)
    for pawn, _ in board.starts:
        if pawn not in allowed:
            yield f"start.{pawn}: rules {board.rules} have no {pawn}, only {', '.join(allowed)}"


def _unreachable(board: Board, missions: list[Mission]) -> list[str]:
    """What cannot be done from the best placing found."""
    rng = Random(0)
    fixed = len(board.starts) == len(board.pawns)
    left = POSITIONS
    reports = []
    for _ in range(1 if fixed else PLACINGS):
        report = []
        position = dealing.place(board, rng)
        for task, solution in _tasks(board, position, missions):
            left -= solution.positions
            if solution.verdict is Verdict.IMPOSSIBLE:
                report.append(f"{task}: impossible")
            elif solution.verdict is Verdict.GAVE_UP:
                report.append(f"{task}: the solver gave up; the pawns may have too little room")
            if left <= 0 and report:
                break
        else:
            reports.append(report)
        if not report or left <= 0:
            break
    return min(reports, key=len, default=report)


def _tasks(
    board: Board, position: Position, missions: list[Mission]
) -> Iterator[tuple[str, Solution]]:
    for mission in missions:
        yield f"mission '{mission}'", solver.attempt(board, position, mission, POSITIONS_EACH)
    if board.goal and board.goal.flips:
        game = begin(dealing.deal(board, Options(), 0), Options())
        yield "goal.flips", solver.solve(game, POSITIONS_EACH)
    elif board.rules.sandglass and not board.goal:
        for mark in TIME_SPACES:
            yield f"reaching time space {mark}", _any_hero_reaches(board, position, mark)


def _any_hero_reaches(board: Board, position: Position, mark: str) -> Solution:
    cell = next(board.cells(mark))
    verdict, spent = Verdict.IMPOSSIBLE, 0
    for hero in board.rules.heroes:
        solution = solver.reach(board, position, hero, cell, POSITIONS_EACH)
        spent += solution.positions
        if solution.verdict is not Verdict.IMPOSSIBLE:
            verdict = solution.verdict
        if verdict is Verdict.WON:
            break
    return Solution(verdict, positions=spent)
