"""What a channel's overlay shows: which table, or the bracket. Hidden names go no further."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from msgspec import structs

from bot.core.clock import stamp_of
from bot.core.stage import Pairing, Programme
from bot.messages.live import Live
from bot.store.overlays import Overlay
from bot.web.overlay import bracket
from bot.web.overlay.show import Beat, Board, Idle, Presenter, Race, Show
from bot.words import words_in
from games.table.state import Table

if TYPE_CHECKING:
    from bot.client import MazeBot

LINGER_MS = 60_000
"""How long a table's ending stays up, unless another table opens."""
APPLAUSE_MS = 8_000
"""How long a tournament's result holds the screen against other races."""
PODIUM_MS = 60 * 60_000
"""How long a finished tournament fills the gaps between games."""


def parent_of(bot: "MazeBot", live: Live[Any]) -> int | None:
    """The channel that may follow a table into its thread.

    A private thread is not for the audience, and a tournament chooses among its own matches.
    """
    if live.table.event is not None:
        return None
    guild = bot.get_guild(live.guild_id)
    thread = guild.get_thread(live.channel_id) if guild else None
    return thread.parent_id if thread and not thread.is_private() else None


@dataclass(frozen=True)
class _Result:
    """A round of a tournament, as it ended."""

    live: Live[Any]
    table: Table[Any]
    pairing: Pairing
    at: int


class Director:
    def __init__(self, bot: "MazeBot", presenters: dict[str, Presenter[Any]]) -> None:
        self._bot = bot
        self._presenters = presenters
        self._table: Live[Any] | None = None
        self._on_air: int | None = None
        """The table of the tournament's match that was shown last."""
        self._results: dict[int, _Result] = {}
        """By table, each match's latest. The newest is last."""
        self._showing_result: set[int] = set()

    def note_table(self, live: Live[Any]) -> None:
        """Called watched or not, so that a page that opens late still shows how a game ended."""
        if self._table is None or self._table.table.ending:
            self._table = live

    def note_match(self, live: Live[Any], pairing: Pairing) -> None:
        now = self._bot.clock.now()
        race = self._presenters[live.game.name](live.table, now, None)
        if not (isinstance(race, Race) and race.beat is Beat.RESULT):
            self._showing_result.discard(live.id)
        elif live.id not in self._showing_result or live.table.ending:
            self._showing_result.add(live.id)
            self._results.pop(live.id, None)
            self._results[live.id] = _Result(live, live.table, pairing, now)

    def forget_matches(self) -> None:
        self._results.clear()
        self._showing_result.clear()

    def show(self, overlay: Overlay, now: int) -> Show:
        if overlay.blank:
            return None
        programme = self._bot.stage.programmes.get(overlay.channel_id)
        tables = self._bot.tables.in_guild(overlay.guild_id)
        live = self._follow(overlay, tables, now)
        presentable = live and live.game.name in self._presenters
        if live and presentable and (programme is None or _gives_way(programme, live, now)):
            return self._present(overlay, live, live.table, now)
        if programme and (programme.phase != "over" or now < programme.since + PODIUM_MS):
            return self._tournament(overlay, programme, {live.id: live for live in tables}, now)
        language = self._bot.servers.get(overlay.guild_id).language or overlay.language
        return Idle(words_in(language)("overlay-idle"))

    def _follow(self, overlay: Overlay, tables: list[Live[Any]], now: int) -> Live[Any] | None:
        """The channel's own table, or else one in its threads, which is kept until it ends."""
        bot, last = self._bot, self._table
        if own := bot.tables.in_channel(overlay.channel_id):
            self._table = own
        elif last not in tables:
            ended = last.table.now if last and last.table.ending else None
            near = [live for live in tables if parent_of(bot, live) == overlay.channel_id]
            if near and (ended is None or now >= ended + APPLAUSE_MS):
                self._table = max(near, key=lambda live: (live.table.running, live.id))
            elif ended is None or now >= ended + LINGER_MS:
                self._table = None
        return self._table

    def _present(
        self, overlay: Overlay, live: Live[Any], table: Table[Any], now: int
    ) -> Board | Race:
        tally = self._bot.stage.tallies.get(live.channel_id)
        shown = _nameless(table) if overlay.hide_names else table
        return self._presenters[live.game.name](shown, now, tally)

    def _tournament(
        self, overlay: Overlay, programme: Programme, tables: dict[int, Live[Any]], now: int
    ) -> Show:
        names = bracket.Names(words_in(programme.language), overlay.hide_names)

        def race(live: Live[Any], table: Table[Any], pairing: Pairing) -> Race:
            shown = self._present(overlay, live, table, now)
            assert isinstance(shown, Race)
            lanes = (
                structs.replace(lane, name=names(player)) if player else lane
                for lane, player in zip(shown.lanes, pairing.players, strict=True)
            )
            return structs.replace(shown, lanes=tuple(lanes))

        matches = bracket.matches(programme)
        races = {
            key: race(tables[key], tables[key].table, pairing)
            for key, pairing in matches.items()
            if key in tables
        }
        featured = next((k for k in races if matches[k].number == programme.featured), None)
        result = self._results.get(self._on_air or 0)
        if result and now < result.at + APPLAUSE_MS and featured in (None, self._on_air):
            return race(result.live, result.table, result.pairing)
        self._on_air = self._choose(races, featured)
        if self._on_air:
            return races[self._on_air]
        raced = (race(r.live, r.table, r.pairing) for r in reversed(self._results.values()))
        last = next((r for r in raced if any(lane.stopwatch for lane in r.lanes)), None)
        live = [races[key] for key in sorted(races, key=lambda key: key != featured)]
        return bracket.bracket(programme, names, live, last)

    def _choose(self, races: dict[int, Race], featured: int | None) -> int | None:
        """The featured match has the screen to itself. Any other race is watched to its end."""
        if featured:
            return None if races[featured].beat is Beat.WAITING else featured
        racing = [key for key, race in races.items() if race.beat is Beat.RACING]
        return self._on_air if self._on_air in racing else next(iter(racing), None)


def _gives_way(programme: Programme, live: Live[Any], now: int) -> bool:
    """Whether an ordinary table is shown in place of a tournament: before it, or after."""
    if programme.phase == "play" or (live.table.ending and live.table.now < programme.since):
        return False
    if programme.phase == "over":
        return stamp_of(live.id) > programme.since or now >= programme.since + LINGER_MS
    return True


def _nameless(table: Table[Any]) -> Table[Any]:
    words = words_in(table.language)
    seats = (
        replace(held, name=words("overlay-player", number=seat + 1))
        if held and not held.is_computer
        else held
        for seat, held in enumerate(table.seats)
    )
    return replace(table, seats=tuple(seats))
