"""Computer teammates with a scripted partner: `python -m benchmarks teammates`.

An event simulation on the real table, in play time, with the host's timing of computer seats.
"""

from dataclasses import replace
from statistics import mean, median
from time import process_time

from games.magic_maze import catalogue, dealing
from games.magic_maze.computer import legs, teammate
from games.magic_maze.game import Deal, begin
from games.magic_maze.options import Options
from games.magic_maze.rules import State
from games.magic_maze.solver import par, solve
from tests.support.magic_maze.teammates import Record, play

GAMES = 100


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
