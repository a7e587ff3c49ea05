"""What the team should do next. Computers and hints all ask here, so they never disagree.

A plan depends on the table and the time alone: not on who asks, on luck or on an earlier plan.
"""

from dataclasses import dataclass

from games.grid import Cell, Direction
from games.magic_maze import timing
from games.magic_maze.board import Board, Position
from games.magic_maze.courses import Course, follow, weigh
from games.magic_maze.game import Game, Result, move
from games.magic_maze.legs import ALLOWANCE, LAST_RESORT, Scout
from games.magic_maze.moves import Stride
from games.magic_maze.pieces import Pawn
from games.magic_maze.routes import Errand, errand_for, spaces, visit
from games.magic_maze.rules import State
from games.magic_maze.search import Press, estimate
from games.magic_maze.trail import Step, trail

_PLAINLY = 0.3
"""The lead in support that shows people to be making for the token before they have to."""
_RESERVE = ALLOWANCE // 3
"""Positions kept back from reading the trail, for choosing among the presses."""


@dataclass(frozen=True)
class Plan:
    game: Game
    clock: int
    scout: Scout
    steps: tuple[Step, ...]
    course: Course
    detours: tuple[Course, ...]
    """Other ways to run the same errand."""
    others: tuple[Course, ...]
    """Other errands, the likeliest first."""
    urgent: bool
    """The sand is running out, and the course is for the token."""
    linger: int
    """How long a flip had better wait, though it would lose nothing."""

    def good(self, presses: list[Press]) -> list[Stride]:
        """Those that advance the course. The pawn that people last pressed comes first."""
        good = self.course.good(self.scout, self.game.position, presses)
        lead, first = self.touched, self.course.leg[0]
        return sorted(good, key=lambda s: (s.pawn is not lead, (s.pawn, s.direction) != first))

    @property
    def touched(self) -> Pawn | None:
        return next((step.stride.pawn for step in reversed(self.steps) if step.by_person), None)

    def flips(self, step: Stride) -> bool:
        return step.pawn.is_hero and step.end == timing.token(self.game)

    def too_early(self, step: Stride) -> int:
        """How long until this move no longer throws sand away."""
        if not self.flips(step):
            return 0
        after = move(self.game, step.pawn, step.direction, self.clock)
        if after.result is Result.WON:
            return 0
        if self.game.deck:
            return timing.until_gain(self.game, self.clock)
        onward = _to_token(self.scout, after.position, timing.token(after))
        travel = min((len(course.leg) for course in onward), default=0)
        return timing.until_enough(self.game, self.clock, travel)


def presses_of(state: State, seats: tuple[int, ...]) -> list[Press]:
    """Every press that these seats may make."""
    pawns = state.game.position if state.game else ()
    return [(pawn, way) for pawn in pawns for way in Direction if state.tiles[way] in seats]


def plan(state: State, computers: tuple[int, ...], clock: int) -> Plan | None:
    """None if the game is over, or no way to go on was found."""
    game = state.game
    if not game or game.result:
        return None
    scout, position, token = Scout(game.board), game.position, timing.token(game)
    steps = trail(state, game, computers)
    courses = _to_missions(scout, game, token) if game.deck else _to_token(scout, position, token)
    if not courses:
        return None
    scout.left = max(scout.left, _RESERVE)
    courses = _pointed(weigh(scout, position, steps, courses), state, clock)
    scout.left = max(scout.left, _RESERVE)
    urgent, linger = False, 0
    if game.deck and token:
        courses, urgent, linger = _mind_sand(scout, game, clock, steps, courses)
    scout.left = max(scout.left, _RESERVE)
    course, detours = follow(scout, position, steps, courses[0], set(presses_of(state, computers)))
    detours += [courses[0]] if course.bars else []
    others = tuple(courses[1:])
    return Plan(game, clock, scout, steps, course, tuple(detours), others, urgent, linger)


def _to_missions(scout: Scout, game: Game, token: Cell | None) -> list[Course]:
    board, position = game.board, game.position
    errands = [errand_for(board, game.deck[0][index]) for index in game.open_missions]
    errands.sort(key=lambda errand: estimate(board, position, errand) or 0)
    for avoid in (token, None) if token else (None,):
        scout.left = max(scout.left, _RESERVE)
        if courses := _courses(scout, position, errands, avoid):
            return courses
    return _last_resort(board, position, errands[0])


def _to_token(scout: Scout, position: Position, token: Cell | None) -> list[Course]:
    if token is None:
        return []
    board, heroes = scout.board, [pawn for pawn in position if pawn.is_hero]
    errands = [visit(board, hero, [token]) for hero in heroes]
    if sitter := next((hero for hero in heroes if position[hero] == token), None):
        # The token arrived under this hero, who has to step off before anyone can step on (K22).
        errands = [visit(board, sitter, [cell for cell in spaces(board) if cell != token])]
    errands.sort(key=lambda errand: estimate(board, position, errand) or 0)
    return _courses(scout, position, errands, None)


def _courses(
    scout: Scout, position: Position, errands: list[Errand], avoid: Cell | None
) -> list[Course]:
    legs = ((errand, scout.leg(position, errand, avoid)) for errand in errands)
    return [Course(errand, leg, avoid) for errand, leg in legs if leg]


def _last_resort(board: Board, position: Position, errand: Errand) -> list[Course]:
    leg = Scout(board).leg(position, errand, None, rough=LAST_RESORT)
    return [Course(errand, leg, None)] if leg else []


def _pointed(courses: list[Course], state: State, clock: int) -> list[Course]:
    """Those first whose hero is pointed at, then those that shift the pawn pointed at."""
    pointer = state.signals.showing(clock).pointer
    if not (pointer and (pawn := pointer.pawn)):
        return courses
    return sorted(courses, key=lambda c: (pawn not in c.errand.heroes, pawn not in dict(c.leg)))


def _mind_sand(
    scout: Scout, game: Game, clock: int, steps: tuple[Step, ...], missions: list[Course]
) -> tuple[list[Course], bool, int]:
    """The courses with the token's in front if it is their turn; `urgent`; and `linger`."""
    rest = timing.moves_left(game, len(missions[0].leg))
    if not timing.running_low(game, clock, rest):
        return missions, False, 0
    position, token = game.position, timing.token(game)
    flips = weigh(scout, position, steps, _to_token(scout, position, token))
    if not flips or rest <= (travel := min(len(course.leg) for course in flips)):
        return missions, False, 0
    scout.left = max(scout.left, _RESERVE)
    then = _to_token(scout, steps[0].before, token) if steps else []
    lately = max(travel, min((len(course.leg) for course in then), default=0))
    if not timing.time_to_go(game, clock, travel, lately):
        led = flips[0].support >= max(course.support for course in missions) + _PLAINLY
        gains = not timing.until_gain(game, clock)
        return [flips[0], *missions] if led and gains else missions, False, 0
    # There is no time to humour a hero who is much farther off than another.
    flips.sort(key=lambda course: len(course.leg) > travel + 4)
    linger = timing.until_best(game, clock, rest)
    if len(flips[0].leg) == 1 and linger > timing.PACE:
        waiting = flips[0].leg[0][0]
        if meanwhile := [course for course in missions if waiting not in dict(course.leg)]:
            return meanwhile, False, linger
    return [*flips, *missions], True, linger
