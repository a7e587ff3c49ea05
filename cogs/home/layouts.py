"""The hub and the daily post. Their ids are `home:VERB[:ARGUMENT]`."""

from dataclasses import replace

from discord import ButtonStyle, ui

from bot.words import Words, plain, soon
from cogs.home.listing import Entry
from cogs.magic_maze.wording import date
from cogs.records import server_pages
from cogs.records.pages import TODAY, Reader
from cogs.widgets import Item, button, layout, lines, row
from games.magic_maze.daily import DAY

PREFIX = "home"
PING_HOURS = 6
MOST_LISTED = 6


def hub(words: Words, tables: tuple[Entry, ...]) -> ui.LayoutView:
    def does(label: str, *id_parts: object, style: ButtonStyle = ButtonStyle.secondary) -> Item:
        return button(*id_parts, label=words(label), style=style)

    more = len(tables) - MOST_LISTED
    return layout(
        words("home-title"),
        row(
            does("home-magic-maze", PREFIX, "magic-maze", style=ButtonStyle.success),
            does("home-maze-racers", PREFIX, "maze-racers", style=ButtonStyle.primary),
        ),
        _dailies(words),
        row(does("button-journey", "journey", "show"), does("button-shelf", "shelf", "page", 0)),
        words("home-tables" if tables else "home-no-tables"),
        *(_entry(words, each) for each in tables[:MOST_LISTED]),
        words("home-more", count=more) if more > 0 else None,
        row(does("home-ping-me", PREFIX, "ping")),
    )


def _entry(words: Words, table: Entry) -> Item:
    text = words(
        "home-entry",
        title=table.title,
        host=plain(table.host),
        where=f"<#{table.channel_id}>",
        count=table.free,
    )
    join = button(PREFIX, "join", table.id, label=words("button-join"), style=ButtonStyle.success)
    return ui.Section(
        lines(text, None if table.in_lobby else words("home-under-way")), accessory=join
    )


def _dailies(words: Words, *mark: object) -> Item | None:
    return row(
        button(PREFIX, "puzzle", *mark, label=f"🧩 {words('title-daily')}"),
        button(PREFIX, "maze", label=words("button-daily-maze")),
    )


def mark_of(day: int) -> str:
    """The id by which a local day's post is found again."""
    return f"{PREFIX}:puzzle:{day}"


async def daily_post(reader: Reader, day: int) -> ui.LayoutView:
    words, yesterday = reader.words, replace(reader, today=reader.today - 1)
    puzzle = await server_pages.podium(yesterday, TODAY)
    maze = await server_pages.course_podium(reader, yesterday.today, daily=True)
    return layout(
        words("home-today", date=date(words, reader.today), when=soon((reader.today + 1) * DAY)),
        _dailies(words, day),
        puzzle and lines(words("home-puzzle-podium"), puzzle),
        maze and lines(words("home-maze-podium"), maze),
    )
