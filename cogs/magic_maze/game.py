"""Magic Maze Kids as Discord shows it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.client import MazeBot
from bot.core.spec import GameSpec
from bot.messages.frame import Frame
from bot.messages.live import Frontend, Live
from bot.messages.press import Press
from bot.specs.magic_maze import journeys
from bot.specs.magic_maze.spec import MAGIC_MAZE
from bot.words import Words
from cogs.magic_maze import symbols, wording
from cogs.magic_maze.crowd import messages as crowd_messages
from cogs.magic_maze.crowd.crowds import CrowdPresses
from cogs.magic_maze.ended import ended, potion
from cogs.magic_maze.in_words import in_words
from cogs.magic_maze.lobby import lobby
from cogs.magic_maze.own_controls import own_controls
from cogs.magic_maze.playing import playing
from cogs.magic_maze.presses import Presses
from cogs.magic_maze.screen import Screen
from cogs.widgets import ARROWS
from games.magic_maze.crowd import CrowdRefusal
from games.magic_maze.options import Controls, Talk
from games.magic_maze.rules import State
from games.records.marks import magic_maze_marks
from games.table.refusals import Refused
from games.table.state import Table
from render.magic_maze import legend
from render.magic_maze.frame import draw


class MagicMazeFrontend(Frontend[State]):
    spec: GameSpec[State] = MAGIC_MAZE
    after_the_end = ("again", "next", "share")

    def __init__(self, bot: MazeBot) -> None:
        self._bot = bot
        self.crowds = CrowdPresses(bot)

    def frame(self, live: Live[State], whole: Table[State], member_id: int | None) -> Frame:
        if whole.game.crowd:
            return self.crowds.frame(live, whole)
        bot = self._bot
        table = MAGIC_MAZE.view(whole, bot.clock.now())
        marks = magic_maze_marks(live.table) if table.game.scene.result else ()
        options, picture = table.game.options, partial(draw, table.game.scene)
        if member_id is not None:
            own = live.personal_for(member_id)
            screen = Screen(live.id, table, bot.link.icons, language=own.language, marks=marks)
            seats, final = table.seats_of(member_id), table.ending is not None
            if own.in_words:
                return Frame(screen, partial(in_words, screen, seats), final=final)
            if table.in_lobby and seats and live.session.private:
                screen = replace(screen, touch=bot.pages.offers(live.session))
                return Frame(screen, partial(lobby, screen), picture)
            in_hand = live.table.game.held(seats[0]) if seats else None
            screen = replace(screen, in_hand=in_hand, pointing=own.pointing)
            shown = final or bool(seats)
            controls = partial(own_controls, screen, seats)
            return Frame((screen, "controls"), controls, picture if shown else None, final=final)
        silent = options.talk is not Talk.FREE
        if table.ending:
            screen = Screen(live.id, table, bot.link.icons, marks=marks)
            return Frame(screen, partial(ended, screen), picture, final=True)
        if table.in_lobby:
            reach, touch = (
                bot.silence.reach(live) if silent else None,
                bot.pages.offers(live.session),
            )
            screen = Screen(live.id, table, bot.link.icons, reach, touch=touch)
            screen = replace(screen, company=journeys.company(bot.core, whole))
            return Frame(screen, partial(lobby, screen), picture)
        if table.game.scene.result:
            screen = Screen(live.id, table, bot.link.icons)
            return Frame(screen, partial(potion, screen), picture)
        screen = Screen(
            live.id, table, bot.link.icons, voice_lags=silent and bot.silence.lags(live)
        )
        reactions: tuple[str, ...] = ()
        if options.controls is Controls.REACTIONS:
            faces = (symbols.face(bot.link.icons, pawn) for pawn in table.game.choosable)
            reactions = (*ARROWS.values(), *faces)
        return Frame(screen, partial(playing, screen), picture, reactions)

    def title(self, state: State, words: Words) -> str:
        return wording.full_title(words, state.options, state.board)

    def permissions(self, state: State) -> tuple[str, ...]:
        by_reactions = state.options.controls is Controls.REACTIONS
        return ("add_reactions", "read_message_history") if by_reactions else ()

    def rules_text(self, state: State, words: Words) -> str:
        if state.crowd:
            return crowd_messages.rules(words, state, state.crowd.pace)
        return wording.rules(words, state.options, state.board)

    def legend(self, words: Words) -> tuple[Callable[[], bytes], str]:
        return legend.draw, words("rules-legend")

    def describe_replay(self, state: State, words: Words) -> str:
        game = state.game
        assert game
        result = "goal" if game.board.goal else str(game.result)
        return words("replay-alt-magic-maze", moves=game.moves, result=result)

    def comes_down(self, state: State) -> bool:
        # A crowd's presses never stop, and are not the table's actions.
        return state.crowd is None

    async def press(self, press: Press, live: Live[State], verb: str, arguments: list[str]) -> None:
        if live.table.game.crowd:
            raise Refused(CrowdRefusal.NO_SEATS)
        await Presses(self._bot, press, live).handle(verb, arguments)
