"""The emoji for pawns and tiles: the bot's own icons, or standard ones until those are up."""

from collections.abc import Callable, Iterable
from functools import cache, partial

import discord
from discord import ButtonStyle

from bot.messages.icons import Icons, icon_name
from cogs.widgets import ARROWS
from games.grid import Direction
from games.magic_maze.pieces import Pawn
from render.magic_maze.icons import icon

CHOSEN = "creature"
"""In ids and icon names, whichever creature the player has chosen."""

SQUARES = dict(zip(Direction, ("🟦", "🟩", "🟥", "⬜"), strict=True))
STYLES = dict(
    zip(
        Direction,
        (ButtonStyle.primary, ButtonStyle.success, ButtonStyle.danger, ButtonStyle.secondary),
        strict=True,
    )
)
_LABELS = dict(zip(Direction, "↑↓←→", strict=True))
_STANDARD = dict(
    zip(Pawn, ("🤴", "👸", "🧙", "🛡️", "🦅", "🦁", "🐉", "🦄", "🐴", "🐂"), strict=True)
)
_drawn = cache(icon)
_PAW = "🐾"
_VARIATION = "\ufe0f"
_BY_EMOJI: dict[str, Pawn | Direction] = {
    **{emoji.rstrip(_VARIATION): pawn for pawn, emoji in _STANDARD.items()},
    **{emoji.rstrip(_VARIATION): direction for direction, emoji in ARROWS.items()},
}


def art() -> dict[str, Callable[[], bytes]]:
    return {
        _name(pawn, direction): partial(_drawn, pawn, direction)
        for pawn in (*Pawn, None)
        for direction in (*Direction, None)
        if pawn or direction
    }


def face(icons: Icons, pawn: Pawn) -> str:
    return icons.get(_name(pawn, None)) or _STANDARD[pawn]


def tiles(held: Iterable[Direction]) -> str:
    """Each with the colour of its buttons."""
    return " ".join(SQUARES[way] + ARROWS[way] for way in held)


def move_button(icons: Icons, pawn: Pawn | None, direction: Direction) -> tuple[str, str | None]:
    """The emoji, and the label that only a standard emoji needs."""
    if own := icons.get(_name(pawn, direction)):
        return own, None
    return _STANDARD[pawn] if pawn else _PAW, _LABELS[direction]


def meaning(emoji: discord.PartialEmoji) -> Pawn | Direction | None:
    """What a reaction stands for."""
    if emoji.id is None:
        return _BY_EMOJI.get(emoji.name.rstrip(_VARIATION))
    return next((pawn for pawn in Pawn if pawn == icon_name(emoji)), None)


def _name(pawn: Pawn | None, direction: Direction | None) -> str:
    return f"{pawn or CHOSEN}_{direction}" if direction else f"{pawn}"
