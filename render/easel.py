"""The drawing process: pickled jobs come in, and their pictures go out, each after its length."""

import contextlib
import pickle
import signal
import sys
from importlib import import_module

LENGTH_BYTES = 4
FORGET = None
"""In place of a job: no later one refers to the parts of an earlier one."""


def main() -> None:
    """It ends when the bot does, however that ends, because its input closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # While the bot logs in, and not while a player waits.
    for module in ("render.magic_maze.frame", "render.maze_racers.frame"):
        import_module(module)
    jobs, pictures = sys.stdin.buffer, sys.stdout.buffer
    while True:
        for job in iter(pickle.Unpickler(jobs).load, FORGET):
            picture = b""
            # The bot does a failed job again itself, and logs the fault.
            with contextlib.suppress(Exception):
                picture = job()
            pictures.write(len(picture).to_bytes(LENGTH_BYTES) + picture)
            pictures.flush()


if __name__ == "__main__":
    with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError):
        main()
