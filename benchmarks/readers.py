"""How long the worst input that we can find holds each reader, beside a plain one of that size.

Each candidate is a short random unit, repeated to the reader's limit, at some place in a sound
input. Repetition is what makes a reader slow.
"""

import contextlib
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from bot.config import address, env_file
from bot.config.setup_error import SetupError
from bot.decoding import decoded
from games.magic_maze import catalogue
from games.magic_maze.board import board_file, board_writing
from games.maze_racers import text

_SIZE = 63_000
_TRIES = 600
_UNITS = [*" \t\r\n\"'\\#$=[]{}.,:@?&%/+-|_`>0a█┼─\u0301\u0323\ufdfa\u200b", "${a}", "\u0301\u0323"]
_MAZE = "+-+-+\n|S  |\n+-+ +\n|F  |\n+-+-+\n"


def _milliseconds(read: Callable[[bytes], object], data: bytes, *, runs: int = 1) -> float:
    def once() -> float:
        began = time.process_time()
        with contextlib.suppress(ValueError, SetupError):
            read(data)
        return (time.process_time() - began) * 1000

    return min(once() for _ in range(runs))


def _candidate(sound: str, rng: Random, size: int) -> bytes:
    unit = "".join(rng.choices(_UNITS, k=rng.choice((1, 1, 2, 3))))
    if rng.random() < 0.3:
        unit = unit * rng.choice((10, 60, 190)) + rng.choice("\na")
    at = rng.randrange(len(sound) + 1)
    return (sound[:at] + unit * ((size - len(sound)) // len(unit.encode())) + sound[at:]).encode()


async def measure() -> dict[str, float]:
    results: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, ".env")

        def settings(data: bytes) -> object:
            file.write_bytes(data)
            return env_file.expanded(file, {"a": "b"})

        board = board_writing.write(catalogue.board("D"))
        readers: dict[str, tuple[Callable[[bytes], object], str]] = {
            "maze": (lambda data: text.read(decoded(data)), _MAZE),
            "board": (lambda data: board_file.parse(decoded(data)), board),
            "env": (settings, "A=b\nC='d'\nE=\"f\"\n"),
            "address": (lambda data: address.parse(data.decode()), "postgres://a:b@c/d?ssl=1"),
        }
        for name, (read, sound) in readers.items():
            rng, note = Random(1), "# A plain note, as people write them. " * 2 + "\n"
            plain = (sound + note * ((_SIZE - len(sound)) // len(note))).encode()
            candidates = (_candidate(sound, rng, _SIZE) for _ in range(_TRIES))
            worst = max(candidates, key=lambda data: _milliseconds(read, data))
            results[f"reader_{name}_plain_ms"] = _milliseconds(read, plain, runs=3)
            results[f"reader_{name}_worst_ms"] = _milliseconds(read, worst, runs=3)
    return results
