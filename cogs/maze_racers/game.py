"""Maze Racers as Discord shows it."""

from functools import partial

from bot.client import MazeBot
from bot.core.spec import GameSpec
from bot.core.tasks import Job
from bot.messages.frame import Frame
from bot.messages.live import Frontend, Live
from bot.messages.press import Press
from bot.specs.maze_racers.spec import RACERS
from bot.words import Words, minutes_seconds, words_in
from cogs.maze_racers import in_words, layouts, presses
from cogs.maze_racers.lobby import lobby
from cogs.maze_racers.screen import Screen
from games.maze_racers.match_state import Phase
from games.maze_racers.rules import State
from games.maze_racers.run import Shown
from games.records.marks import racers_marks
from games.table.state import Ending, Table
from render.maze_racers.frame import draw


class RacersFrontend(Frontend[State]):
    spec: GameSpec[State] = RACERS
    after_the_end = ("again", "export")

    def __init__(self, bot: MazeBot) -> None:
        self._bot = bot

    def frame(self, live: Live[State], table: Table[State], member_id: int | None) -> Frame:
        return self._public(live, table) if member_id is None else self._own(live, table, member_id)

    def comes_down(self, state: State) -> bool:
        return state.match is None or state.match.phase is not Phase.RACE

    def needs_the_screen(self, state: State) -> bool:
        match = state.match
        if match is None or match.phase not in (Phase.PASS, Phase.BEFORE_RACE, Phase.RACE):
            return False
        return match.phase is not Phase.RACE or any(
            match.runs[side].started is None for side in match.playing
        )

    def rules_text(self, state: State, words: Words) -> str:
        options = state.options
        if options.most_rounds is None:
            return words("racers-rules")
        own = words(
            "tournament-rules",
            wins=options.wins,
            most=options.most_rounds,
            build=minutes_seconds(options.build),
            race=minutes_seconds(options.race),
        )
        return f"{words('racers-rules')}\n\n{own}"

    def describe_replay(self, state: State, words: Words) -> str:
        assert state.match
        won = "orange" if state.match.champion else "blue"
        return words("replay-alt-maze-racers", rounds=state.match.round + 1, champion=won)

    async def press(self, press: Press, live: Live[State], verb: str, arguments: list[str]) -> None:
        await presses.handle(self._bot, press, live, verb, arguments)

    def _public(self, live: Live[State], whole: Table[State]) -> Frame:
        table = RACERS.view(whole, self._bot.clock.now())
        reached = [(m.name, live.personal[m.id]) for m in table.members if m.id in live.personal]
        if table.ending:
            reached = []
        pages = live.session.pages
        screen = Screen(
            live.id,
            table,
            table.language,
            links=tuple((name, own.url) for name, own in reached if own.url and not table.in_lobby),
            closed=tuple(name for name, own in reached if own.closed),
            marks=racers_marks(live.table) if table.ending is Ending.FINISHED else (),
            on_pages=tuple(m.name for m in table.members if table.in_lobby and pages.get(m.id)),
            touch=self._bot.pages.offers(live.session),
        )
        show = lobby if table.in_lobby else layouts.grandstand
        picture = partial(draw, table.game.scene)
        watched = table.running and table.game.phase in (Phase.BUILD, Phase.RACE)
        return Frame(
            screen,
            partial(show, screen),
            picture,
            final=table.ending is not None,
            for_spectators=watched,
        )

    def _own(self, live: Live[State], table: Table[State], member_id: int) -> Frame:
        url = live.channel.jump_url
        member = next((member for member in table.members if member.id == member_id), None)
        if member is None or table.zero is None:
            key = "racers-waiting" if member and table.in_lobby else "racers-gone"
            key = "racers-invited" if table.in_lobby and member in table.awaited else key
            words = words_in(live.personal_for(member_id).language)
            if member and member.claimed and member.in_words and table.in_lobby:
                return Frame((key, "in words"), partial(in_words.waiting, live.id, words, url))
            return Frame(key, partial(layouts.note, words, key, url), final=key == "racers-gone")
        (seat,) = table.seats_of(member_id)
        shown = RACERS.view(table, self._bot.clock.now(), seat)
        screen = Screen(live.id, shown, member.language, url)

        # A racer on a touch page is not looking at this message.
        starts_clock = shown.game.starts_clock and not live.session.pages.get(member.id)

        def report(stamp: int) -> Job:
            return live.act(Shown(seat, shown.game.round, shown.game.turn), stamp=stamp)

        return Frame(
            screen,
            partial(in_words.own if member.in_words else layouts.own, screen),
            None if member.in_words else partial(draw, shown.game.scene),
            final=table.ending is not None,
            on_shown=report if starts_clock else None,
        )
