"""A modelled person who plays beside computer teammates."""

from dataclasses import dataclass, field
from random import Random
from time import process_time

from games.magic_maze.computer import teammate
from games.magic_maze.game import Deal, Game, Result, begin
from games.magic_maze.moves import Stride
from games.magic_maze.options import Options
from games.magic_maze.rules import MagicMaze, State
from games.magic_maze.tiles import held_by
from games.magic_maze.trail import undoes
from games.magic_maze.verbs import Begin, Move
from games.table.actions import Action, Actor, AddComputer, Join, Timeout, Verb
from games.table.apply import apply
from games.table.computer import REACTION, computer_in
from games.table.seating import open_table
from tests.support.magic_maze.partner import PACE, Partner

_RULES = MagicMaze()
_NEVER = 10**9
_LONGEST = 30 * 60_000


@dataclass
class Record:
    end: Game
    time: int = 0
    moves: list[tuple[int, int, Stride, bool]] = field(default_factory=list)
    """The time, the seat, the move and whether it achieved something."""
    thinking: list[float] = field(default_factory=list)
    """CPU seconds for each look that a computer took."""
    midway: tuple[State, int] | None = None
    """The table and the time after the twentieth move."""
    people: int = 1

    @property
    def won(self) -> bool:
        return self.end.result is Result.WON

    def undone(self) -> list[int]:
        """For each move of a person's that a computer took back next, how much later it did."""
        return [
            at - then
            for (then, person, first, achieved), (at, seat, second, _) in zip(
                self.moves, self.moves[1:], strict=False
            )
            if person < self.people <= seat and undoes(second, first) and not achieved
        ]


def play(
    deal: Deal, options: Options, seed: int, computers: int, people: int = 1, errs: float = 0.2
) -> Record:
    rng = Random(seed)
    actors = [Actor(1 + seat) for seat in range(people)]
    table = open_table(_RULES, State(options), actors[0], language="en", at=0, luck=seed)
    opening: list[tuple[Verb, Actor]] = [(Join(), actor) for actor in actors[1:]]
    opening += [(AddComputer(), actors[0])] * computers + [(Begin(options, deal), actors[0])]
    for verb, by in opening:
        table = apply(_RULES, table, Action(verb, 0, by, rng.getrandbits(32))).table
    actors += map(computer_in, table.computers)
    partners = [Partner(Random(rng.getrandbits(32)), errs) for _ in range(people)]
    record = Record(begin(deal, options), people=people)
    looks = [rng.randint(*PACE) for _ in partners] + [REACTION] * computers
    resting = [False] * len(looks)
    while not table.ending and (now := min(looks)) < _LONGEST:
        seat, seen = looks.index(now), table
        table = apply(_RULES, table, Action(Timeout(), now)).table
        state, game = table.game, table.game.game
        assert game
        press: Verb | None = None
        if game.result:
            break
        if seat < people:
            own = held_by(state.tiles, seat)
            wish = partners[seat].look(game, own, now, now - state.moved_at)
            press = wish and Move(wish[1], wish[0])
            looks[seat] = now + rng.randint(*PACE)
        else:
            began = process_time()
            choice = teammate.choose(state, seat, table.computers, now, rng.getrandbits(32))
            record.thinking.append(process_time() - began)
            press, resting[seat] = choice.verb, choice.verb is not None
            looks[seat] = _NEVER if choice.wait is None else now + choice.wait
        if press:
            outcome = apply(_RULES, table, Action(press, now, actors[seat]))
            assert outcome.refusal is None, outcome.refusal
            table, after = outcome.table, outcome.table.game.game
            if after and after.last and after.moves > game.moves:
                record.moves.append((now, seat, after.last, bool(after.news)))
                if after.moves == 20:
                    record.midway = table.game, now + REACTION
        if table is not seen:
            for other in table.computers:
                if not resting[other]:
                    looks[other] = min(looks[other], now + REACTION)
    assert table.game.game
    record.end, record.time = table.game.game, table.game.game.time(table.now)
    return record
