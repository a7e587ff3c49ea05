"""Computer teammates with a scripted partner: `python -m benchmarks teammates`.

An event simulation on the real table, in play time, with the host's timing of computer seats.
"""

from dataclasses import dataclass, field, replace
from random import Random
from statistics import mean, median
from time import process_time

from benchmarks.partner import PACE, Partner
from games.magic_maze import catalogue, dealing, legs, par, teammate
from games.magic_maze.game import Deal, Game, Result, begin
from games.magic_maze.moves import Stride
from games.magic_maze.options import Options
from games.magic_maze.rules import MagicMaze, State
from games.magic_maze.solver import solve
from games.magic_maze.tiles import held_by
from games.magic_maze.trail import undoes
from games.magic_maze.verbs import Begin, Move
from games.table.actions import Action, Actor, AddComputer, Join, Timeout, Verb
from games.table.apply import apply
from games.table.computer import REACTION, computer_in
from games.table.seating import open_table

GAMES = 100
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


def _cold(state: State, clock: int) -> float:
    """Milliseconds for a look by a worker that has seen this board, but not this game."""
    legs.remembered.cache_clear()
    began = process_time()
    teammate.choose(state, 1, tuple(sorted(set(state.tiles.values()) - {0})), clock, 0)
    return 1000 * (process_time() - began)


def figures(records: list[Record]) -> dict[str, float]:
    wins = [record for record in records if record.won]
    thinking = sorted(1000 * seconds for record in records for seconds in record.thinking)
    theirs = sum(seat < r.people for r in records for _, seat, _, _ in r.moves)
    undone = [after for record in records for after in record.undone()]
    cold = [_cold(*record.midway) for record in records if record.midway]
    return {
        "wins": 100 * len(wins) / len(records),
        "median_s": median(record.time for record in wins) / 1000,
        "moves_over_par": median(r.end.moves - (r.end.par or 0) for r in wins),
        "undone_percent": 100 * len(undone) / theirs,
        "think_p50_ms": thinking[len(thinking) // 2],
        "think_p99_ms": thinking[len(thinking) * 99 // 100],
        "think_worst_ms": thinking[-1],
        "think_cold_p50_ms": median(cold),
    }


def _with_par(deals: list[Deal], options: Options) -> tuple[list[Deal], dict[str, float]]:
    began = process_time()
    deals = [replace(deal, par=par.best(begin(deal, options))) for deal in deals]
    return deals, {
        "par_mean_ms": 1000 * (process_time() - began) / len(deals),
        "par_mean_moves": mean(deal.par or 0 for deal in deals),
        "solver_mean_moves": mean(len(solve(begin(deal, options)).moves) for deal in deals),
    }


async def measure() -> dict[str, float]:
    """Plain board D cannot be lost, so these games are lost when the glass runs out."""
    board, options = catalogue.board("D"), Options(board="D", never_run_out=True)
    deals, results = _with_par([dealing.deal(board, options, n) for n in range(GAMES)], options)
    for computers in 1, 3:
        records = [play(deal, options, seed, computers) for seed, deal in enumerate(deals)]
        results |= {f"teammates_{computers}_{k}": v for k, v in figures(records).items()}
    return results
