"""What each of the game's own buttons does."""

from dataclasses import replace
from functools import partial

from bot.client import MazeBot
from bot.game import UnknownButton
from bot.live import Live, luck
from bot.press import Press
from cogs import opening
from cogs.answering import (
    attempt,
    may_arrange,
    number,
    one_of,
    only,
    perform,
    perform_and_close,
    refuse,
)
from cogs.magic_maze import gestures, lobby, symbols
from cogs.widgets import ARROWS
from games.grid import Direction
from games.magic_maze import catalogue, dealing, path, rules, tiles
from games.magic_maze.game import Result
from games.magic_maze.options import Controls, Flip, Options, Talk
from games.magic_maze.pieces import Pawn
from games.magic_maze.rules import MazeRefusal, State
from games.magic_maze.view import view
from games.table.refusals import Refusal


class Presses:
    """One press at one table."""

    def __init__(self, bot: MazeBot, press: Press, live: Live[State]) -> None:
        self.bot = bot
        self.press = press
        self.live = live

    async def handle(self, verb: str, arguments: list[str]) -> None:
        act = partial(perform_and_close, self.bot, self.press, self.live)
        match verb, arguments:
            case "move", [who, way]:
                pawn = None if who == symbols.CHOSEN else one_of(Pawn, who)
                await self._move(rules.Move(one_of(Direction, way), pawn))
            case "choose", []:
                await act(rules.Choose(one_of(Pawn, only(self.press.values))))
            case "deal", []:
                await act(rules.DealTiles())
            case "options", []:
                if await may_arrange(self.bot, self.press, self.live):
                    await self._show_options()
            case "set", [name]:
                await self._set(name)
            case "start", []:
                await self._start()
            case "again" | "next", []:
                await self._play_on(onward=verb == "next")
            case "foul", []:
                await act(rules.CallFoul())
            case "stare", [seat]:
                await act(rules.Stare(number(seat)))
            case "stare", []:
                await self._stare()
            case "point", [thing]:
                await self._point(thing)
            case "point", []:
                if await self._is_playing():
                    pawns = view(self.live.table, self.press.stamp).game.scene.board.pawns
                    pad = gestures.point_pad(self.live.id, pawns, self.bot.icons, self.press.words)
                    await self.bot.notices.panel(self.press, pad)
            case _:
                raise UnknownButton

    async def _move(self, move: rules.Move) -> None:
        press, live = self.press, self.live
        refusal = await attempt(press, live, move)
        if refusal is MazeRefusal.NOT_YOUR_TILE:
            held = [
                symbols.SQUARES[way] + ARROWS[way]
                for seat in live.table.seats_of(press.interaction.user.id)
                for way in tiles.held_by(live.table.game.tiles, seat)
            ]
            await self.bot.notices.tell(
                press, press.words(f"refusal-{refusal}", yours=" ".join(held))
            )
        elif refusal:
            await refuse(self.bot, press, refusal)

    async def _set(self, name: str) -> None:
        options = _changed(self.live.table.game.options, name, self.press.values)
        taken = await perform(self.bot, self.press, self.live, rules.Configure(options))
        if taken and self.press.on_panel:
            await self._show_options()

    async def _show_options(self) -> None:
        table, words = self.live.table, self.press.words
        await self.bot.notices.panel(
            self.press, lobby.options_panel(self.live.id, table.game.options, table.language, words)
        )

    async def _start(self) -> None:
        if not await opening.may_start(self.bot, self.press, self.live):
            return
        state = self.live.table.game
        board = catalogue.board(state.options.board)
        job = partial(dealing.deal, board, state.options, luck())
        deal = job() if board.goal else await self.bot.workers.run(job)
        await opening.start(self.bot, self.press, self.live, rules.Begin(state.options, deal))

    async def _play_on(self, *, onward: bool) -> None:
        table, game = self.live.table, self.live.table.game.game
        if game is None or game.result is None:
            raise UnknownButton
        following = path.following(game.options) if onward and game.result is Result.WON else None
        state = State(following or table.game.options, table.game.tiles)
        await opening.open_table(self.bot, self.press, self.live.game, state, after=table)

    async def _stare(self) -> None:
        if not await self._is_playing():
            return
        press, live, table = self.press, self.live, self.live.table
        own = table.seats_of(press.interaction.user.id)
        others = [seat for seat in table.seated if seat not in own]
        if not others:
            await self.bot.notices.tell(press, press.words("nobody-to-stare-at"))
        elif len(others) == 1:
            await perform(self.bot, press, live, rules.Stare(others[0]))
        else:
            shown = view(table, press.stamp)
            await self.bot.notices.panel(
                press, gestures.stare_pad(live.id, shown, others, press.words)
            )

    async def _point(self, thing: str) -> None:
        if thing in tuple(Direction):
            await perform_and_close(
                self.bot, self.press, self.live, rules.Point(direction=Direction(thing))
            )
        # The pad stays open after a pawn, for a direction to follow.
        elif await perform(self.bot, self.press, self.live, rules.Point(one_of(Pawn, thing))):
            await self.press.acknowledge()

    async def _is_playing(self) -> bool:
        seated = bool(self.live.table.seats_of(self.press.interaction.user.id))
        if not seated:
            await refuse(self.bot, self.press, Refusal.NOT_SEATED)
        return seated


def _changed(options: Options, name: str, values: list[str]) -> Options:
    try:
        match name:
            case "board" if only(values) in catalogue.KEYS:
                return replace(options, board=only(values))
            case "controls":
                return replace(options, controls=Controls(only(values)))
            case "cards":
                return replace(options, cards=int(only(values)))
            case "minutes":
                return replace(options, minutes=int(only(values)))
            case "glass":
                return replace(options, glass=Flip(only(values)))
            case "talk":
                return replace(options, talk=Talk(only(values)))
            case "glasses":
                return replace(options, glasses=int(only(values)) or None)
            case "switches":
                passing, strict = "pass_tiles" in values, "never_run_out" in values
                return replace(options, pass_tiles=passing, never_run_out=strict)
    except ValueError:
        raise UnknownButton from None
    raise UnknownButton
