"""The game's spec."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from bot.core.film import Camera
from bot.core.hush import Hush
from bot.core.spec import GameSpec
from bot.store.codec import Codec
from games.magic_maze import path, replay, rules, verbs
from games.magic_maze.board import Board
from games.magic_maze.computer import teammate
from games.magic_maze.game import Result
from games.magic_maze.options import CUSTOM, Talk
from games.magic_maze.rules import State
from games.magic_maze.scene import next_warning
from games.magic_maze.verbs import Slip
from games.magic_maze.view import View, view
from games.records import kinds, results
from games.table.computer import Choice
from games.table.rules import Rules
from games.table.state import Table
from render.magic_maze.frame import compose


class MagicMazeSpec(GameSpec[State]):
    name = kinds.MAGIC_MAZE
    has_path = True
    codec = Codec(State, verbs.VERBS)
    rules: Rules[State] = rules.MagicMaze()
    camera = Camera(codec, replay.shots, compose)

    def view(self, table: Table[State], now: int, seat: int | None = None) -> Table[View]:
        return view(table, now)

    def think(self, table: Table[State], seat: int, clock: int, luck: int) -> Callable[[], Choice]:
        return partial(teammate.choose, table.game, seat, table.computers, clock, luck)

    def result(self, story: results.Story[State]) -> results.Scoresheet | None:
        return results.of_magic_maze(story)

    def giving_up_counts(self, state: State) -> bool:
        return results.giving_up_counts(state)

    def titled_by(self, stored: Any) -> str | None:
        return "rows" if stored["options"]["board"] == CUSTOM else None

    def day(self, state: State) -> int | None:
        return state.options.day

    def alike(self, state: State) -> State | None:
        board = state.brought
        if board and state.options.board == CUSTOM:
            # Its title is a member's text, which an erasure could not follow to another channel.
            board = replace(board, name="", id=0)
        return None if state.crowd else State(state.options, brought=board)

    def keepsakes(self, table: Table[State], seats: tuple[int, ...]) -> list[Board]:
        board = table.game.brought
        return [board] if board and seats and not self.is_private(table.game) else []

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

    def hush(self, state: State) -> Hush:
        game = state.game
        if game is None or game.result or game.options.talk is Talk.FREE:
            return Hush.NONE
        if game.may_talk:
            return Hush.WINDOW
        return Hush.SPEECH if game.may_gesture else Hush.SPEECH_AND_GESTURES

    def slip(self, seat: int) -> Slip:
        return Slip(seat)


MAGIC_MAZE = MagicMazeSpec()
