"""A computer teammate: whether to press now, and what.

Every computer at a table works out the same next press for all of them, and only its holder makes
it. So they need no memory and never pull different ways. Times are milliseconds.
"""

from dataclasses import dataclass

from games.magic_maze.computer import nudges
from games.magic_maze.computer.plans import Plan, plan, presses_of
from games.magic_maze.game import run
from games.magic_maze.moves import Stride, Way, stride
from games.magic_maze.rules import State
from games.magic_maze.signals import Kind
from games.magic_maze.trail import idle_presses, undoes
from games.magic_maze.verbs import Move
from games.table.computer import Choice

GAP = 1_300
"""The least time between presses, since the picture can be edited no faster."""
STOPPED = 3_000
"""After this long, whoever made a move is not going to take it further."""
TALK = 8_000
"""How long people get to plan in a talk window."""
_SPREAD = 700
_LET_LEAD = 2_500
"""For people to choose the next mission, or to go on with a pawn that they are moving."""
_PER_IDLE_PRESS = 1_500
_GLANCE = 3_000
"""How often to look at the sand when nothing else happens."""
_OWN_RUN = 4
"""After so many presses by people alone a computer answers at once, or it might never get to."""
_BOLD, _UNANSWERED = 3, 12
"""Computers' presses in a row after which they risk no set-back, and guess no more at all."""

_Intent = tuple[int, Stride]
"""A move, after the play time at which it is due."""


def choose(state: State, seat: int, computers: tuple[int, ...], clock: int, luck: int) -> Choice:
    """Luck varies the pace and nothing else."""
    game = state.game
    if not game or game.result:
        return Choice()
    # Once the sand is out, the table is about to change.
    found = plan(state, computers, clock) if run(game, clock) is game else None
    intent = _Team(state, found, computers).intent() if found else None
    if intent and intent[0] <= clock:
        step = intent[1]
        if state.tiles[step.direction] != seat:
            return Choice(wait=GAP)
        return Choice(Move(step.direction, step.pawn), GAP + luck % _SPREAD, fragile=True)
    looks = [intent[0] + luck % _SPREAD] if intent else []
    if game.glass and game.glass.empty_at is not None:
        looks.append(clock + _GLANCE)
    if fade := state.signals.next_fade(clock):
        looks.append(fade)
    return Choice(wait=min(looks) - clock if looks else None)


@dataclass(frozen=True)
class _Team:
    """All the computers at a table."""

    state: State
    plan: Plan
    seats: tuple[int, ...]

    def intent(self) -> _Intent | None:
        """None while it is up to the people."""
        plan, stared = self.plan, self._stared_at()
        if asked := self._asked():
            if self._is_ours(asked):
                return max(self._ready(), plan.clock + plan.too_early(asked)), asked
            if stared is None and not idle_presses(plan.steps, plan.game.position):
                return None
        if good := plan.good(presses_of(self.state, self.seats)):
            return min(((self._due(step), step) for step in good), key=lambda intent: intent[0])
        if stared is None:
            return self._guess()
        guess = nudges.nudge(plan, presses_of(self.state, (stared,)), self._tried(), bold=True)
        return (self._ready(), guess[1]) if guess else None

    def _guess(self) -> _Intent | None:
        state, plan, unanswered = self.state, self.plan, self._in_a_row(ours=True)
        if unanswered >= _UNANSWERED or plan.poised:
            return None
        # People who have yet to press anything are still reading, not waiting.
        bold = unanswered < min(_BOLD, len(state.recent))
        guess = nudges.nudge(plan, presses_of(state, self.seats), self._tried(), bold)
        if not guess:
            return None
        still, step = guess
        # Presses that lead nowhere are waiting too, though they keep the table from being still.
        still = max(still - _PER_IDLE_PRESS * plan.aimless, min(still, STOPPED))
        still -= _PER_IDLE_PRESS * idle_presses(plan.steps, plan.game.position)
        if plan.game.window is not None and not plan.urgent:
            still = max(still, TALK)
        return max(self._due(step), state.moved_at + still), step

    def _ready(self) -> int:
        """The earliest time for any press."""
        state, window = self.state, self.plan.game.window
        if window is not None and self._stared_at() is None and not self.plan.urgent:
            under_way = state.moved_at > window and self._in_a_row(ours=True)
            if not under_way:
                return max(window, state.moved_at) + TALK
        return state.moved_at + (0 if self._in_a_row(ours=False) >= _OWN_RUN else GAP)

    def _due(self, step: Stride) -> int:
        plan = self.plan
        due = max(self._ready(), plan.clock + plan.too_early(step))
        if self._stared_at() is not None:
            return due
        linger = plan.linger if plan.flips(step) else 0
        return max(due, plan.clock + linger, self.state.moved_at + self._tact(step))

    def _tact(self, step: Stride) -> int:
        """The stillness after which this move snatches no pawn from anyone's fingers."""
        plan = self.plan
        moves = [earlier for earlier in plan.steps if earlier.moved]
        theirs = [earlier for earlier in moves[-3:] if earlier.by_person][-1:]
        if any(undoes(step, earlier.stride) for earlier in theirs + moves[-1:]):
            return STOPPED
        if plan.urgent:
            return 0
        if not plan.steps:
            return _LET_LEAD
        last = plan.steps[-1]
        in_hand = last.by_person and last.moved and last.stride.pawn is step.pawn
        return _LET_LEAD if in_hand and plan.good([(step.pawn, last.stride.direction)]) else 0

    def _asked(self) -> Stride | None:
        """The move that a pointer or a hint shows."""
        plan, hint = self.plan, self.state.hint
        board, position = plan.game.board, plan.game.position
        pointer = self.state.signals.showing(plan.clock).pointer
        if pointer and (way := pointer.direction):
            if pointer.pawn:
                pawns = [pointer.pawn]
            else:
                pawns = [step.pawn for step in plan.good([(pawn, way) for pawn in position])]
                pawns += filter(None, (plan.touched, *plan.course.errand.heroes))
            steps = [stride(board, position, pawn, way) for pawn in pawns]
        elif hint:
            press = hint.pawn, hint.direction
            # The sand may have run low since the hint was given.
            steps = plan.good([press]) if plan.urgent else [stride(board, position, *press)]
        else:
            return None
        return next((step for step in steps if step.way is not Way.BUMP), None)

    def _stared_at(self) -> int | None:
        """The computer that has been told to go on since the last press."""
        sign = self.state.signals.showing(self.plan.clock).sign
        fresh = sign and sign.kind is Kind.STARE and sign.at >= self.state.moved_at
        return sign.target if sign and fresh and sign.target in self.seats else None

    def _tried(self) -> tuple[Stride, ...]:
        latest = self.state.recent[-max(6, self._in_a_row(ours=True)) :]
        return tuple(filter(self._is_ours, latest))

    def _is_ours(self, step: Stride) -> bool:
        return self.state.tiles[step.direction] in self.seats

    def _in_a_row(self, ours: bool) -> int:
        """How many of the latest presses were computers', or else people's."""
        whose = [self._is_ours(step) for step in reversed(self.state.recent)]
        return [*whose, not ours].index(not ours)
