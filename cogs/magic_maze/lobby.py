"""The public lobby, and the host's private options panel."""

from collections.abc import Iterable
from dataclasses import replace

from discord import ui

from bot.messages.press import UnknownButton
from bot.words import LANGUAGES, Words
from cogs.magic_maze import wording
from cogs.magic_maze.screen import Screen
from cogs.table.answering import only
from cogs.table.enforcement import enforcement
from cogs.table.screen import seat_name
from cogs.widgets import ARROWS, Item, button, custom_id, layout, lines, row, select
from games.grid import Direction
from games.magic_maze import catalogue, daily, path
from games.magic_maze.board import Board
from games.magic_maze.options import (
    CARDS,
    CUSTOM,
    DAILY,
    ENDLESS,
    GLASSES,
    MINUTES,
    Controls,
    Difficulty,
    Flip,
    Options,
    Talk,
)

SWITCHES = {"pass_tiles": 4, "never_run_out": 5}
"""The on-or-off options, with their challenge numbers."""
BOARDS = (*catalogue.KEYS, *ENDLESS, DAILY)


def lobby(screen: Screen) -> ui.LayoutView:
    table, view, words = screen.table, screen.view, screen.words
    control = screen.button
    return layout(
        lines(f"### {words('game-magic-maze')}", f"**{screen.title}**", screen.lesson),
        screen.picture(),
        lines(*_seats(screen)),
        lines(
            f"-# {wording.summary(words, view.options, view.scene.board)}",
            *(wording.challenge(words, view.options, n) for n in path.challenges(view.options)),
            words("lobby-challenges-off") if view.asked != view.options else None,
            enforcement(words, screen.reach) if screen.reach else None,
        ),
        *_board_pickers(screen),
        screen.lobby_row(),
        row(
            control("computer:add", "add-computer") if None in table.seats else None,
            control("computer:remove", "remove-computer") if table.computers else None,
        ),
        row(
            control("join:extra", "extra-seat"),
            button(screen.id, "deal", label=words("button-deal"), disabled=len(table.seated) < 2),
        ),
        _tile_giver(screen),
        row(screen.touch_button(), control("options"), control("menu")),
    )


def _board_pickers(screen: Screen) -> Iterable[Item | None]:
    options, words = screen.view.options, screen.words
    keys = (*BOARDS, CUSTOM) if options.board == CUSTOM else BOARDS
    yield select(
        screen.id,
        "set",
        "board",
        labels={key: wording.title(words, key) for key in keys},
        descriptions={key: words(f"teaches-{key}") for key in keys},
        picked=[options.board],
    )
    if options.board in ENDLESS:
        yield select(
            screen.id,
            "set",
            "difficulty",
            labels={each: words(f"difficulty-{each}") for each in Difficulty},
            descriptions={each: words(f"difficulty-{each}-about") for each in Difficulty},
            picked=[options.difficulty],
        )
        yield row(screen.button("another"))


def _tile_giver(screen: Screen) -> Item | None:
    table, words = screen.table, screen.words
    gifts = [(way, seat) for seat in table.seated for way in Direction]
    labels = {
        custom_id(way, seat): words(
            "lobby-give-tile",
            tile=f"{ARROWS[way]} {words(f'direction-{way}')}",
            name=seat_name(words, table, seat),
        )
        for way, seat in gifts
        if screen.view.tiles[way] != seat
    }
    if not labels:
        return None
    return select(screen.id, "give", labels=labels, placeholder=words("lobby-give"))


def _seats(screen: Screen) -> Iterable[str]:
    table, words = screen.table, screen.words
    for seat, member in enumerate(table.seats):
        if member:
            is_host = table.seats_of(table.host)[0] == seat
            host = f" · {words('lobby-host')}" if is_host else ""
            yield f"{screen.hand(seat)} **{screen.name(seat)}**{host}"
    if screen.awaited:
        yield screen.awaited
    if tried := words.listed(map(screen.name, screen.view.tried)):
        yield words("daily-tried", names=tried)
    elif screen.view.options.day is not None:
        yield words("daily-one-try")
    if table.locked:
        yield words("lobby-locked")
    elif table.computers and None not in table.seats:
        yield words("lobby-computer-seat")
    else:
        yield words("lobby-free-seats", count=table.seats.count(None))
    if len(table.seated) == 1:
        yield words("lobby-alone")


