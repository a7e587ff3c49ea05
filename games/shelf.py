"""What a server can keep on its shelf. It is stored as a board file or as maze text."""

import hashlib
from dataclasses import dataclass, replace
from typing import TypeAlias
from unicodedata import category, normalize

from games.magic_maze.board import Board, board_file, board_writing
from games.maze_racers import text as maze_text
from games.maze_racers.maze import Maze

Keepsake: TypeAlias = Board | Maze
BOARD, MAZE = "board", "maze"
MOST_EACH = 20
"""Of one member's, in one server."""
LONGEST_TITLE = 40


@dataclass(frozen=True)
class Shelved:
    id: int
    guild_id: int
    member_id: int
    kept_at: int
    kind: str
    title: str
    text: str

    def read(self) -> Keepsake:
        if self.kind == MAZE:
            return maze_text.read(self.text).maze
        return replace(board_file.parse(self.text), name=self.title, id=self.member_id)


def kind_of(keepsake: Keepsake) -> str:
    return BOARD if isinstance(keepsake, Board) else MAZE


def written(keepsake: Keepsake) -> str:
    return (
        board_writing.write(keepsake) if isinstance(keepsake, Board) else maze_text.write(keepsake)
    )


def untitled(keepsake: Keepsake) -> str:
    """The text that is stored. It is the same for a copy under another name."""
    return written(replace(keepsake, name="-") if isinstance(keepsake, Board) else keepsake)


def id_of(guild_id: int, keepsake: Keepsake) -> int:
    """Taken down and kept again, a maze is still the one that members have had their run of."""
    digest = hashlib.sha256(f"{guild_id}:{untitled(keepsake)}".encode()).digest()
    return 2**56 + int.from_bytes(digest[:7])


def tidied(title: str) -> str:
    """On one line, and empty if nothing in it can be seen."""
    kept = (each for each in " ".join(title.split()) if category(each) not in ("Cc", "Cs"))
    line = normalize("NFC", "".join(kept)).strip()
    return line if any(category(each)[0] in "LNPS" for each in line) else ""
