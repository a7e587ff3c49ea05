"""A computer teammate: whether to press now, and what.

Every computer at a table works out the same next press for all of them, and only its holder makes
it. So they need no memory and never pull different ways. Times are milliseconds.
"""

from games.magic_maze import nudges
from games.magic_maze.game import run
from games.magic_maze.moves import Stride, Way, stride
from games.magic_maze.plans import Plan, plan, presses_of
from games.magic_maze.rules import Move, State
from games.magic_maze.signals import SHOWN_FOR, Kind
from games.magic_maze.trail import undoes
from games.table.computer import Choice

GAP = 1_300
"""The least time between presses, since the picture can be edited no faster."""
_SPREAD = 700
_LET_LEAD = 2_500
"""For people to choose the next mission, or to go on with a pawn that they are moving."""
_STOPPED = 3_000
"""After this long, whoever made a move is not going to take it further."""
_TALK = 8_000
_PER_IDLE_PRESS = 1_500
_GLANCE = 3_000
"""How often to look at the sand when nothing else happens."""

_Intent = tuple[int, Stride]
"""The play time at which a move is due."""


def choose(state: State, seat: int, computers: tuple[int, ...], clock: int, luck: int) -> Choice:
    if not state.game or state.game.result:
        return Choice()
    glance = _GLANCE if state.game.glass and state.game.glass.empty_at is not None else None
    # Once the sand is out, the table is about to change.
    found = plan(state, computers, clock) if run(state.game, clock) is state.game else None
    intent = found and _intent(state, found, computers)
    if not intent:
        pointer = state.signals.showing(clock).pointer
        return Choice(wait=glance or (pointer.at + SHOWN_FOR - clock if pointer else None))
    due, step = intent
    if due > clock:
        wait = due - clock + luck % _SPREAD
        return Choice(wait=min(wait, glance or wait))
    if state.tiles[step.direction] != seat:
        return Choice(wait=GAP)
    return Choice(Move(step.direction, step.pawn), GAP + luck % _SPREAD, fragile=True)


def _intent(state: State, plan: Plan, computers: tuple[int, ...]) -> _Intent | None:
    game, clock = plan.game, plan.clock
    by_computer = [state.tiles[step.direction] in computers for step in state.recent]
    # Someone who keeps pressing must not keep the computers from ever getting a turn.
    ready = state.moved_at + GAP * (any(by_computer[-2:]) or len(by_computer) < 2 or _lone(plan))
    stared = _stared_at(state, computers, clock)
    if asked := _asked(state, plan):
        if state.tiles[asked.direction] in computers:
            return max(ready, clock + plan.too_early(asked)), asked
        if stared is None and not _idle_presses(plan):
            return None
    if game.window is not None and stared is None and not plan.urgent:
        under_way = state.moved_at > game.window and by_computer[-1:] == [True]
        if not under_way:
            ready = max(game.window, state.moved_at) + _TALK
    presses = presses_of(state, computers)
    if good := plan.good(presses):
        timed = [(ready if stared is not None else _tactful(state, plan, s), s) for s in good]
        due, step = min(timed, key=lambda intent: intent[0])
        early = max(plan.too_early(step), plan.linger * plan.flips(step) * (stared is None))
        return max(ready, due, clock + early), step
    if stared is not None:
        guess = nudges.nudge(plan, presses_of(state, (stared,)), state.recent, 0)
        return guess and (ready, guess[1])
    unanswered = [*reversed(by_computer), False].index(False)
    if unanswered >= _GIVE_UP or (plan.urgent and len(plan.course.leg) == 1):
        return None
    guess = nudges.nudge(plan, presses, state.recent, unanswered)
    if not guess:
        return None
    still, step = guess
    due = state.moved_at + still - _PER_IDLE_PRESS * _idle_presses(plan)
    return max(ready, due, _tactful(state, plan, step)), step


_GIVE_UP = 12


def _lone(plan: Plan) -> bool:
    return _idle_presses(plan) == 0


def _stared_at(state: State, computers: tuple[int, ...], clock: int) -> int | None:
    """The computer that has been told to go on since the last press."""
    sign = state.signals.showing(clock).sign
    fresh = sign and sign.kind is Kind.STARE and sign.at >= state.moved_at
    return sign.target if sign and fresh and sign.target in computers else None


def _asked(state: State, plan: Plan) -> Stride | None:
    """The move that a hint or a pointer shows."""
    board, position = plan.game.board, plan.game.position
    pointer = state.signals.showing(plan.clock).pointer
    if pointer and pointer.direction:
        presses = [(pawn, pointer.direction) for pawn in position]
        good = [] if pointer.pawn else plan.good(presses)
        pawn = pointer.pawn or (good[0].pawn if good else plan.touched or plan.course.leg[0][0])
        step = stride(board, position, pawn, pointer.direction)
    elif state.hint:
        step = stride(board, position, state.hint.pawn, state.hint.direction)
        if plan.urgent and not plan.good([(step.pawn, step.direction)]):
            return None
    else:
        return None
    return None if step.way is Way.BUMP else step


def _tactful(state: State, plan: Plan, step: Stride) -> int:
    """The earliest that this move would not snatch a pawn from someone's fingers."""
    moves = [earlier for earlier in plan.steps if earlier.moved]
    theirs = [earlier for earlier in moves[-3:] if earlier.by_person][-1:]
    if any(undoes(step, earlier.stride) for earlier in theirs + moves[-1:]):
        return state.moved_at + _STOPPED
    if plan.urgent:
        return 0
    if not plan.steps:
        return state.moved_at + _LET_LEAD
    last = plan.steps[-1]
    if last.by_person and last.moved and last.stride.pawn is step.pawn:
        return state.moved_at + _LET_LEAD * bool(plan.good([(step.pawn, last.stride.direction)]))
    return 0


def _idle_presses(plan: Plan) -> int:
    """People's latest presses that got nowhere: bumps, and a pawn sent to and fro.

    One bump or one move taken back is a slip. More is how a person asks for something.
    """
    idle, position = 0, plan.game.position
    for count, step in enumerate(reversed(plan.steps), 1):
        if not step.by_person:
            break
        if step.before == position:
            idle = count - 1 - step.moved
    return max(idle, 0)