def options_panel(
    table_id: int, options: Options, language: str, words: Words, board: Board | None = None
) -> ui.LayoutView:
    """Only what applies on the chosen board."""
    board = board or catalogue.board(options.board)

    def pick(name: str, labels: dict[str, str], about: dict[str, str] | None = None) -> Item:
        picked = [str(getattr(options, name) or 0)]
        return select(table_id, "set", name, labels=labels, picked=picked, descriptions=about)

    def counted(name: str, counts: range) -> Item:
        return pick(name, {str(n): words(f"option-{name}", count=n) for n in counts})

    items: list[Item | str] = [
        words("options-title"),
        select(table_id, "language", labels=LANGUAGES, picked=[language]),
        pick("controls", {each: words(f"option-{each}") for each in Controls}),
    ]
    if options.day is not None:
        return layout(*items, words("options-daily"))
    if not board.goal:
        items.append(counted("cards", CARDS))
    if board.rules.sandglass:
        items.append(counted("minutes", MINUTES))
        items.append(pick("glass", {each: words(f"option-{each}") for each in Flip}))
    if board.goal:
        return layout(*items, words("options-tutorial"))

    levels = {talk.value: n for n, talk in enumerate(Talk) if n}
    switches = {name: n for name, n in SWITCHES.items() if n == 4 or board.rules.sandglass}
    items += [
        words("options-challenges"),
        pick(
            "talk",
            {Talk.FREE: words("option-free-talk"), **_named(words, levels)},
            _named(words, levels, "-about"),
        ),
        select(
            table_id,
            "set",
            "switches",
            labels=_named(words, switches),
            descriptions=_named(words, switches, "-about"),
            picked=[name for name in switches if getattr(options, name)],
            placeholder=words("options-more-challenges"),
            many=True,
        ),
    ]
    if board.rules.sandglass:
        limits = {str(n): glasses_label(words, n) for n in reversed(GLASSES)}
        items.append(pick("glasses", {"0": words("option-any-glasses"), **limits}))
    return layout(*items)


def glasses_label(words: Words, glasses: int) -> str:
    (number,) = path.challenges(Options(glasses=glasses))
    return words(f"challenge-{number}", glasses=glasses)


def _named(words: Words, challenges: dict[str, int], suffix: str = "") -> dict[str, str]:
    return {value: words(f"challenge-{n}{suffix}") for value, n in challenges.items()}


def changed(options: Options, name: str, values: list[str], today: int) -> Options:
    """The options after a pick in the lobby or on the panel."""
    try:
        if name == "controls":
            return replace(options, controls=Controls(only(values)))
        if name == "board":
            return _on_board(options, only(values), today)
        if options.day is None:
            return _adjusted(options, name, values)
    except ValueError:
        raise UnknownButton from None
    return options


def _on_board(options: Options, key: str, today: int) -> Options:
    if key not in (*BOARDS, options.board):
        raise UnknownButton
    if key == DAILY:
        return daily.options_for(today, options.controls)
    return replace(options, board=key) if options.day is None else Options(key, options.controls)


def _adjusted(options: Options, name: str, values: list[str]) -> Options:
    match name:
        case "difficulty":
            return replace(options, difficulty=Difficulty(only(values)))
        case "cards":
            return replace(options, cards=int(only(values)))
        case "minutes":
            return replace(options, minutes=int(only(values)))
        case "glass":
            return replace(options, glass=Flip(only(values)))
        case "talk":
            return replace(options, talk=Talk(only(values)))
        case "glasses":
            return replace(options, glasses=int(only(values)) or None)
        case "switches":
            passing, strict = "pass_tiles" in values, "never_run_out" in values
            return replace(options, pass_tiles=passing, never_run_out=strict)
    raise UnknownButton
