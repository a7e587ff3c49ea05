"""The server's summary, and its leaderboards."""

from discord import ButtonStyle

from bot.core.declined import Declined
from bot.messages.press import UnknownButton
from bot.words import Words, plain
from cogs.records import titles
from cogs.records.member_pages import Tab, heading_of, tally
from cogs.records.pages import PREFIX, TODAY, Page, Paging, Reader
from cogs.widgets import Item, button, lines, row, select
from games.records import kinds
from games.records.kinds import DAILIES, DUELS, MAGIC_MAZE, RACERS, TEAMS, TRIAL, MazeKind
from games.records.standings import SERVER, Measure, Place

MORE = "more-"
"""Begins the value of the choice that leads to the next page of leaderboards."""
SPANS = ("all-time", "this-month", "last-month")
_PER_PAGE = 10
_PER_MENU = 24
"""The last of a select's 25 choices leads to the next page."""
_PODIUM = 3
_DAILY: tuple[Measure, ...] = (Measure.MOVES, Measure.TIME)
"""A daily puzzle is played for the fewest moves, and has one ranked try."""
_ICONS = {
    Measure.RATING: "🎯",
    Measure.TIME: "⏱️",
    Measure.MOVES: "👣",
    Measure.WINS: "🏆",
    Measure.STARS: "⭐",
    Measure.STREAK: "🔥",
}


def measures(key: str) -> tuple[Measure, ...]:
    """What this leaderboard can rank by, the usual first."""
    if key in titles.SPANNING:
        return {TODAY: _DAILY, DAILIES: (Measure.STREAK,)}.get(key, (Measure.RATING,))
    try:
        kind = kinds.parse(key)
    except ValueError:
        raise UnknownButton from None
    if isinstance(kind, kinds.PlainKind):
        return Measure.WINS, Measure.STREAK
    if isinstance(kind, kinds.CourseKind):
        return (Measure.TIME,)
    if not isinstance(kind, MazeKind):
        return Measure.TIME, Measure.WINS, Measure.STREAK
    if kind.options.day is not None:
        return _DAILY
    unfit = Measure.MOVES if kind.dealt_at_random else Measure.RATING
    return tuple(measure for measure in _ICONS if measure is not unfit)


async def summary(reader: Reader, menu: int) -> Page:
    store, words, guild = reader.store, reader.words, reader.guild_id
    heading = f"## {words('stats-server')}"
    found = await store.standings(guild, reader.games, [SERVER])
    totals = {game: standing for (game, _), standing in found.items()}
    if not totals:
        return Page([lines(heading, words("stats-empty-server"))], [row(_to_own(reader))])
    played = sum(standing.played for standing in totals.values())
    size = words("stats-size", count=played, players=await store.players(guild, reader.games))
    blocks = [lines(heading, size)]
    if MAGIC_MAZE in totals:
        blocks.append(lines(heading_of(words, MAGIC_MAZE), *tally(words, totals[MAGIC_MAZE])))
    counts = {RACERS: "stats-matches", TRIAL: "stats-trials"}
    if racing := [words(key, count=totals[g].played) for g, key in counts.items() if g in totals]:
        blocks.append(lines(heading_of(words, RACERS), *racing))
    for key in titles.SPANNING:
        if best := await podium(reader, key):
            blocks.append(lines(_heading(words, key), best))
    picker = await _picker(reader, menu, None)
    blocks.append(words("stats-how-ranked" if picker else "stats-nothing-ranked"))
    return Page(blocks, [picker, row(_to_own(reader))])


async def leaderboard(reader: Reader, key: str, measure: Measure, number: int) -> Page:
    words, places = reader.words, await reader.places(key, measure)
    paging = Paging.of(number, len(places), _PER_PAGE)
    shown = places[paging.span]
    own = [place for place in places if place.member_id == reader.member_id and place not in shown]
    blocks = [
        lines(_heading(words, key), f"-# {titles.details(words, key)}"),
        await _listed(reader, key, measure, shown) or words("stats-nobody-yet"),
        await _listed(reader, key, measure, own),
        words("stats-how-par") if measure is Measure.RATING and key not in (DUELS, TEAMS) else "",
    ]
    reset = button(PREFIX, "reset", key, label=words("stats-reset"), style=ButtonStyle.danger)
    controls = [
        paging.turners(words, "board", key, measure),
        await _picker(reader, None, key),
        _measure_picker(words, key, measure),
        _poster(words, key, measure) if places else None,
        row(_to_own(reader), button(PREFIX, "server", label=words("stats-tab-server"))),
        row(reset if reader.admin else None),
    ]
    return Page([block for block in blocks if block], controls)


