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
from games.magic_maze.journey import Journey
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


def lobby(screen: Screen) -> ui.LayoutView:
    table, view, words = screen.table, screen.view, screen.words
    control, is_daily = screen.button, view.options.day is not None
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
        *(() if is_daily else _board_pickers(screen)),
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
        row(control("unlock", "invite-friends") if is_daily and table.locked else None),
        row(screen.touch_button(), None if is_daily else control("options"), control("menu")),
    )


def boards(words: Words, options: Options, journey: Journey) -> dict[str, str]:
    """The list of boards. A select holds 25, so the endless ones share an entry."""
    endless = options.board if options.board in ENDLESS else path.endless_like(journey.here)
    keys = (*path.STEPS, endless, DAILY, *([CUSTOM] if options.board == CUSTOM else ()))
    return {key: wording.starred(words, key, journey) for key in keys}


def _board_pickers(screen: Screen) -> Iterable[Item | None]:
    options, words, suits = screen.view.options, screen.words, screen.company.suits
    labels = boards(words, options, screen.company.hosts)
    about = {
        key: words(f"teaches-{key}" if words.knows(f"teaches-{key}") else f"{key}-about")[:100]
        for key in labels
    }
    picked = [path.step_of(options)]
    yield select(screen.id, "set", "board", labels=labels, descriptions=about, picked=picked)
    if options.board in ENDLESS:
        yield select(
            *(screen.id, "set", "rules"),
            labels={key: words("option-rules", letter=rules) for key, rules in ENDLESS.items()},
            descriptions={key: words(f"teaches-{key}") for key in ENDLESS},
            picked=picked,
        )
        yield select(
            *(screen.id, "set", "difficulty"),
            labels={each: words(f"difficulty-{each}") for each in Difficulty},
            descriptions={each: words(f"difficulty-{each}-about") for each in Difficulty},
            picked=[options.difficulty],
        )
    if options.board not in catalogue.KEYS:
        another = screen.button("another") if options.board in ENDLESS else None
        yield row(another, screen.button("shelve"))
    if suits:
        label = words("journey-suits", step=wording.step_title(words, suits))
        yield row(button(screen.id, "go-to", suits, label=label))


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
        yield words("lobby-locked" if screen.view.options.day is None else "private-alone")
    elif table.computers and None not in table.seats:
        yield words("lobby-computer-seat")
    else:
        yield words("lobby-free-seats", count=table.seats.count(None))
    if len(table.seated) == 1 and screen.view.options.day is None:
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
        return layout(*items[:-1], words("options-daily"))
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
        if name in ("board", "rules"):
            return _on_board(options, only(values), today)
        if options.day is None:
            return _adjusted(options, name, values)
    except ValueError:
        raise UnknownButton from None
    return options


def _on_board(options: Options, key: str, today: int) -> Options:
    if key not in (*path.STEPS, *ENDLESS, DAILY, options.board):
        raise UnknownButton
    if key == DAILY:
        return daily.options_for(today)
    if options.day is not None:
        options = Options(controls=options.controls)
    step = path.step_of(options)
    if key == step:
        return options
    # The list names the challenges, so going to one or from one sets them.
    if key in path.STEPS and (key not in catalogue.KEYS or key == options.board):
        return path.at_step(key, replace(options, cards=Options.cards))
    return replace(options, board=key)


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
