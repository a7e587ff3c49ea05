"""A member's three pages: the summary, best times, and every game with its marks."""

from enum import StrEnum

from bot.words import Words, plain
from cogs.records import titles
from cogs.records.pages import PREFIX, Page, Paging, Reader, tab
from cogs.records.wording import unranked
from cogs.widgets import Item, button, lines, row, select
from games.records import streaks
from games.records.kinds import DUELS, GAMES, MAGIC_MAZE, PAR, RACERS, TEAMS, TRIAL
from games.records.marks import Mark
from games.records.standings import Measure, Record, Standing

PER_PAGE = 5


class Tab(StrEnum):
    SUMMARY = "summary"
    TIMES = "times"
    GAMES = "games"


async def page(reader: Reader, member: int, name: str | None, open_: Tab, number: int) -> Page:
    """Without a `name`, the member goes by the one that they last played under."""
    store, words, guild = reader.store, reader.words, reader.guild_id
    name = name or (await store.names(guild, [member])).get(member)
    heading = f"## {plain(name)}" if name else f"## {words('stats-somebody')}"
    to_server = row(button(PREFIX, "server", label=words("stats-to-server"), emoji="🏆"))
    found = await store.standings(guild, (*reader.games, PAR, DUELS, TEAMS), [member])
    totals = {kind: standing for (kind, _), standing in found.items()}
    if not (played := await store.games(guild, member)):
        empty = words("stats-empty-own" if member == reader.member_id else "stats-empty-other")
        return Page([lines(heading, empty)], [to_server])

    paging, voider = Paging.of(0, 0, PER_PAGE), None
    match open_:
        case Tab.SUMMARY:
            blocks = await _summary(reader, member, totals)
        case Tab.TIMES:
            keys = await store.kinds(guild, member, timed=True)
            paging = Paging.of(number, len(keys), PER_PAGE)
            blocks = await _times(reader, member, keys[paging.span])
        case Tab.GAMES:
            paging = Paging.of(number, played, PER_PAGE)
            records = await store.history(guild, member, paging.span.start, PER_PAGE)
            blocks = [game(words, record) for record in records.values()]
            voider = _voider(words, member, records, paging) if reader.admin else None
    tabs: list[Item | None] = [
        tab("member", member, each, label=words(f"stats-tab-{each}"), open_=each is open_)
        for each in Tab
    ]
    turners = paging.turners(words, "member", member, open_)
    return Page([heading, *blocks], [turners, voider, row(*tabs), to_server])


def tally(words: Words, standing: Standing) -> list[str | None]:
    """Wins, stars and the winning streak."""
    stars = words("stats-stars", count=standing.stars)
    return [
        f"🏆 {words('stats-won-of', wins=standing.wins, count=standing.played)}",
        f"⭐ {stars}" if standing.stars else None,
        words("stats-streak", count=standing.streak, best=standing.best_streak)
        if standing.best_streak
        else None,
    ]


def heading_of(words: Words, game: str) -> str:
    return f"### {titles.EMBLEMS.get(game, titles.ANY_GAME)} {words(f'game-{game}')}"


async def _summary(reader: Reader, member: int, totals: dict[str, Standing]) -> list[str]:
    store, words, blocks = reader.store, reader.words, []
    if MAGIC_MAZE in totals:
        daily = None
        if days := await store.days_won(member, reader.guild_id):
            now, best = streaks.current(days, reader.today), streaks.longest(days)
            daily = words("stats-daily-streak", count=now, best=best)
        wins, par = tally(words, totals[MAGIC_MAZE]), await _rating(reader, member, PAR, totals)
        blocks.append(lines(heading_of(words, MAGIC_MAZE), *wins, par, daily))
    racing = tally(words, totals[RACERS]) if RACERS in totals else []
    racing += filter(None, [await _rating(reader, member, key, totals) for key in (DUELS, TEAMS)])
    if TRIAL in totals:
        racing.append(words("stats-trials", count=totals[TRIAL].played))
    blocks += [lines(heading_of(words, RACERS), *racing)] if racing else []
    others = (game for game in reader.games if game in totals and game not in GAMES)
    return blocks + [lines(heading_of(words, g), *tally(words, totals[g])) for g in others]


async def _times(reader: Reader, member: int, keys: list[str]) -> list[str]:
    store, words, blocks = reader.store, reader.words, []
    standings = await store.standings(reader.guild_id, keys, [member])
    for key in keys:
        if (standing := standings.get((key, member))) and standing.tenths is not None:
            score = f"**{titles.time(words, standing.tenths)}**"
            score += await _rank(reader, key, Measure.TIME, member)
            wins = words("stats-wins", count=standing.wins)
            name = f"{titles.emblem(key)} {titles.title(words, key)}"
            blocks.append(lines(name, f"{score} · {wins}", f"-# {titles.details(words, key)}"))
    return blocks or [words("stats-no-times")]


async def _rating(reader: Reader, member: int, key: str, totals: dict[str, Standing]) -> str | None:
    if (rating := totals.get(key, Standing()).rating) is None:
        return None
    line = reader.words("stats-rating", rating=str(rating), pool=reader.words(f"stats-{key}"))
    return f"{titles.emblem(key)} {line}{await _rank(reader, key, Measure.RATING, member)}"


async def _rank(reader: Reader, key: str, measure: Measure, member: int) -> str:
    rank = await reader.rank(key, measure, member)
    return f" · {titles.rank(reader.words, rank)}" if rank else ""


def _voider(words: Words, member: int, records: dict[int, Record], paging: Paging) -> Item | None:
    labels = {
        str(table_id): f"{number}. {titles.title(words, record.kind)} · {_outcome(words, record)}"
        for number, (table_id, record) in enumerate(records.items(), 1)
        if Mark.VOID not in record.marks
    }
    if not labels:
        return None
    return select(
        PREFIX, "void", member, paging.page, labels=labels, placeholder=words("stats-void")
    )


def _outcome(words: Words, record: Record) -> str:
    return words("stats-won" if record.won else "stats-forfeit" if record.forfeit else "stats-lost")


def game(words: Words, record: Record) -> str:
    score = [f"**{_outcome(words, record)}**"]
    if record.tenths is not None:
        score.append(titles.time(words, record.tenths))
    if record.moves is not None:
        score.append(words("stats-moves", count=record.moves))
        score += [] if record.par is None else [words("stats-of-par", par=record.par)]
    if record.stars:
        score.append("⭐" * record.stars)
    if record.points is not None:
        score.append(words("stats-points", points=f"{record.points:+}".replace("-", "−")))
    return lines(
        f"{titles.emblem(record.kind)} {titles.title(words, record.kind)}",
        " · ".join(score),
        f"-# <t:{record.ended_at // 1000}:R> · {titles.details(words, record.kind)}",
        unranked(words, record.marks),
    )
