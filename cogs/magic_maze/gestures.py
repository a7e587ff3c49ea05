"""The private pads for pointing and for staring."""

from discord import ui

from bot.messages.icons import Icons
from bot.words import Words
from cogs.magic_maze import symbols
from cogs.table.screen import seat_name
from cogs.widgets import ARROWS, Item, button, layout, row, rows
from games.grid import Direction
from games.magic_maze.pieces import Pawn
from games.magic_maze.tiles import held_by
from games.magic_maze.view import View
from games.table.state import Table


def point_pad(
    table_id: int, pawns: tuple[Pawn, ...], icons: Icons, words: Words, *, in_words: bool = False
) -> list[Item | None]:
    def point(at: str, emoji: str, key: str) -> Item:
        if in_words:
            return button(table_id, "point", at, label=words(key))
        return button(table_id, "point", at, emoji=emoji)

    faces = [point(pawn, symbols.face(icons, pawn), f"pawn-{pawn}") for pawn in pawns]
    arrows = [point(way, ARROWS[way], f"direction-{way}") for way in Direction]
    return [*rows(faces), row(*arrows, point("stop-pointing", "↩️", "button-stop-pointing"))]


def stare_pad(table_id: int, table: Table[View], seats: list[int], words: Words) -> ui.LayoutView:
    def label(seat: int) -> str:
        arrows = "".join(ARROWS[way] for way in held_by(table.game.tiles, seat))
        return f"{arrows} {seat_name(words, table, seat)}"

    return layout(
        words("stare-how"), row(*(button(table_id, "stare", s, label=label(s)) for s in seats))
    )
