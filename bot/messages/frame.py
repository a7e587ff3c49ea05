"""What a surface shows at one moment. Frames of equal views look the same."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import discord

from bot.core.tasks import Job

PICTURE = "board.png"

# A private message is a game if it has a picture. These component ids mark the exceptions.
GAME_IN_WORDS = 1001
ILLUSTRATION = 1002


@dataclass(frozen=True)
class Frame:
    view: object
    layout: Callable[[], discord.ui.LayoutView] = field(compare=False)
    picture: Callable[[], bytes] | None = field(compare=False, default=None)
    """Called in another process, which remembers its parts, so they must never change.

    The layout refers to the result as `PICTURE`.
    """
    reactions: tuple[str, ...] = ()
    final: bool = False
    for_spectators: bool = False
    """Nobody plays on it, so it is the first to be thinned out under load."""
    on_shown: Callable[[int], Job] | None = field(compare=False, default=None)
    """Given Discord's stamp on the message or edit that showed it."""

    def noted(self, note: str) -> "Frame":
        """With a line above its first text, since a layout may have no component to spare."""

        def layout() -> discord.ui.LayoutView:
            view = self.layout()
            for item in view.walk_children():
                if isinstance(item, discord.ui.TextDisplay):
                    item.content = f"{note}\n{item.content}"
                    return view
            return view.add_item(discord.ui.TextDisplay(note))

        return replace(self, view=(self.view, note), layout=layout)


NOTHING = Frame(None, discord.ui.LayoutView, final=True)
"""A surface that is given this takes its message away."""
