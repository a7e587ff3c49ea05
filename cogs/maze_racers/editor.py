"""The editor's buttons."""

from discord import ButtonStyle

from cogs.maze_racers.pads import pad
from cogs.maze_racers.screen import Screen
from cogs.widgets import Item, button, row
from games.maze_racers.editing import Cursor
from games.maze_racers.scene import Nib, Tool


def controls(screen: Screen, cursor: Cursor, *, live: bool) -> list[Item | str | None]:
    options, side, pen = screen.view.options, screen.view.side or 0, cursor.tool is Tool.PEN

    def choice(verb: str, value: str, chosen: bool) -> Item:
        style = ButtonStyle.success if chosen else ButtonStyle.secondary
        return button(screen.id, verb, value, label=screen.words(f"button-{value}"), style=style)

    def switch(name: str, on: bool) -> Item:
        style = ButtonStyle.success if on else ButtonStyle.secondary
        return screen.button(f"{name}:{'off' if on else 'on'}", name, style)

    beside = switch("long", cursor.long) if pen else screen.button("finish", "finish-here")
    items: list[Item | str | None] = [
        *pad(screen.id, "step", live=live, top=screen.button("undo"), bottom=beside),
        row(*(choice("nib", nib, nib is cursor.nib) for nib in Nib)) if pen else None,
    ]
    if not cursor.more:
        return [*items, row(screen.button("more:on", "more"))]
    return [
        *items,
        row(*(choice("tool", tool, tool is cursor.tool) for tool in Tool)),
        row(
            None if pen else screen.button("place-start", "start-here"),
            switch("spacer", cursor.spacer),
            screen.button("clear", "clear-maze", ButtonStyle.danger),
        ),
        row(
            screen.button("paste") if options.paste else None,
            screen.button("complete") if options.handicaps[side].helper else None,
        ),
        row(
            screen.button("more:off", "less"),
            screen.export(),
            screen.button("menu"),
        ),
    ]
