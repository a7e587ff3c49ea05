"""The arrow pads. The editor's arrows and the race's rolls are in the same places."""

from discord import ButtonStyle

from bot.words import Words
from cogs.widgets import ACROSS, ARROWS, DOUBLE_ARROWS, Item, button, row
from games.grid import Direction
from games.maze_racers.ball import ON_BUTTONS


def pad(
    table_id: int, verb: str, *, live: bool, top: Item | None = None, bottom: Item | None = None
) -> list[Item | None]:
    """Four arrows as on a keyboard, with room for one more button beside each row."""
    style = ButtonStyle.primary if live else ButtonStyle.secondary

    def arrow(direction: Direction) -> Item:
        return button(table_id, verb, direction, emoji=ARROWS[direction], style=style)

    def gap(number: int) -> Item:
        return button(table_id, "gap", number, emoji="▪️", disabled=True)

    return [
        row(gap(0), arrow(Direction.NORTH), gap(1), top),
        row(arrow(Direction.WEST), arrow(Direction.SOUTH), arrow(Direction.EAST), bottom),
    ]


def race_pad(table_id: int, words: Words, *, live: bool, covered: bool) -> list[Item | str | None]:
    """Over a covered maze the buttons only redraw, so that no press starts a clock blind."""
    roll, tilt = (f"wait:{push}" if covered else push for push in ON_BUTTONS)
    style = ButtonStyle.success if live else ButtonStyle.secondary
    tilts = (button(table_id, tilt, way, emoji=DOUBLE_ARROWS[way], style=style) for way in ACROSS)
    return [*pad(table_id, roll, live=live), row(*tilts), words("racers-pad")]


def pad_in_words(table_id: int, words: Words, verb: str, prefix: str = "") -> list[Item | None]:
    def labelled(way: Direction) -> Item:
        label = words(f"racers-say-{verb}", way=words(f"racers-say-{way}"))
        return button(table_id, prefix + verb, way, label=label)

    north, south, west, east = map(labelled, Direction)
    return [row(north, south), row(west, east)]


def race_pad_in_words(table_id: int, words: Words, *, covered: bool) -> list[Item | None]:
    prefix = "wait:" if covered else ""
    return [each for push in ON_BUTTONS for each in pad_in_words(table_id, words, push, prefix)]
