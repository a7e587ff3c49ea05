"""The server's summary, and its leaderboards."""

from bot.words import Words, plain
from cogs.records import titles
from cogs.records.member_pages import Tab, heading_of, tally
from cogs.records.pages import PREFIX, Page, Paging, Reader
from cogs.widgets import Item, button, lines, row, select
from games.records import kinds
from games.records.kinds import DAILIES, GAMES, MAGIC_MAZE, RACERS, TRIAL, MazeKind
from games.records.standings import SERVER, Measure, Place, ranking

MORE = "more-"
"""Begins the value of the choice that leads to the next page of leaderboards."""
_PER_PAGE = 10
_PER_MENU = 24
"""The last of a select's 25 choices leads to the next page."""
_ICONS = {
    Measure.TIME: "⏱️",
    Measure.MOVES: "👣",
    Measure.WINS: "🏆",
    Measure.STARS: "⭐",
    Measure.STREAK: "🔥",
}


def measures(key: str) -> tuple[Measure, ...]:
    """What this leaderboard can rank by, the usual first. ValueError if there is no such one."""
    if key in titles.SPANNING:
        return (Measure.STREAK,) if key == DAILIES else (Measure.RATING,)
    kind = kinds.parse(key)
    if not isinstance(kind, MazeKind):
        return Measure.TIME, Measure.WINS, Measure.STREAK
    # A daily puzzle is played for the fewest moves, and has one ranked try.
    return tuple(_ICONS) if kind.options.day is None else (Measure.MOVES, Measure.TIME)


async def summary(reader: Reader, menu: int) -> Page:
    store, words, guild = reader.store, reader.words, reader.guild_id
    heading = f"## {words('stats-server')}"
    found = await store.standings(guild, GAMES, [SERVER])
    totals = {game: standing for (game, _), standing in found.items()}
    if not totals:
        return Page([lines(heading, words("stats-empty-server"))], [row(_to_own(reader))])
    played = sum(standing.played for standing in totals.values())
    size = words("stats-size", count=played, players=await store.players(guild, GAMES))
    blocks = [lines(heading, size)]
    if MAGIC_MAZE in totals:
        blocks.append(lines(heading_of(words, MAGIC_MAZE), *tally(words, totals[MAGIC_MAZE])))
    counts = {RACERS: "stats-matches", TRIAL: "stats-trials"}
    if racing := [words(key, count=totals[g].played) for g, key in counts.items() if g in totals]:
        blocks.append(lines(heading_of(words, RACERS), *racing))
    picker = await _picker(reader, menu, None)
    blocks.append(words("stats-how-ranked" if picker else "stats-nothing-ranked"))
    return Page(blocks, [picker, row(_to_own(reader))])


async def leaderboard(reader: Reader, key: str, measure: Measure, number: int) -> Page:
    store, words, guild = reader.store, reader.words, reader.guild_id
    places = ranking(await store.scores(guild, key, measure), measure)
    paging = Paging.of(number, len(places), _PER_PAGE)
    shown = places[paging.span]
    own = [place for place in places if place.member_id == reader.member_id and place not in shown]
    names = await store.names(guild, [place.member_id for place in (*shown, *own)])

    def line(place: Place) -> str:
        name = plain(names.get(place.member_id, "")) or words("stats-somebody")
        text = f"{name} · {_score(words, key, measure, place.score)}"
        mine = place.member_id == reader.member_id
        return f"{titles.rank(words, place.rank)} {f'**{text}**' if mine else text}"

    heading = f"### {titles.emblem(key)} {titles.title(words, key)}"
    blocks = [
        lines(heading, f"-# {titles.details(words, key)}"),
        lines(*map(line, shown)) or words("stats-nobody-yet"),
        *map(line, own),
    ]
    controls = [
        paging.turners(words, "board", key, measure),
        await _picker(reader, None, key),
        _measure_picker(words, key, measure),
        row(_to_own(reader), button(PREFIX, "server", label=words("stats-tab-server"))),
    ]
    return Page(blocks, controls)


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
    keys = [key for key in titles.SPANNING if key in played]
    keys += [key for key in played if key not in GAMES and key not in titles.SPANNING]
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
