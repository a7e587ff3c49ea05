"""The public lobby, and the host's private options panel."""

from dataclasses import replace
from typing import Any

from discord import ButtonStyle, ui

from bot.messages.press import UnknownButton
from bot.words import LANGUAGES, Words, plain
from cogs.maze_racers import wording
from cogs.maze_racers.screen import Screen
from cogs.table.answering import number, only
from cogs.widgets import Item, button, layout, lines, row, select
from games.maze_racers.match_state import SIDES
from games.maze_racers.maze import WALLS
from games.maze_racers.options import HEAD_STARTS, MINIMUM_MINUTES, WALL_SHARES, Options, Skill


def lobby(screen: Screen) -> ui.LayoutView:
    table, options, words = screen.table, screen.view.options, screen.words
    sides = []
    for side in SIDES:
        handicaps = wording.handicaps(words, options, side)
        sides += [f"**{screen.side(side)}**", handicaps and f"-# {handicaps}"]
    return layout(
        lines(f"### {words('game-maze-racers')}", words("racers-blurb")),
        screen.picture(),
        lines(
            *sides,
            words("racers-host", host=plain(table.host_name)),
            screen.awaited,
            wording.on_pages(words, screen.on_pages, len(table.members)),
            _advice(screen),
            words("lobby-locked") if table.locked else None,
            closed_note(screen),
            f"-# {wording.summary(words, options)}",
        ),
        *_company(screen),
        _with_a_child(screen),
        screen.lobby_row(),
        row(screen.touch_button()),
        row(
            None if options.by_turns else screen.button("switch"),
            screen.button("options"),
            screen.button("menu"),
        ),
    )


def _advice(screen: Screen) -> str | None:
    table, view, words = screen.table, screen.view, screen.words
    if view.options.by_turns:
        return words("racers-by-turns")
    if len(table.seated) == 1:
        return words("racers-alone")
    if not all(view.teams):
        return words("racers-needs-rival")
    mixed = any(len({seat in table.computers for seat in team}) > 1 for team in view.teams)
    return words("racers-computer-mate") if mixed else None


def _company(screen: Screen) -> list[Item | None]:
    """Whom to play with, besides those who join."""
    table, options, words = screen.table, screen.view.options, screen.words
    if options.by_turns:
        return [row(screen.button("turns:off", "turns-off"))]
    if len(table.seated) == 1:
        add = screen.button("computer:add", "add-computer", ButtonStyle.primary)
        return [row(add, screen.button("turns:on", "turns-on"))]
    more = screen.button("computer:add", "add-computer") if None in table.seats else None
    if not table.computers:
        return [row(more)]
    return [
        select(
            *(screen.id, "skill"),
            labels={skill: wording.skill(words, skill) for skill in Skill},
            descriptions={skill: words(f"racers-skill-{skill}-about") for skill in Skill},
            picked=[options.skill],
        ),
        row(more, screen.button("computer:remove", "remove-computer")),
        row(screen.button("move-computer") if len(table.seated) > 2 else None),
    ]


def _with_a_child(screen: Screen) -> Item | None:
    """A button for each side that has a person on it. The one in force takes the handicaps off."""
    table, view = screen.table, screen.view
    if not (view.options.by_turns or all(view.teams)):
        return None

    def offer(side: int) -> Item | None:
        held = (table.seats[seat] for seat in view.teams[side])
        names = [member.name for member in held if member and not member.is_computer]
        if view.options.by_turns:
            names = [screen.words("racers-player", number=side + 1)]
        on = view.options == view.options.with_child(side)
        label = screen.words("button-with-a-child", names=screen.words.listed(names))[:80]
        style = ButtonStyle.success if on else ButtonStyle.secondary
        verb = "off" if on else side
        return button(screen.id, "child", verb, label=label, style=style) if names else None

    return row(*map(offer, SIDES))


def closed_note(screen: Screen) -> str | None:
    names = screen.words.listed(map(plain, screen.closed))
    return screen.words("racers-closed", names=names) if names else None


def options_panel(table_id: int, options: Options, language: str, words: Words) -> ui.LayoutView:
    def pick(*name: object, value: int, labels: dict[int, str]) -> Item:
        by_text = {str(key): label for key, label in labels.items()}
        return select(table_id, "set", *name, labels=by_text, picked=[str(value)])

    def tick(*name: object, of: object, names: tuple[str, ...], placeholder: str) -> Item:
        return select(
            *(table_id, "set", *name),
            labels={each: words(f"racers-{each}") for each in names},
            descriptions={each: words(f"racers-{each}-about") for each in names},
            picked=[each for each in names if getattr(of, each)],
            placeholder=words(placeholder),
            many=True,
        )

    minutes = {n: words("racers-minimum", count=n) for n in MINIMUM_MINUTES}
    items: list[Item | str] = [
        words("options-title"),
        select(table_id, "language", labels=LANGUAGES, picked=[language]),
        pick("size", value=options.size, labels={n: wording.size(words, n) for n in WALLS}),
        pick("minimum", value=options.minimum, labels=minutes),
        tick("switches", of=options, names=wording.SWITCHES, placeholder="racers-variants"),
    ]
    walls = {n: words("racers-walls", count=WALLS[options.size] * n // 100) for n in WALL_SHARES}
    leads = {n: words("racers-head_start", count=n) for n in HEAD_STARTS}
    for side, handicap in enumerate(options.handicaps):
        items += [
            words("racers-handicaps", side=wording.EMBLEMS[side]),
            pick("walls", side, value=handicap.walls, labels=walls),
            pick("head_start", side, value=handicap.head_start, labels=leads),
            tick("helps", side, of=handicap, names=wording.HELPS, placeholder="racers-helps"),
        ]
    return layout(*items)


def _ticked(names: tuple[str, ...], values: list[str]) -> dict[str, Any]:
    return {name: name in values for name in names}


def changed(options: Options, setting: list[str], values: list[str]) -> Options:
    """The options after a pick on that panel."""
    try:
        match setting:
            case ["size"]:
                return replace(options, size=number(only(values)))
            case ["minimum"]:
                return replace(options, minimum=number(only(values)))
            case ["switches"]:
                return replace(options, **_ticked(wording.SWITCHES, values))
            case [name, "0" | "1" as side]:
                own, other = options.handicaps[int(side)], options.handicaps[1 - int(side)]
                if name == "helps":
                    own = replace(own, **_ticked(wording.HELPS, values))
                elif name == "walls":
                    own = replace(own, walls=number(only(values)))
                elif name == "head_start":
                    own = replace(own, head_start=number(only(values)))
                return replace(options, handicaps=(other, own) if int(side) else (own, other))
    except ValueError:
        raise UnknownButton from None
    raise UnknownButton
