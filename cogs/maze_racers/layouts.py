"""A match's messages: the grandstand in the channel, and each player's own."""

from discord import ButtonStyle, ui

from bot.words import Words
from cogs.maze_racers import editor
from cogs.maze_racers.lobby import closed_note
from cogs.maze_racers.pads import race_pad
from cogs.maze_racers.screen import Screen
from cogs.maze_racers.status import status
from cogs.records.wording import unranked
from cogs.widgets import Item, button, layout, lines, link, row, select
from games.maze_racers.match_state import Phase
from games.maze_racers.maze import Quadrant
from games.maze_racers.scene import Leg

_QUADRANT_SIGNS = dict(zip(Quadrant, ("↖️", "↗️", "↙️", "↘️"), strict=True))
_BEFORE_THE_SWAP = (Phase.QUADRANTS, Phase.BEFORE_BUILD, Phase.BUILD)


def grandstand(screen: Screen) -> ui.LayoutView:
    words = screen.words
    if screen.table.ending:
        rematch = screen.button("again", "rematch", ButtonStyle.primary)
        text = lines(status(screen), unranked(words, screen.marks))
        return layout(
            text,
            screen.picture(),
            row(rematch if screen.table.event is None else None, screen.replay()),
        )
    view, where = screen.view, None
    if view.phase in _BEFORE_THE_SWAP or (view.turn is not None and view.phase is not Phase.RESULT):
        where = words("racers-where" if screen.links else "racers-where-here")
    return layout(
        lines(status(screen), where, closed_note(screen)),
        screen.picture(),
        *shared(screen),
        row(*(link(words("racers-link", name=name), url) for name, url in screen.links)),
        row(screen.button("open"), screen.button("menu")),
    )


def own(screen: Screen) -> ui.LayoutView:
    table, view = screen.table, screen.view
    to_table = link(screen.words("button-to-table"), screen.channel_url)
    if table.ending:
        return layout(status(screen), screen.picture(), last_row(screen), row(screen.shelve()))
    menu = screen.button("menu")
    if table.paused and not table.ticking:
        return layout(status(screen), screen.picture(), *shared(screen), row(menu, to_table))
    if view.phase is Phase.PASS and table.running:
        label = screen.words("button-take-screen", side=screen.side(view.side or 0))
        take = row(button(screen.id, "take", label=label, style=ButtonStyle.success))
        # Away from wherever the last player's finger is: on the arrows, or on Ready.
        above, below = (take, None) if view.legs and view.second else (None, take)
        return layout(above, status(screen), screen.picture(), below, row(menu, to_table))
    if view.cursor:
        locked, live = view.side in view.agreed, view.phase is Phase.BUILD and table.running
        if locked:
            return layout(status(screen), screen.picture(), row(screen.export(), menu))
        # Above the picture, since a stray tap on it could not be taken back.
        ready = row(screen.button("ready", style=ButtonStyle.success))
        controls = editor.controls(screen, view.cursor, live=live)
        return layout(status(screen), ready, screen.picture(), *controls)
    if view.phase in (Phase.BEFORE_RACE, Phase.RACE):
        running = view.seat in view.runners and view.legs[view.side or 0] is not Leg.HOME
        live = running and view.phase is Phase.RACE and table.running
        pad = race_pad(
            screen.id, screen.words, live=live, covered=view.phase is not Phase.RACE or table.paused
        )
        return layout(status(screen), screen.picture(), *pad, row(menu))
    last = row(screen.export(), menu, to_table)
    return layout(status(screen), screen.picture(), *shared(screen), last, row(screen.shelve()))


def last_row(screen: Screen) -> Item | None:
    """Under a player's own message, when the table has ended."""
    to_table = link(screen.words("button-to-table"), screen.channel_url)
    return row(screen.replay(), screen.export() if screen.view.result else None, to_table)


def ready_question(table_id: int, build: int, words: Words) -> ui.LayoutView:
    keep = button(
        table_id, "keep-building", label=words("button-keep-building"), style=ButtonStyle.primary
    )
    anyway = button(table_id, "ready", build, label=words("button-ready-anyway"))
    return layout(words("refusal-no-way-through"), row(keep, anyway))


def note(words: Words, key: str, channel_url: str) -> ui.LayoutView:
    """A player's message when there is no match in it."""
    return layout(words(key), row(link(words("button-to-table"), channel_url)))


def shared(screen: Screen) -> list[Item | None]:
    """What players can do from either message."""
    table, view = screen.table, screen.view
    if table.paused:
        if table.ticking or table.event is not None:
            return []
        return [row(screen.button("resume", style=ButtonStyle.success))]
    if view.phase is Phase.RESULT:
        return [row(screen.button("next-round", style=ButtonStyle.success))]
    if view.phase is not Phase.QUADRANTS or view.quadrants is None:
        return []

    def propose(marker: str, current: Quadrant) -> Item:
        labels: dict[str, str] = {
            each: screen.words(f"racers-{marker}-in", quadrant=screen.words(f"quadrant-{each}"))
            for each in Quadrant
        }
        signs: dict[str, str] = {each: _QUADRANT_SIGNS[each] for each in Quadrant}
        emoji = None if screen.in_words else signs
        return select(screen.id, "propose", marker, labels=labels, emoji=emoji, picked=[current])

    return [
        row(screen.button("accept", style=ButtonStyle.success)),
        *map(propose, ("start", "finish"), view.quadrants),
    ]
