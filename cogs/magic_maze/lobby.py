"""The public lobby, and the host's private options panel."""

from collections.abc import Iterable

from discord import ButtonStyle, ui

from bot.words import LANGUAGES, Words
from cogs.enforcement import enforcement
from cogs.magic_maze import wording
from cogs.magic_maze.screen import Screen
from cogs.widgets import Item, button, layout, lines, row, select
from games.magic_maze import catalogue, path
from games.magic_maze.options import CARDS, GLASSES, MINUTES, Controls, Flip, Options, Talk

SWITCHES = {"pass_tiles": 4, "never_run_out": 5}
"""The on-or-off options, with their challenge numbers."""


def lobby(screen: Screen) -> ui.LayoutView:
    table, view, words = screen.table, screen.view, screen.words
    key = view.options.board

    def control(verb: str, label: str, style: ButtonStyle = ButtonStyle.secondary) -> Item:
        return button(screen.id, verb, label=words(f"button-{label}"), style=style)

    return layout(
        lines(f"### {words('game-magic-maze')}", f"**{screen.title}**", words(f"lesson-{key}")),
        screen.picture(),
        lines(*_seats(screen)),
        lines(
            f"-# {wording.summary(words, view.options)}",
            *(wording.challenge(words, view.options, n) for n in path.challenges(view.options)),
            words("lobby-challenges-off") if view.asked != view.options else None,
            enforcement(words, screen.reach) if screen.reach else None,
        ),
        select(
            screen.id,
            "set",
            "board",
            labels={each: wording.title(words, each) for each in catalogue.KEYS},
            descriptions={each: words(f"teaches-{each}") for each in catalogue.KEYS},
            picked=[key],
        ),
        row(
            control("join", "join", ButtonStyle.primary),
            control("leave", "leave"),
            control("start", "start", ButtonStyle.success),
        ),
        row(
            control("join:extra", "extra-seat"),
            button(screen.id, "deal", label=words("button-deal"), disabled=len(table.seated) < 2),
        ),
        row(control("options", "options"), control("menu", "menu")),
    )


def _seats(screen: Screen) -> Iterable[str]:
    table, words = screen.table, screen.words
    for seat, member in enumerate(table.seats):
        if member:
            is_host = table.seats_of(table.host)[0] == seat
            host = f" · {words('lobby-host')}" if is_host else ""
            yield f"{screen.hand(seat)} **{screen.name(seat)}**{host}"
    if table.locked:
        yield words("lobby-locked")
    else:
        yield words("lobby-free-seats", count=table.seats.count(None))


def options_panel(table_id: int, options: Options, language: str, words: Words) -> ui.LayoutView:
    """Only what applies on the chosen board."""
    board = catalogue.board(options.board)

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
