"""Tracks whether the players' moves follow the route to one errand, and how far it still is.

A press *serves* an errand if it leaves fewer presses to go. Making a course's next press shortens
it and raises its support, so the best course stays the best until somebody does something else.
"""

from dataclasses import dataclass, replace

from games.grid import Cell
from games.magic_maze.board import Position
from games.magic_maze.computer.legs import Leg, Scout
from games.magic_maze.moves import Stride, Way, stride, walk
from games.magic_maze.pieces import Pawn
from games.magic_maze.solver.routes import Errand
from games.magic_maze.solver.search import Bar, Press
from games.magic_maze.trail import Step, undoes

_PERSON, _COMPUTER = 0.5, 0.2
"""How much of an errand's support a press replaces. People lead, so theirs count for more."""
_RIGHT_HERO = 0.4
"""What a person's press is worth if it is of the errand's hero but brings it no nearer."""
_CONVICTION = 24
"""Full support outweighs this many more presses to go."""
_LOOK_BACK = 8


@dataclass(frozen=True)
class Course:
    errand: Errand
    leg: Leg
    avoid: Cell | None
    """The time token, unless it is the aim or there is no way round it."""
    for_token: bool = False
    served: tuple[bool, ...] = ()
    """For each of the trail's last steps."""
    support: float = 0
    """From 0 to 1."""
    bars: tuple[Bar, ...] = ()
    """The players' moves that the leg does not take back."""

    @property
    def rank(self) -> float:
        return len(self.leg) - _CONVICTION * self.support

    @property
    def cast(self) -> tuple[Pawn, ...]:
        """The errand's heroes, then the pawns that make way for them."""
        return (*self.errand.heroes, *(pawn for pawn, _ in self.leg))

    def good(self, scout: Scout, position: Position, presses: list[Press]) -> list[Stride]:
        """Those of these presses that leave one fewer to go."""
        cast = self.cast
        strides = [stride(scout.board, position, *press) for press in presses if press[0] in cast]
        return [
            step
            for step in strides
            if (step.pawn, step.direction) == self.leg[0] or self.allows(scout, position, step, -1)
        ]

    def allows(self, scout: Scout, position: Position, step: Stride, more: int) -> bool:
        """Whether this move leaves at most so many more presses to go."""
        if step.way is Way.BUMP or (step.pawn, step.start, step.end) in self.bars:
            return False
        if step.pawn.is_hero and step.end == self.avoid:
            return False
        after = {**position, step.pawn: step.end}
        return scout.fits(after, self.errand, self.avoid, self.bars, len(self.leg) + more)


def weigh(
    scout: Scout, position: Position, steps: tuple[Step, ...], courses: list[Course]
) -> list[Course]:
    """The courses with what the trail says of each, the likeliest first."""
    past: list[list[Leg | None]] = []
    # Newest first, so that it is the oldest presses that a spent allowance leaves out.
    for step in reversed(steps[-_LOOK_BACK:]):
        legs = [scout.leg(step.before, course.errand, course.avoid) for course in courses]
        if scout.left <= 0:
            break
        past.insert(0, legs)
    steps = steps[len(steps) - len(past) :]
    courses = [
        _traced(course, steps, [legs[index] for legs in past])
        for index, course in enumerate(courses)
    ]
    slips = _slips(steps, courses)
    courses = [replace(course, support=_support(course, steps, slips)) for course in courses]
    return sorted(courses, key=lambda course: course.rank)


def follow(
    scout: Scout, position: Position, steps: tuple[Step, ...], course: Course, undoers: set[Press]
) -> tuple[Course, list[Course]]:
    """The course by the way that the players have taken, if they seem to mean it.

    Also the ways that they have begun but that are too long to believe in yet. `undoers` are the
    presses that only a computer can make: a person who cannot take a move back gets more credit.
    """
    known = list(zip(reversed(steps), reversed(course.served), strict=False))
    doubted = []
    for pawn in dict.fromkeys(step.stride.pawn for step, _ in known if step.moved):
        own = [(step, served) for step, served in known if step.moved and step.stride.pawn is pawn]
        astray = [step for step, _ in own[: [*(served for _, served in own), True].index(True)]]
        if not astray:
            continue
        last = astray[0].stride
        back = [s for s in walk(scout.board, position, course.leg) if undoes(s, last)]
        if not back:
            continue
        bars = (*course.bars, (pawn, last.end, last.start))
        if not (leg := scout.leg(position, course.errand, course.avoid, bars)):
            continue
        onward = replace(course, leg=leg, bars=bars)
        insisted = sum(step.stride == last for step in steps) > 1
        if insisted or len(astray) > 2 or not all(step.by_person for step in astray):
            credit = 16
        else:
            credit = 6 if len(astray) == 2 else 2 * ((pawn, back[0].direction) in undoers)
        if len(leg) <= len(course.leg) + credit:
            course = onward
        else:
            doubted.append(onward)
    return course, doubted


def _traced(course: Course, steps: tuple[Step, ...], past: list[Leg | None]) -> Course:
    legs = [*past, course.leg]
    served = []
    for index, step in enumerate(steps):
        before, after = legs[index], legs[index + 1]
        # A rough leg may be longer than what was left of the one before, which then still holds.
        kept = before and before[0] == (step.stride.pawn, step.stride.direction)
        if before and kept and (after is None or len(after) >= len(before)):
            after = legs[index + 1] = before[1:]
        served.append(before is not None and after is not None and len(after) < len(before))
    return replace(course, leg=legs[-1] or course.leg, served=tuple(served))


def _slips(steps: tuple[Step, ...], courses: list[Course]) -> set[int]:
    """Moves that were taken back, and the moves that did so, unless the pawn was making way."""
    slips: set[int] = set()
    for late, step in enumerate(steps):
        own = [
            early
            for early, other in enumerate(steps[:late])
            if other.moved and other.stride.pawn is step.stride.pawn and early not in slips
        ]
        taken_back = own and undoes(step.stride, steps[own[-1]].stride)
        if taken_back and not any(c.served[own[-1]] and c.served[late] for c in courses):
            slips |= {own[-1], late}
    return slips


def _support(course: Course, steps: tuple[Step, ...], slips: set[int]) -> float:
    support = 0.0
    for index, (step, served) in enumerate(zip(steps, course.served, strict=True)):
        if index not in slips:
            right_hero = step.by_person and step.stride.pawn in course.errand.heroes
            worth = 1 if served else _RIGHT_HERO * right_hero
            support += (worth - support) * (_PERSON if step.by_person else _COMPUTER)
    return support
