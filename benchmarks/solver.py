"""How long dealing takes, solver included: `python -m benchmarks.solver [DEALS]`."""

import platform
import sys
from collections import Counter
from collections.abc import Sequence
from random import Random
from time import perf_counter

from games.magic_maze import catalogue, dealing, solver
from games.magic_maze.game import begin
from games.magic_maze.options import Options


def spread(values: Sequence[float]) -> str:
    ranked = sorted(values)
    return " / ".join(f"{ranked[round(at * (len(ranked) - 1))]:.0f}" for at in (0.5, 0.99, 1))


def measure(key: str, cards: int, deals: int) -> str:
    board, options = catalogue.board(key), Options(board=key, cards=cards)
    checking, dealt, positions, lengths = [], [], [], []
    verdicts: Counter[str] = Counter()
    for seed in range(deals):
        # Unchecked shuffles, so that the figures include the hard ones that `deal` would drop.
        candidate = dealing.shuffle(board, options, Random(seed))
        began = perf_counter()
        verdict, spent = dealing.judge(candidate, options)
        checked = perf_counter()
        deal = dealing.deal(board, options, seed)
        dealt.append((perf_counter() - checked) * 1000)
        checking.append((checked - began) * 1000)
        positions.append(spent)
        verdicts[verdict] += 1
        lengths.append(len(solver.solve(begin(deal, options)).moves))
    outcome = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    figures = [spread(checking), spread(positions), spread(dealt), spread(lengths)]
    return f"| {key} | {cards} | {outcome} | {' | '.join(figures)} |"


def main() -> None:
    deals = int(sys.argv[1]) if sys.argv[1:] else 1000
    began = perf_counter()
    dealing.deal(catalogue.board("D"), Options(board="D"), 0)
    first = (perf_counter() - began) * 1000
    print(f"Python {platform.python_version()}; {deals} deals a row; median / 99th centile / worst")
    print(f"First deal of D in a new process: {first:.0f} ms\n")
    print("| Board | Cards | Shuffles | Check, ms | Positions | `deal`, ms | Moves to win |")
    print("|---|---|---|---|---|---|---|")
    for key, cards in [("A", 3), ("B", 3), ("C", 3), ("D", 3), ("D", 10)]:
        print(measure(key, cards, deals), flush=True)


if __name__ == "__main__":
    main()
