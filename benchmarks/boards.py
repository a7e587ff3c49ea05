"""The board generator: `python -m benchmarks.boards`, or with `--sheet OUT.png` a contact sheet."""

import asyncio
import io
from collections.abc import Sequence
from itertools import cycle, product
from pathlib import Path
from statistics import median
from time import perf_counter

import click
from PIL import Image, ImageDraw

from games.magic_maze import dealing, generator, scene
from games.magic_maze.board import Board, board_file, board_writing, check
from games.magic_maze.generator import BANDS, Measure, generate
from games.magic_maze.options import CARDS, Difficulty, Options
from games.magic_maze.rule_sets import RuleSet
from render.magic_maze import frame

SEEDS = 500
_PHONE = 300
"""How wide Discord shows a picture there, in pixels."""
_CAPTION = 16


async def measure() -> dict[str, float]:
    return {key: value for rules in RuleSet for key, value in figures(rules, SEEDS).items()}


def figures(rules: RuleSet, seeds: int) -> dict[str, float]:
    """The seeds take the three difficulties in turn, and their deals have 1 to 10 cards."""
    making, dealt, maps, valid = [], [], set(), 0
    measures: dict[Difficulty, list[Measure]] = {difficulty: [] for difficulty in Difficulty}
    for seed, difficulty, cards in zip(range(seeds), cycle(Difficulty), cycle(CARDS)):
        began = perf_counter()
        board = generate(rules, difficulty, seed)
        made = perf_counter()
        dealing.deal(board, Options(cards=cards), seed)
        dealt.append((perf_counter() - made) * 1000)
        making.append((made - began) * 1000)
        maps.add(board.rows)
        if found := generator.measure(board):
            measures[difficulty].append(found)
            valid += BANDS[rules, difficulty].holds(found) and _is_valid(board)
    results: dict[str, float] = {
        "valid": valid,
        "different": len(maps),
        "p50_ms": median(making),
        "p99_ms": _p99(making),
        "deal_p99_ms": _p99(dealt),
    }
    for difficulty, figure in product(Difficulty, ("moves", "shifts", "abilities")):
        values = [getattr(found, figure) for found in measures[difficulty]]
        results[f"{difficulty}_{figure}"] = median(values)
    return {f"boards_{rules.lower()}_{key}": value for key, value in results.items()}


def _is_valid(board: Board) -> bool:
    return board_file.parse(board_writing.write(board)) == board and not check.faults(board)


def _p99(values: Sequence[float]) -> float:
    return sorted(values)[len(values) * 99 // 100]


def contact_sheet(rule_sets: Sequence[RuleSet], seeds: Sequence[int]) -> Image.Image:
    """A row for each rule set and seed, and in it two boards of each difficulty."""
    columns = [(difficulty, offset) for difficulty in Difficulty for offset in (0, 1)]
    rows = list(product(rule_sets, seeds))
    pictures = {}
    for (y, (rules, first)), (x, (difficulty, offset)) in product(
        enumerate(rows), enumerate(columns)
    ):
        board = generate(rules, difficulty, first + offset)
        picture = Image.open(io.BytesIO(frame.draw(scene.preview(board)))).convert("RGB")
        picture.thumbnail((_PHONE, 2 * _PHONE), Image.Resampling.LANCZOS)
        pictures[x, y] = picture, f"{board.name} {difficulty}"
    width, height = _PHONE + 4, max(picture.height for picture, _ in pictures.values()) + _CAPTION
    sheet = Image.new("RGB", (width * len(columns), height * len(rows)), "white")
    for (x, y), (picture, caption) in pictures.items():
        ImageDraw.Draw(sheet).text((x * width + 2, y * height + 2), caption, "black")
        sheet.paste(picture, (x * width, y * height + _CAPTION))
    return sheet


@click.command()
@click.option(
    "--sheet",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="OUT.png",
    help="Draw 24 boards instead of measuring.",
)
@click.option("--rules", type=click.Choice(list("ABCD")), help="Draw only this rule set.")
@click.option("--seed", default=0, help="The first seed to draw.")
def main(sheet: Path | None, rules: str | None, seed: int) -> None:
    """Generate 500 boards for each rule set, and check and time them."""
    if not sheet:
        for key, value in asyncio.run(measure()).items():
            click.echo(f"{key:34}{round(value, 2):>10g}")
    elif rules:
        contact_sheet([RuleSet(rules)], range(seed, seed + 8, 2)).save(sheet)
    else:
        contact_sheet(list(RuleSet), [seed]).save(sheet)


if __name__ == "__main__":
    main()
