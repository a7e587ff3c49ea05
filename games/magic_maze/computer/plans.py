"""What the team should do next. Computers and hints all ask here, so they never disagree.

A plan depends on the table and the time alone: not on who asks, on luck or on an earlier plan.
"""

from dataclasses import dataclass, replace

from games.grid import Cell, Direction
from games.magic_maze.board import Board, Position
from games.magic_maze.computer import timing
from games.magic_maze.computer.courses import Course, follow, weigh
from games.magic_maze.computer.legs import LAST_RESORT, Scout
from games.magic_maze.game import Game, Result, move
from games.magic_maze.moves import Stride
from games.magic_maze.pieces import Pawn
from games.magic_maze.rules import State
from games.magic_maze.solver.routes import Errand, errand_for, token_errands
from games.magic_maze.solver.search import Press, estimate
from games.magic_maze.trail import Step, trail

_PLAINLY = 0.3
"""The lead in support that shows people to be making for the token before they have to."""
_FARTHER = 6


@dataclass(frozen=True)
class Plan:
    game: Game
    clock: int
    scout: Scout
    steps: tuple[Step, ...]
    course: Course
    detours: tuple[Course, ...]
    """Other ways to run the same errand."""
    pointed: Pawn | None
    others: tuple[Course, ...]
    """Other errands, the likeliest first."""
    urgent: bool
    """The sand is running out, and the course is for the token."""
    linger: int
    """How long a flip had better wait, though it would lose nothing."""

    def good(self, presses: list[Press]) -> list[Stride]:
        """Those that advance the course. The pawn that people have in mind comes first."""
        good = self.course.good(self.scout, self.game.position, presses)
        lead, first = self.touched, self.course.leg[0]
        return sorted(good, key=lambda s: (s.pawn is not lead, (s.pawn, s.direction) != first))

    @property
    def touched(self) -> Pawn | None:
        """The pawn that people have in mind."""
        pressed = (step.stride.pawn for step in reversed(self.steps) if step.by_person)
        return self.pointed or next(pressed, None)

    @property
    def aimless(self) -> int:
        """People's presses since the computers' last that were of no use to the course."""
        count = 0
        for step, served in zip(reversed(self.steps), reversed(self.course.served), strict=False):
            if not step.by_person:
                break
            count += not served
        return count

    @property
    def poised(self) -> bool:
        """A hero stands ready to flip the glass, and must be left there."""
        return len(self.course.leg) == 1 if self.urgent else self.linger > 0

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
    courses = _aims(scout, game)
    if not courses:
        return None
    scout.top_up()
    courses = weigh(scout, position, steps, courses)
    pointer = state.signals.showing(clock).pointer
    if pointed := pointer.pawn if pointer else None:
        courses.sort(key=lambda c: (pointed not in c.errand.heroes, pointed not in c.cast))
    scout.top_up()
    urgent, linger = False, 0
    if game.deck and token:
        courses, urgent, linger = _mind_sand(scout, game, clock, steps, courses)
    scout.top_up()
    course, detours = follow(scout, position, steps, courses[0], set(presses_of(state, computers)))
    detours += [courses[0]] if course.bars else []
    others = tuple(courses[1:])
    scout.top_up()
    return Plan(game, clock, scout, steps, course, tuple(detours), pointed, others, urgent, linger)


def _aims(scout: Scout, game: Game) -> list[Course]:
    """A course for each thing that would bring the win nearer."""
    board, position, token = game.board, game.position, timing.token(game)
    if game.deck:
        errands = [errand_for(board, game.deck[0][index]) for index in game.open_missions]
    else:
        errands = token_errands(board, position, token)
    errands = _nearest_first(board, position, errands)
    for avoid in (token, None) if token and game.deck else (None,):
        scout.top_up()
        if courses := _courses(scout, position, errands, avoid):
            return courses
    leg = Scout(board).leg(position, errands[0], None, rough=LAST_RESORT) if errands else None
    return [Course(errands[0], leg, None)] if leg else []


def _to_token(scout: Scout, position: Position, token: Cell | None) -> list[Course]:
    errands = token_errands(scout.board, position, token)
    courses = _courses(scout, position, _nearest_first(scout.board, position, errands), None)
    return [replace(course, for_token=True) for course in courses]


def _nearest_first(board: Board, position: Position, errands: list[Errand]) -> list[Errand]:
    """Less those that have no way at all."""
    far = {errand: estimate(board, position, errand) for errand in errands}
    return sorted((e for e in far if far[e] is not None), key=lambda errand: far[errand] or 0)


def _courses(
    scout: Scout, position: Position, errands: list[Errand], avoid: Cell | None
) -> list[Course]:
    legs = ((errand, scout.leg(position, errand, avoid)) for errand in errands)
    return [Course(errand, leg, avoid) for errand, leg in legs if leg]


def _mind_sand(
    scout: Scout, game: Game, clock: int, steps: tuple[Step, ...], missions: list[Course]
) -> tuple[list[Course], bool, int]:
    """The courses with the token's among them as the sand requires; `urgent`; and `linger`."""
    rest = timing.moves_left(game, len(missions[0].leg))
    needed, low = timing.flip_needed(game, clock, rest), timing.looks_low(game, clock)
    position, token = game.position, timing.token(game)
    flips = _to_token(scout, position, token) if needed or low else []
    if not flips:
        return missions, False, 0
    travel = min(len(course.leg) for course in flips)
    then = _to_token(scout, steps[0].before, token) if steps and not low else []
    lately = max(travel, min((len(course.leg) for course in then), default=0))
    # There is no time to humour a hero who is much farther off than another.
    flips = weigh(scout, position, steps, [c for c in flips if len(c.leg) <= travel + _FARTHER])
    if not (needed and travel < rest and timing.time_to_go(game, clock, travel, lately)):
        led = flips[0].support >= max(course.support for course in missions) + _PLAINLY
        if led and not timing.until_gain(game, clock):
            return [flips[0], *missions], False, 0
        return [*missions, *flips] if low else missions, False, 0
    linger = timing.until_best(game, clock, rest)
    if len(flips[0].leg) == 1 and linger > timing.PACE:
        waiting = flips[0].leg[0][0]
        meanwhile = [course for course in missions if waiting not in course.cast]
        if meanwhile:
            return meanwhile, False, linger
    return [*flips, *missions], True, linger