async def podium(reader: Reader, key: str) -> str:
    measure = measures(key)[0]
    return await _listed(reader, key, measure, (await reader.places(key, measure))[:_PODIUM])


async def course_podium(reader: Reader, number: int, *, daily: bool) -> str:
    buttons, touch = [await podium(reader, key) for key in kinds.of_course(number, daily=daily)]
    return lines(buttons, touch and f"-# 📱 {reader.words('stats-by-touch')}", touch)


async def for_posting(reader: Reader, key: str, measure: Measure, span: str) -> str:
    words, places = reader.words, (await reader.places(key, measure))[:_PER_PAGE]
    about = [span, titles.details(words, key)]
    about += [words(f"stats-by-{measure}")] if len(measures(key)) > 1 else []
    if not places:
        raise Declined("stats-nobody-yet")
    listed = await _listed(reader, key, measure, places)
    return lines(_heading(words, key), f"-# {' · '.join(about)}", listed)


def _heading(words: Words, key: str) -> str:
    return f"### {titles.emblem(key)} {titles.title(words, key)}"


async def _listed(reader: Reader, key: str, measure: Measure, places: list[Place]) -> str:
    words = reader.words
    names = await reader.store.names(reader.guild_id, [place.member_id for place in places])

    def line(place: Place) -> str:
        name = plain(names.get(place.member_id, "")) or words("stats-somebody")
        text = f"{name} · {_score(words, key, measure, place.score)}"
        mine = place.member_id == reader.member_id
        return f"{titles.rank(words, place.rank)} {f'**{text}**' if mine else text}"

    return lines(*map(line, places))


def _score(words: Words, key: str, measure: Measure, score: int) -> str:
    match measure:
        case Measure.TIME:
            return titles.time(words, score)
        case Measure.MOVES | Measure.WINS | Measure.STARS:
            return words(f"stats-{measure}", count=score)
        case Measure.STREAK:
            return words("stats-days" if key == DAILIES else "stats-in-a-row", count=score)
        case Measure.RATING:
            return str(score)


async def _picker(reader: Reader, menu: int | None, picked: str | None) -> Item | None:
    """Without a page of the menu, the one that has the open leaderboard."""
    words = reader.words
    played = await reader.store.kinds(reader.guild_id, SERVER)
    keys = [key for key in titles.SPANNING if not set(reader.sources(key)).isdisjoint(played)]
    shown = {*reader.games, *titles.SPANNING, *reader.sources(TODAY)}
    keys += [key for key in played if key not in shown and not _is_on_the_shelf(key)]
    if menu is None:
        menu = keys.index(picked) // _PER_MENU if picked in keys else 0
    paging = Paging.of(menu, len(keys), _PER_MENU)
    if not (keys := keys[paging.span]):
        return None
    labels = {key: titles.title(words, key) for key in keys}
    if paging.pages > 1:
        more = words("stats-more", page=paging.page + 1, pages=paging.pages)
        labels[f"{MORE}{(paging.page + 1) % paging.pages}"] = more
    return select(
        PREFIX,
        "pick",
        labels=labels,
        picked=[picked or ""],
        placeholder=words("stats-pick"),
        descriptions={key: titles.details(words, key)[:100] for key in keys},
        emoji={key: titles.emblem(key) for key in keys},
    )


def _is_on_the_shelf(key: str) -> bool:
    """Its leaderboard is shown there, under its title."""
    kind = kinds.parse(key)
    return isinstance(kind, kinds.CourseKind) and not kind.daily


def _poster(words: Words, key: str, measure: Measure) -> Item:
    labels = {span: words(f"stats-post-{span}") for span in SPANS[: 1 if key == TODAY else None]}
    return select(PREFIX, "post", key, measure, labels=labels, placeholder=words("stats-post"))


def _measure_picker(words: Words, key: str, picked: Measure) -> Item | None:
    if len(offered := measures(key)) == 1:
        return None
    return select(
        *(PREFIX, "measure", key),
        labels={measure.value: words(f"stats-by-{measure}") for measure in offered},
        picked=[picked],
        emoji={measure.value: _ICONS[measure] for measure in offered},
    )


def _to_own(reader: Reader) -> Item:
    label = reader.words("stats-to-own")
    return button(PREFIX, "member", reader.member_id, Tab.SUMMARY, label=label)
