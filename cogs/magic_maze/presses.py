"""What each of the game's own buttons does."""

from functools import partial

from bot.client import MazeBot
from bot.game import UnknownButton
from bot.messages.live import Live
from bot.messages.press import Press
from bot.specs.magic_maze import daily as daily_start
from bot.specs.magic_maze.workshop import Workshop
from cogs.magic_maze import gestures, in_words, lobby, sharing, symbols
from cogs.records.daily import streak
from cogs.table import opening
from cogs.table.answering import (
    attempt,
    may_arrange,
    number,
    one_of,
    only,
    perform,
    perform_and_close,
    refuse,
)
from cogs.widgets import layout
from games.grid import Direction
from games.magic_maze import daily, path, tiles, verbs
from games.magic_maze.game import Result
from games.magic_maze.options import Options
from games.magic_maze.pieces import Pawn
from games.magic_maze.rules import MazeRefusal, State
from games.magic_maze.view import view
from games.records.marks import magic_maze_marks
from games.table.actions import Play
from games.table.refusals import Refusal
from games.table.state import Ending

_HINT_TRIES = 3


class Presses:
    """One press at one table."""

    def __init__(
        self, bot: MazeBot, press: Press, live: Live[State], workshop: Workshop | None = None
    ) -> None:
        self.bot = bot
        self.workshop = workshop or Workshop(bot)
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
                if await may_arrange(self.bot, self.press, self.live):
                    await self._show_options()
            case "set", [name]:
                await self._set(name)
            case "another", []:
                await self._configure(self.live.table.game.options, anew=True)
            case "hint", []:
                await self._hint()
            case "share", []:
                await self._share()
            case "text" | "controls", []:
                await self._open_own_view(in_words=verb == "text")
            case "map", [] | [_]:
                await self._describe_map(number(arguments[0]) if arguments else 0)
            case "start", []:
                await self._start()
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
        refusal = await attempt(press, live, move)
        if refusal is MazeRefusal.NOT_YOUR_TILE:
            seats, dealt = live.table.seats_of(press.interaction.user.id), live.table.game.tiles
            yours = symbols.tiles(way for seat in seats for way in tiles.held_by(dealt, seat))
            await self.bot.notices.tell(press, press.words(f"refusal-{refusal}", yours=yours))
        elif refusal is MazeRefusal.ALREADY_WON:
            # It was on its way when the game was won, and a notice would hide the potion.
            live.show(press)
        elif refusal:
            await refuse(self.bot, press, refusal)

    async def _set(self, name: str) -> None:
        press, before = self.press, self.live.table.game.options
        options = lobby.changed(before, name, press.values, daily.day_of(press.stamp))
        if before.day is not None and options.day is None:
            opening.require_host_role(self.bot, press, self.live.guild_id)
        # Picking the board that is already out must not swap it for another.
        await self._configure(options, anew=name in ("board", "difficulty") and options != before)

    async def _configure(self, options: Options, *, anew: bool) -> None:
        allowed = await may_arrange(self.bot, self.press, self.live)
        if allowed and await self.rearrange(options, anew=anew) and self.press.on_panel:
            await self._show_options()

    async def rearrange(self, options: Options, *, anew: bool) -> bool:
        """With a new board if `anew`, unless the options change while that is being made."""
        bot, press, live = self.bot, self.press, self.live
        before = live.table.game.options
        board = await self.workshop.board(press, options) if anew else None
        if live.table.game.options != before:
            await refuse(bot, press, MazeRefusal.OPTIONS_CHANGED)
            return False
        return await perform(bot, press, live, verbs.Configure(options, board))

    async def _show_options(self) -> None:
        table, words = self.live.table, self.press.words
        state = table.game
        panel = lobby.options_panel(self.live.id, state.options, table.language, words, state.board)
        await self.bot.notices.panel(self.press, panel)

    async def _start(self) -> None:
        bot, press, live = self.bot, self.press, self.live
        if not await opening.may_start(bot, press, live):
            return
        if (state := live.table.game).options.day is not None:
            await daily_start.start(bot, press, live, self.workshop)
        else:
            begin = verbs.Begin(state.options, await self.workshop.deal(press, state))
            await opening.start(bot, press, live, begin)

    async def _play_on(self, *, onward: bool) -> None:
        table, game = self.live.table, self.live.table.game.game
        if game is None or table.ending is not Ending.FINISHED:
            raise UnknownButton
        member = self.press.interaction.user.id
        current = self.bot.tables.in_channel(self.live.channel_id)
        if current and current.table.seats_of(member) and self.press.on_own_game:
            # A teammate was quicker, so this private board moves on to their table.
            current.show(self.press)
            private = current.personal_for(member).private
            await private.settle()
            private.repost()
            return
        options, board = table.game.options, table.game.brought
        following = path.onward(game.options, won=game.result is Result.WON) if onward else None
        if options.day is not None:
            following = daily.options_for(daily.day_of(self.press.stamp), options.controls)
        if following:
            options, board = following, await self.workshop.board(self.press, following)
        state = State(options, table.game.tiles, brought=board)
        begin = None
        if following and state.board.goal and table.seats_of(member):
            # A tutorial has nothing to choose in a lobby.
            begin = verbs.Begin(options, await self.workshop.deal(self.press, state))
        await opening.open_table(
            self.bot, self.press, self.live.game, state, after=table, begin=begin
        )

    async def _hint(self) -> None:
        bot, press, live = self.bot, self.press, self.live
        if not await self._is_playing():
            return
        for _ in range(_HINT_TRIES):
            table = live.table
            if not table.running:
                await refuse(bot, press, Refusal.PAUSED if table.paused else Refusal.NOT_STARTED)
                return
            hint = table.game.hint or await self.workshop.hint(press, table)
            if (refusal := await attempt(press, live, hint)) is not MazeRefusal.HINT_OUTRUN:
                break
        if refusal:
            await refuse(bot, press, refusal)

    async def _share(self) -> None:
        table, press, game = self.live.table, self.press, self.live.table.game.game
        if game is None or game.result is None or game.options.day is None:
            raise UnknownButton
        if await self._is_playing():
            days = await streak(self.bot, press.interaction.user.id, game.options.day)
            seconds = game.time(table.play_time(table.now)) // 1000
            # Plain content, which a phone can copy whole.
            await self.bot.notices.panel(
                press,
                sharing.result(press.words, game, seconds, days, magic_maze_marks(table)),
            )

    async def _open_own_view(self, *, in_words: bool) -> None:
        if await self._is_playing():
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
        if not await self._is_playing():
            return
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
        if not await self._is_playing():
            return
        press, live, pawns = self.press, self.live, self.live.table.game.board.pawns
        if press.on_own_game and not press.on_text_view:
            # A pad under the board would push its top off a phone.
            live.personal_for(press.interaction.user.id).pointing = True
            live.show(press)
        else:
            pad = gestures.point_pad(
                live.id, pawns, self.bot.icons, press.words, in_words=press.on_text_view
            )
            await self.bot.notices.panel(press, layout(press.words("point-how"), *pad))

    async def _point(self, thing: str) -> None:
        bot, press, live = self.bot, self.press, self.live
        # The pad stays open after a pawn, for a direction to follow.
        if thing in tuple(Pawn):
            if await perform(bot, press, live, verbs.Point(Pawn(thing))) and press.on_panel:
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

    async def _is_playing(self) -> bool:
        seated = bool(self.live.table.seats_of(self.press.interaction.user.id))
        if not seated:
            await refuse(self.bot, self.press, Refusal.NOT_SEATED)
        return seated
