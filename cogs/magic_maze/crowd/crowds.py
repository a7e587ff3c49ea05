"""Every crowd of the bot, and their buttons: `crowd:TABLE:VERB[:ARGUMENT…]`.

They have ids of their own because the router answers each refused press with a notice.
"""

import asyncio
from dataclasses import replace
from functools import partial

from bot.client import MazeBot
from bot.game import Game, UnknownButton
from bot.messages.frame import Frame
from bot.messages.live import Live
from bot.messages.press import Press
from bot.services.crowds.live_crowd import LiveCrowd
from bot.specs.magic_maze.workshop import Workshop
from cogs.magic_maze.crowd import messages
from cogs.magic_maze.crowd.organising import Organising
from cogs.magic_maze.crowd.replies import Replies
from cogs.magic_maze.ended import ended, potion
from cogs.magic_maze.screen import Screen
from cogs.table import opening
from cogs.table.answering import Declined, number, one_of, only, refuse
from cogs.table.menu import rules_page
from games.grid import Direction
from games.magic_maze.crowd import Crowd, CrowdPour, CrowdRefusal, suited
from games.magic_maze.options import Options
from games.magic_maze.pieces import Pawn
from games.magic_maze.rules import State
from games.magic_maze.view import view
from games.records.marks import magic_maze_marks
from games.table.apply import directs
from games.table.refusals import Refusal
from render.magic_maze.frame import draw

_LINGER = 60_000
"""Presses keep coming for a while after the end."""


class Crowds:
    def __init__(self, bot: MazeBot, game: Game[State], workshop: Workshop) -> None:
        self._bot = bot
        self._game = game
        self._workshop = workshop
        self._present: dict[int, tuple[LiveCrowd, Replies]] = {}

    def start(self) -> None:
        self._bot.routes[messages.PREFIX] = self._press
        self._bot.tables.followers.append(self._follow)
        self._bot.add_listener(self._find_all, "on_connect")

    async def open(
        self, press: Press, options: Options, crowd: Crowd, language: str | None
    ) -> None:
        board = await self._workshop.board(press, options)
        state = State(suited(options), brought=board, crowd=crowd)
        await opening.open_table(self._bot, press, self._game, state, language=language)

    def frame(self, live: Live[State]) -> Frame:
        now = self._bot.clock.now()
        table = view(live.table, now)
        screen, picture = Screen(live.id, table, self._bot.icons), partial(draw, table.game.scene)
        if table.game.scene.result and not table.ending:
            return Frame(screen, partial(potion, screen, messages.PREFIX), picture)
        if table.game.scene.result:
            screen = replace(screen, marks=magic_maze_marks(live.table))
            return Frame(screen, partial(messages.finished, screen), picture, final=True)
        if table.ending:
            started = table.zero is not None
            return Frame(screen, partial(ended, screen), picture if started else None, final=True)
        gathering, _ = self._of(live)
        shown = messages.Shown(screen, gathering.crowd.pace, gathering.tally())

        async def on_shown(stamp: int) -> None:
            gathering.repeats.shown(now, stamp)

        layout = partial(messages.lobby if table.in_lobby else messages.playing, shown)
        return Frame(shown, layout, picture, on_shown=on_shown)

    def _of(self, live: Live[State]) -> tuple[LiveCrowd, Replies]:
        if live.id not in self._present:
            gathering = LiveCrowd(self._bot, live)
            self._present[live.id] = gathering, Replies(self._bot, gathering.crowd.roster)
            if live.table.ending:
                self._release(live)
        return self._present[live.id]

    def _release(self, live: Live[State]) -> None:
        asyncio.get_running_loop().call_later(_LINGER / 1000, self._present.pop, live.id, None)

    def _follow(self, live: Live[State]) -> None:
        if live.game is self._game and live.table.game.crowd:
            self._of(live)[0].follow()
            if live.table.ending:
                self._release(live)

    async def _find_all(self) -> None:
        """No follower hears of the tables that are loaded at the start."""
        for live in self._bot.tables:
            self._follow(live)

    async def _press(self, press: Press, parts: list[str]) -> None:
        table_id, *asked = parts or [""]
        # A member may have been erased since the copy in memory was read.
        present = None if asked == ["again"] else self._present.get(number(table_id))
        live = present[0].live if present else await self._bot.tables.find(number(table_id))
        if live is None and asked in (["again"], ["rules"]):
            raise Declined(press.words("game-not-kept"))
        if live is None or live.game is not self._game or live.table.game.crowd is None:
            await refuse(self._bot, press, Refusal.OVER)
            return
        if press.interaction.guild_id != live.guild_id:
            raise UnknownButton
        gathering, replies = self._of(live)
        press.words = press.words.beside(live.table.language)
        match asked:
            case ["rules"]:
                await press.whisper(*await rules_page(live, press.words))
            case [verb, *_] if live.table.ending and verb != "again":
                if live.unshown:
                    live.surface.show()
                await replies.answer(press, Refusal.OVER)
            case ["team"]:
                await self._take_part(press, gathering, replies, None, None)
            case ["move", *names]:
                await self._take_part(press, gathering, replies, *_step(names, press))
            case ["pour"]:
                barred = self._is_barred(gathering, press.interaction.user.id)
                await replies.answer(
                    press, CrowdRefusal.BARRED if barred else await live.act(CrowdPour())
                )
            case []:
                raise UnknownButton
            case _ if not directs(live.table, live.actor(press)):
                # Every time: unlike a vote's, such a press shows nothing by itself.
                await press.whisper(press.words(f"refusal-{CrowdRefusal.ORGANISER_ONLY}"))
            case ["again"] if live.table.ending:
                state, language = live.table.game, live.table.language
                await self.open(press, state.options, live.table.game.crowd, language)
            case _:
                await Organising(self._bot, press, live, self._workshop).handle(asked)

    def _is_barred(self, gathering: LiveCrowd, member: int) -> bool:
        settings = self._bot.servers.get(gathering.live.guild_id)
        return member in gathering.crowd.barred or member in settings.excluded

    async def _take_part(
        self,
        press: Press,
        gathering: LiveCrowd,
        replies: Replies,
        pawn: Pawn | None,
        way: Direction | None,
    ) -> None:
        member = press.interaction.user.id
        if self._is_barred(gathering, member):
            await replies.answer(press, CrowdRefusal.BARRED)
            return
        team = gathering.attend(member, way)
        free = gathering.open if gathering.live.table.running else ()
        if pawn is None:
            await replies.team(press, team, free)
            return
        refusal = await gathering.press(member, (pawn, way or team), press.stamp)
        if refusal is CrowdRefusal.PAUSED and gathering.live.surface.in_doubt:
            gathering.live.show()
        await replies.answer(press, refusal, team, free)


def _step(names: list[str], press: Press) -> tuple[Pawn, Direction | None]:
    """From a button's id, or a pick in the list. With no direction, it is the member's own."""
    match names or only(press.values).split(":"):
        case [pawn]:
            return one_of(Pawn, pawn), None
        case [pawn, way]:
            return one_of(Pawn, pawn), one_of(Direction, way)
    raise UnknownButton
