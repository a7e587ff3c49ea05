"""What computers try when the plan's next press is a person's, and it does not come.

The person may be waiting for a press that the plan does not have. The likelier a guess and the
less it spoils, the sooner it is made. No guess is soon repeated, and with nobody at the table
they run out.
"""

from collections.abc import Iterator
from dataclasses import replace

from games.magic_maze.computer.plans import Plan
from games.magic_maze.moves import Stride, Way, route, stride
from games.magic_maze.solver.routes import errand_for
from games.magic_maze.solver.search import Press, estimate
from games.magic_maze.trail import undoes

_SOONEST = 2_500
"""Milliseconds of stillness, as are the other figures here."""
_SAME_PAWN = 3_500
_OTHER_PAWN = 6_000
_OTHER_WAY = 6_500
_ANYTHING = 9_000
_SPOILS = 2_500
_LONGER = 4
"""Presses by which another way may be longer, and still be what a person has in mind."""


def nudge(
    plan: Plan, presses: list[Press], tried: tuple[Stride, ...], bold: bool
) -> tuple[int, Stride] | None:
    """The best guess among these presses, and the stillness that it calls for.

    Only a `bold` guess may set the plan back, and not by undoing the last of those `tried`.
    """
    guesses = [
        (after, step)
        for after, step, spoils in _guesses(plan, presses)
        if not plan.too_early(step)
        and step not in tried
        and (not spoils or (bold and not any(undoes(step, earlier) for earlier in tried[-1:])))
    ]
    return min(guesses, key=lambda guess: guess[0], default=None)


def _guesses(plan: Plan, presses: list[Press]) -> Iterator[tuple[int, Stride, bool]]:
    """Each with its stillness, and whether it sets the plan back."""
    scout, course, board, position = plan.scout, plan.course, plan.game.board, plan.game.position
    strides = (stride(board, position, *press) for press in presses)
    legal = [step for step in strides if step.way is not Way.BUMP and not plan.flips(step)]
    if plan.pointed not in course.cast:
        yield from ((_SOONEST, step, False) for step in legal if step.pawn is plan.pointed)
    for step in _making_way(plan, legal):
        yield _SOONEST, step, True
    for detour in plan.detours:
        extra = len(detour.leg) - len(course.leg)
        # One that is no longer is the direct way, which takes a move back.
        after = min(3_000 + 250 * extra, _OTHER_PAWN) if extra > 0 else _OTHER_PAWN
        for step in detour.good(scout, position, presses):
            yield after, step, extra > 0
    for other in plan.others:
        begun = bool(other.served and other.served[-1])
        for step in other.good(scout, position, presses):
            spoils = not course.allows(scout, position, step, 0)
            if other.for_token:
                yield _SAME_PAWN, step, False
            elif plan.touched in (step.pawn, *other.errand.heroes) or begun:
                yield _SAME_PAWN + _SPOILS * spoils, step, spoils
            else:
                yield _OTHER_PAWN + _SPOILS * spoils, step, spoils
    for step in _looking_ahead(plan, legal):
        yield _SAME_PAWN + 1_000, step, False
    # Nobody is waiting to be sent back the way they came.
    fresh = [s for s in legal if not any(undoes(s, earlier.stride) for earlier in plan.steps)]
    for step in fresh:
        onward = replace(course, bars=(*course.bars, (step.pawn, step.end, step.start)))
        if step.pawn in course.errand.heroes and onward.allows(scout, position, step, _LONGER - 1):
            yield _OTHER_WAY, step, True
    cast = (plan.touched, *course.cast)
    for step in legal:
        place = (*cast, step.pawn).index(step.pawn)
        yield _ANYTHING + 100 * place + _SPOILS * (step not in fresh), step, True


def _making_way(plan: Plan, legal: list[Stride]) -> list[Stride]:
    """Moves of the pawn that a person has just bumped into, those that suit the plan first."""
    if not plan.steps or plan.steps[-1].moved or not plan.steps[-1].by_person:
        return []
    board, position, bump = plan.game.board, plan.game.position, plan.steps[-1].stride
    ahead = route(board, bump.pawn, bump.start, bump.direction)
    moves = [step for step in legal if ahead and step.start == ahead[0]]
    return sorted(moves, key=lambda step: not plan.course.allows(plan.scout, position, step, 0))


def _looking_ahead(plan: Plan, legal: list[Stride]) -> Iterator[Stride]:
    """Where missions go in order, people bring up the hero of a later one."""
    game = plan.game
    if not game.deck or game.board.any_order or plan.touched in plan.course.errand.heroes:
        return
    later = [m for m in game.deck[0][len(game.done) + 1 :] if plan.touched in m.heroes]
    for mission in later[:1]:
        errand = errand_for(game.board, mission)
        far = estimate(game.board, game.position, errand) or 0
        for step in legal:
            if step.pawn is plan.touched:
                then = estimate(game.board, {**game.position, step.pawn: step.end}, errand) or 0
                if then < far and plan.course.allows(plan.scout, game.position, step, 0):
                    yield step
