"""What each of the game's own buttons does."""

from dataclasses import replace
from functools import partial

from bot.client import MazeBot
from bot.core.commands import require_lobby_host, require_seated
from bot.core.declined import Declined
from bot.messages.live import Live
from bot.messages.press import Press, UnknownButton
from bot.specs.magic_maze import commands
from bot.specs.magic_maze.daily import streak
from cogs.magic_maze import gestures, in_words, lobby, sharing, symbols
from cogs.table import opening
from cogs.table.answering import (
    ask,
    number,
    one_of,
    only,
    perform,
    perform_and_close,
)
from cogs.table.sharing import share
from cogs.widgets import layout
from games.grid import Direction
from games.magic_maze import daily, path, tiles, verbs
from games.magic_maze.options import Options
from games.magic_maze.pieces import Pawn
from games.magic_maze.rules import MazeRefusal, State
from games.magic_maze.view import view
from games.records.marks import magic_maze_marks
from games.table.actions import Play
from games.table.refusals import Refused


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
                await self._move(verbs.Move(one_of(Direction, way), pawn))
            case "step", [way]:
                await self._move(verbs.Step(one_of(Direction, way)))
            case "slide", [way]:
                await self._move(verbs.Slide(one_of(Direction, way)))
            case "pick", [who]:
                await self._move(verbs.Pick(one_of(Pawn, who)))
            case "pour", []:
                await act(verbs.Pour())
            case "give", []:
                way, _, seat = only(self.press.values).partition(":")
                await act(verbs.GiveTile(one_of(Direction, way), number(seat)))
            case "choose", []:
                await act(verbs.Choose(one_of(Pawn, only(self.press.values))))
            case "deal", []:
                await act(verbs.DealTiles())
            case "options", []:
                require_lobby_host(self.live.session, self.live.caller(self.press))
                await self._show_options()
            case "set", [name]:
                await self._set(name)
            case "go-to", [step] if step in (*path.STEPS, path.BEYOND):
                tastes = replace(self.live.table.game.options, cards=Options.cards)
                await self._configure(path.at_step(step, tastes), anew=True)
            case "another", []:
                await self._configure(self.live.table.game.options, anew=True)
            case "hint", []:
                await perform(self.bot, self.press, self.live, commands.AskForHint())
            case "share", []:
                await self._share()
            case "text" | "controls", []:
                await self._open_own_view(in_words=verb == "text")
            case "map", [] | [_]:
                await self._describe_map(number(arguments[0]) if arguments else 0)
            case "start", []:
                await opening.start(self.bot, self.press, self.live, commands.Start())
            case "again" | "next", []:
                await self._play_on(onward=verb == "next")
            case "foul", []:
                await act(verbs.CallFoul())
            case "stare", [seat]:
                await act(verbs.Stare(number(seat)))
            case "stare", []:
                await self._stare()
            case "point", [thing]:
                await self._point(thing)
            case "point", []:
                await self._show_point_pad()
            case _:
                raise UnknownButton

    async def _move(self, move: Play) -> None:
        press, live = self.press, self.live
        if own := live.personal.get(press.interaction.user.id):
            own.pointing = False
        try:
            await perform(self.bot, press, live, move)
        except Refused as refused:
            if refused.code is MazeRefusal.NOT_YOUR_TILE:
                seats, dealt = live.table.seats_of(press.interaction.user.id), live.table.game.tiles
                yours = symbols.tiles(way for seat in seats for way in tiles.held_by(dealt, seat))
                raise Declined(f"refusal-{refused.code}", yours=yours) from None
            if refused.code is not MazeRefusal.ALREADY_WON:
                raise
            # It was on its way when the game was won, and a notice would hide the potion.
            live.show(press)

    async def _set(self, name: str) -> None:
        press, before = self.press, self.live.table.game.options
        options = lobby.changed(before, name, press.values, daily.day_of(press.stamp))
        # Picking the board that is already out must not swap it for another.
        anew = name in ("board", "rules", "difficulty") and options != before
        await self._configure(options, anew=anew)

    async def _configure(self, options: Options, *, anew: bool) -> None:
        await perform(self.bot, self.press, self.live, commands.Rearrange(options, anew))
        if self.press.on_panel:
            await self._show_options()

    async def _show_options(self) -> None:
        table, words = self.live.table, self.press.words
        state = table.game
        panel = lobby.options_panel(self.live.id, state.options, table.language, words, state.board)
        await self.bot.notices.panel(self.press, panel)

    async def _play_on(self, *, onward: bool) -> None:
        member = self.press.interaction.user.id
        if self.live.session.private and opening.show_again(self.bot, self.press):
            return
        current = self.bot.tables.in_channel(self.live.channel_id)
        if current and current.table.seats_of(member) and self.press.on_own_game:
            # A teammate was quicker, so this private board moves on to their table.
            current.show(self.press)
            private = current.personal_for(member).private
            await private.settle()
            private.repost()
            return
        following = await ask(self.bot, self.press, self.live, commands.PlayOn(onward))
        await opening.open_table(self.bot, self.press, following)

    async def _share(self) -> None:
        table, press, game = self.live.table, self.press, self.live.table.game.game
        if game is None or game.result is None or game.options.day is None:
            raise UnknownButton
        self._require_seated()
        days = await streak(self.bot.core, press.interaction.user.id, game.options.day)
        seconds = game.time(table.play_time(table.now)) // 1000
        result = sharing.result(press.words, game, seconds, days, magic_maze_marks(table))
        await share(self.bot, press, self.live, result)

    async def _open_own_view(self, *, in_words: bool) -> None:
        self._require_seated()
        member = self.press.interaction.user.id
        own = self.live.personal_for(member)
        own.in_words = in_words
        own.private.show(self.press)
        self.bot.notices.close_panel(member)

    async def _describe_map(self, page: int) -> None:
        board = self.live.table.game.board
        await self.bot.notices.panel(
            self.press, in_words.map_page(self.live.id, board, self.press.words, page)
        )

    async def _stare(self) -> None:
        self._require_seated()
        press, live, table = self.press, self.live, self.live.table
        own = table.seats_of(press.interaction.user.id)
        others = [seat for seat in table.seated if seat not in own]
        if not others:
            await self.bot.notices.tell(press, press.words("nobody-to-stare-at"))
        elif len(others) == 1:
            await perform(self.bot, press, live, verbs.Stare(others[0]))
        else:
            shown = view(table, press.stamp)
            await self.bot.notices.panel(
                press, gestures.stare_pad(live.id, shown, others, press.words)
            )

    async def _show_point_pad(self) -> None:
        self._require_seated()
        press, live, pawns = self.press, self.live, self.live.table.game.board.pawns
        if press.on_own_game and not press.on_text_view:
            # A pad under the board would push its top off a phone.
            live.personal_for(press.interaction.user.id).pointing = True
            live.show(press)
        else:
            pad = gestures.point_pad(
                live.id, pawns, self.bot.link.icons, press.words, in_words=press.on_text_view
            )
            await self.bot.notices.panel(press, layout(press.words("point-how"), *pad))

    async def _point(self, thing: str) -> None:
        bot, press, live = self.bot, self.press, self.live
        # The pad stays open after a pawn, for a direction to follow.
        if thing in tuple(Pawn):
            await perform(bot, press, live, verbs.Point(Pawn(thing)))
            if press.on_panel:
                await press.acknowledge()
            return
        if own := live.personal.get(press.interaction.user.id):
            own.pointing = False
        if thing != "stop-pointing":
            await perform_and_close(
                bot, press, live, verbs.Point(direction=one_of(Direction, thing))
            )
        elif press.on_panel:
            await bot.notices.dismiss(press)
        else:
            live.show(press)

    def _require_seated(self) -> None:
        require_seated(self.live.session, self.live.caller(self.press))
