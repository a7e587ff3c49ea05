"""The message during a game. Its buttons keep their places from the first move to the last."""

from discord import ButtonStyle, ui

from bot.words import minutes_seconds
from cogs.magic_maze import symbols, wording
from cogs.magic_maze.screen import Screen
from cogs.widgets import Item, button, layout, lines, row, select
from games.grid import Direction
from games.magic_maze.game import News
from games.magic_maze.options import Controls, Talk
from games.magic_maze.pieces import Pawn
from games.magic_maze.scene import Progress

_ROOM_FOR_WORDS = 2
"""With more buttons than this in a row, labels make it wrap on a phone."""


def playing(screen: Screen) -> ui.LayoutView:
    view, words = screen.view, screen.words
    by_buttons = view.options.controls is Controls.BUTTONS
    text = lines(
        f"**{screen.title}**",
        words(f"lesson-{view.options.board}") if view.scene.board.goal else None,
        _holders(screen),
        _sand(screen),
        _status(screen),
        _talk(screen),
    )
    return layout(
        text,
        screen.picture(),
        *(_move_row(screen, direction) for direction in Direction if by_buttons),
        _creature_picker(screen) if by_buttons else words("reactions-how"),
        _last_row(screen),
    )


def _holders(screen: Screen) -> str:
    def holder(seat: int) -> str:
        chosen = screen.view.chosen[seat]
        face = f" {symbols.face(screen.icons, chosen)}" if chosen else ""
        # No-break spaces keep a name on the line of its tiles.
        return f"{screen.hand(seat)} **{screen.name(seat)}**{face}".replace(" ", "\u00a0")

    order = dict.fromkeys(screen.view.tiles[direction] for direction in Direction)
    holders = list(map(holder, order))
    # Two to a line is what a phone has room for.
    return lines(" · ".join(holders[:2]), " · ".join(holders[2:]))


def _sand(screen: Screen) -> str | None:
    sand, words, empty_at = screen.view.scene.sand, screen.words, screen.view.empty_at
    if sand is None:
        return None
    left = minutes_seconds(sand.left)
    if empty_at is None:
        first = words("sand-still", left=left)
    else:
        key = "sand-warning" if sand.warning else "sand-running"
        first = words(key, left=left, empty=f"<t:{empty_at // 1000}:R>")
    if sand.after_flip is None:
        return lines(first, words("sand-last-glass"))
    second = words("sand-flip", flip=minutes_seconds(sand.after_flip))
    if sand.advances_left is not None:
        second += f" · {words('sand-flips-left', count=sand.advances_left)}"
    return lines(first, second)


def _status(screen: Screen) -> str:
    table, view, words = screen.table, screen.view, screen.words
    if table.paused:
        return words("status-interrupted" if table.interrupted else "status-paused")
    if sign := view.sign:
        target = "" if sign.target is None else screen.name(sign.target)
        return words(
            f"sign-{sign.kind}", who=screen.name(sign.seat), target=target, fouls=view.fouls
        )
    # The picture ticks off a mission; the next goal is the more useful thing to say.
    if news := [item for item in view.news if item is not News.MISSION_DONE]:
        return " ".join(words(f"news-{item}") for item in news)
    scene = view.scene
    if scene.board.goal and scene.sand and scene.board.goal.flips:
        return words("goal-flips", count=scene.board.goal.flips - scene.sand.flips)
    wanted = [mission for mission, progress in scene.missions if progress is Progress.OPEN]
    if len(wanted) == 1:
        return words("goal-one", mission=wording.sentence(wording.mission(words, wanted[0])))
    return words("goal-several", count=len(wanted))


def _talk(screen: Screen) -> str | None:
    scene, words = screen.view.scene, screen.words
    if scene.may_talk is None:
        return None
    key = "talk-paused" if scene.paused else "talk-open" if scene.may_talk else "talk-closed"
    return lines(
        f"### {words(key, level=screen.view.options.talk.value)}",
        words("talk-voice-lags") if screen.voice_lags else None,
    )


def _move_row(screen: Screen, direction: Direction) -> Item | None:
    view = screen.view
    columns: list[Pawn | None] = [p for p in view.scene.board.pawns if p not in view.choosable]
    if view.choosable:
        columns.append(None)
    # Grey, not disabled: a press then gets told why nothing moves.
    style = ButtonStyle.secondary if screen.table.paused else symbols.STYLES[direction]

    def move(pawn: Pawn | None) -> Item:
        emoji, label = symbols.move_button(screen.icons, pawn, direction)
        if len(columns) <= _ROOM_FOR_WORDS:
            label = screen.words(f"direction-{direction}")
        who = pawn or symbols.CHOSEN
        return button(screen.id, "move", who, direction, emoji=emoji, label=label, style=style)

    return row(*map(move, columns))


def _creature_picker(screen: Screen) -> Item | None:
    pawns = screen.view.choosable
    if not pawns:
        return None
    return select(
        screen.id,
        "choose",
        labels={pawn: screen.words(f"pawn-{pawn}") for pawn in pawns},
        emoji={pawn: symbols.face(screen.icons, pawn) for pawn in pawns},
        placeholder=screen.words("choose-creature"),
    )


def _last_row(screen: Screen) -> Item | None:
    talk = screen.view.options.talk

    def control(verb: str, style: ButtonStyle = ButtonStyle.secondary) -> Item:
        return button(screen.id, verb, label=screen.words(f"button-{verb}"), style=style)

    if screen.table.paused:
        return row(control("resume", ButtonStyle.success), control("menu"))
    return row(
        control("stare") if talk is not Talk.FREE else None,
        control("point") if talk is Talk.SILENCE else None,
        control("foul") if talk is not Talk.FREE else None,
        control("menu"),
    )
