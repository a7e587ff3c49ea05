"""The message during a game. Its buttons keep their places from the first move to the last."""

from collections.abc import Hashable

from cachetools import LRUCache, cached
from discord import ButtonStyle, ui

from cogs.magic_maze import status, symbols
from cogs.magic_maze.screen import Screen
from cogs.widgets import Item, button, layout, lines, row, select
from games.grid import Direction
from games.magic_maze.options import CUSTOM, Controls, Talk
from games.magic_maze.pieces import Pawn

_ROOM_FOR_WORDS = 2
"""With more buttons than this in a row, labels make it wrap on a phone."""
_KEPT_TABLES = 200


def playing(screen: Screen) -> ui.LayoutView:
    view, words = screen.view, screen.words
    by_buttons = view.options.controls is Controls.BUTTONS
    text = lines(
        f"**{screen.title}**",
        screen.lesson if view.scene.board.goal and view.options.board != CUSTOM else None,
        _holders(screen),
        status.sand(screen),
        status.now(screen),
        status.time_limit(screen),
        status.talk(screen),
    )
    last = [screen.button("controls", style=ButtonStyle.primary), *signal_buttons(screen)]
    return layout(
        text,
        screen.picture(),
        *(_buttons(screen) if by_buttons else [words("reactions-how")]),
        row(*last),
    )


def _what_shapes_the_buttons(screen: Screen) -> Hashable:
    pawns = screen.view.scene.board.pawns, screen.view.choosable
    return screen.id, screen.words, screen.icons.edition, screen.table.paused, pawns


@cached(LRUCache(_KEPT_TABLES), _what_shapes_the_buttons)
def _buttons(screen: Screen) -> list[Item | None]:
    return [*(_move_row(screen, direction) for direction in Direction), creature_picker(screen)]


def _holders(screen: Screen) -> str:
    def holder(seat: int) -> str:
        chosen = None if seat in screen.table.computers else screen.view.chosen[seat]
        face = f" {symbols.face(screen.icons, chosen)}" if chosen else ""
        # No-break spaces keep a name on the line of its tiles.
        return f"{screen.hand(seat)} **{screen.name(seat)}**{face}".replace(" ", "\u00a0")

    order = dict.fromkeys(screen.view.tiles[direction] for direction in Direction)
    holders = list(map(holder, order))
    # Two to a line is what a phone has room for.
    return lines(" · ".join(holders[:2]), " · ".join(holders[2:]))


def _move_row(screen: Screen, direction: Direction) -> Item | None:
    view = screen.view
    columns: list[Pawn | None] = [p for p in view.scene.board.pawns if p not in view.choosable]
    if view.choosable:
        columns.append(None)
    style = screen.style(direction)

    def move(pawn: Pawn | None) -> Item:
        emoji, label = symbols.move_button(screen.icons, pawn, direction)
        if len(columns) <= _ROOM_FOR_WORDS:
            label = screen.words(f"direction-{direction}")
        who = pawn or symbols.CHOSEN
        return button(screen.id, "move", who, direction, emoji=emoji, label=label, style=style)

    return row(*map(move, columns))


def creature_picker(screen: Screen, *, in_words: bool = False) -> Item | None:
    pawns = screen.view.choosable
    if not pawns:
        return None
    return select(
        screen.id,
        "choose",
        labels={pawn: screen.words(f"pawn-{pawn}") for pawn in pawns},
        emoji=None if in_words else {pawn: symbols.face(screen.icons, pawn) for pawn in pawns},
        placeholder=screen.words("told-choose" if in_words else "choose-creature"),
    )


def signal_buttons(screen: Screen) -> list[Item]:
    return [
        screen.button(
            verb, style=ButtonStyle.success if verb == "resume" else ButtonStyle.secondary
        )
        for verb in signals(screen)
    ]


def signals(screen: Screen) -> list[str]:
    """What a player can do besides moving. The menu comes last."""
    if screen.table.team:
        return ["menu"]
    if screen.table.paused:
        return ["resume", "menu"]
    talk = screen.view.options.talk
    free = talk is Talk.FREE
    offered = {
        "hint": free,
        "stare": not free,
        # A computer cannot hear what is said.
        "point": talk is Talk.SILENCE or (free and bool(screen.table.computers)),
        "foul": not free,
        "menu": True,
    }
    return [verb for verb, applies in offered.items() if applies]
