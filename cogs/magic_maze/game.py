"""Magic Maze Kids as the host sees it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.client import MazeBot
from bot.core.hush import Hush
from bot.game import Game
from bot.messages.frame import Frame
from bot.messages.live import Live
from bot.messages.press import Press
from bot.specs.magic_maze.workshop import Workshop
from bot.store.codec import Codec
from bot.words import Words
from cogs.magic_maze import symbols, wording
from cogs.magic_maze.crowd import messages as crowd_messages
from cogs.magic_maze.crowd.crowds import Crowds
from cogs.magic_maze.ended import ended, potion
from cogs.magic_maze.in_words import in_words
from cogs.magic_maze.lobby import lobby
from cogs.magic_maze.own_controls import own_controls
from cogs.magic_maze.playing import playing
from cogs.magic_maze.presses import Presses
from cogs.magic_maze.screen import Screen
from cogs.table.answering import Declined
from cogs.widgets import ARROWS
from games.magic_maze import path, rules, verbs
from games.magic_maze.computer import teammate
from games.magic_maze.crowd import CrowdRefusal
from games.magic_maze.game import Result
from games.magic_maze.options import Controls, Talk
from games.magic_maze.rules import State
from games.magic_maze.scene import next_warning
from games.magic_maze.verbs import Slip
from games.magic_maze.view import view
from games.records.marks import magic_maze_marks
from games.records.results import giving_up_counts
from games.table.computer import Choice
from games.table.rules import Rules
from games.table.state import Table
from render.magic_maze import legend
from render.magic_maze.frame import draw


class MagicMazeGame(Game[State]):
    name = "magic-maze"
    codec = Codec(State, verbs.VERBS)
    rules: Rules[State] = rules.MagicMaze()

    def __init__(self, bot: MazeBot) -> None:
        self._bot = bot
        self.workshop = Workshop(bot)
        self.crowds = Crowds(bot, self, self.workshop)

    def frame(self, live: Live[State], member_id: int | None) -> Frame:
        if live.table.game.crowd:
            return self.crowds.frame(live)
        bot = self._bot
        table = view(live.table, bot.clock.now())
        marks = magic_maze_marks(live.table) if table.game.scene.result else ()
        options, picture = table.game.options, partial(draw, table.game.scene)
        if member_id is not None:
            own = live.personal_for(member_id)
            screen = Screen(live.id, table, bot.icons, language=own.language, marks=marks)
            seats, final = table.seats_of(member_id), table.ending is not None
            if own.in_words:
                return Frame(screen, partial(in_words, screen, seats), final=final)
            in_hand = live.table.game.held(seats[0]) if seats else None
            screen = replace(screen, in_hand=in_hand, pointing=own.pointing)
            shown = table.zero is not None if final else bool(seats)
            controls = partial(own_controls, screen, seats)
            return Frame((screen, "controls"), controls, picture if shown else None, final=final)
        silent = options.talk is not Talk.FREE
        if table.ending:
            screen = Screen(live.id, table, bot.icons, marks=marks)
            started = table.zero is not None
            return Frame(screen, partial(ended, screen), picture if started else None, final=True)
        if table.in_lobby:
            screen = Screen(live.id, table, bot.icons, bot.silence.reach(live) if silent else None)
            return Frame(screen, partial(lobby, screen), picture)
        if table.game.scene.result:
            screen = Screen(live.id, table, bot.icons)
            return Frame(screen, partial(potion, screen), picture)
        screen = Screen(live.id, table, bot.icons, voice_lags=silent and bot.silence.lags(live))
        reactions: tuple[str, ...] = ()
        if options.controls is Controls.REACTIONS:
            faces = (symbols.face(bot.icons, pawn) for pawn in table.game.choosable)
            reactions = (*ARROWS.values(), *faces)
        return Frame(screen, partial(playing, screen), picture, reactions)

    def redraw_at(self, state: State, clock: int) -> int | None:
        if state.game is None:
            return None
        hint_due = state.hint.not_before if state.hint else None
        moments = (next_warning(state.game, clock), state.signals.next_fade(clock), hint_due)
        return min((moment for moment in moments if moment and moment > clock), default=None)

    def step_won(self, state: State) -> str | None:
        game = state.game
        won = game is not None and game.result is Result.WON and state.brought is None
        return path.step_earned(game.options) if game and won and not state.crowd else None

    def giving_up_counts(self, state: State) -> bool:
        return giving_up_counts(state)

    def anyone_may_host(self, state: State) -> bool:
        return state.options.day is not None

    def permissions(self, state: State) -> tuple[str, ...]:
        by_reactions = state.options.controls is Controls.REACTIONS
        return ("add_reactions", "read_message_history") if by_reactions else ()

    def hush(self, state: State) -> Hush:
        game = state.game
        if game is None or game.result or game.options.talk is Talk.FREE:
            return Hush.NONE
        if game.may_talk:
            return Hush.WINDOW
        return Hush.SPEECH if game.may_gesture else Hush.SPEECH_AND_GESTURES

    def slip(self, seat: int) -> Slip:
        return Slip(seat)

    async def think(self, table: Table[State], seat: int, clock: int, luck: int) -> Choice:
        return await self._bot.workers.run(
            partial(teammate.choose, table.game, seat, table.computers, clock, luck)
        )

    def rules_text(self, state: State, words: Words) -> str:
        if state.crowd:
            return crowd_messages.rules(words, state, state.crowd.pace)
        return wording.rules(words, state.options, state.board)

    def legend(self, words: Words) -> tuple[Callable[[], bytes], str]:
        return legend.draw, words("rules-legend")

    def comes_down(self, state: State) -> bool:
        # A crowd's presses never stop, and are not the table's actions.
        return state.crowd is None

    async def press(self, press: Press, live: Live[State], verb: str, arguments: list[str]) -> None:
        if live.table.game.crowd:
            raise Declined(press.words(f"refusal-{CrowdRefusal.NO_SEATS}"))
        await Presses(self._bot, press, live, self.workshop).handle(verb, arguments)
