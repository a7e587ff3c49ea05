"""The solo time trial: a table of one seat, run in the channel."""

import asyncio
from functools import partial

from discord import ButtonStyle, ui

from bot.client import MazeBot
from bot.core.opening import Opening
from bot.core.spec import GameSpec
from bot.core.tasks import Job
from bot.messages.frame import Frame
from bot.messages.live import Frontend, Live
from bot.messages.press import Press, UnknownButton
from bot.specs.maze_racers.commands import RunAgain
from bot.specs.maze_racers.spec import TRIAL
from bot.words import Words, plain, soon
from cogs.maze_racers import in_words, presses, wording
from cogs.maze_racers.pads import race_pad, race_pad_in_words
from cogs.maze_racers.telling import Sentences, Teller
from cogs.table import opening
from cogs.table.answering import ask, one_of, only, perform_and_close
from cogs.table.screen import TableScreen, replay_button
from cogs.widgets import Item, game_in_words, layout, lines, picture, row
from games.grid import Direction
from games.maze_racers import text, trial
from games.maze_racers.ball import Push
from games.maze_racers.run import Shown, Steer
from games.maze_racers.scene import Leg
from games.maze_racers.trial import Trial, TrialView
from games.table.actions import UseWords
from games.table.state import Ending, Table
from render.maze_racers.frame import draw


class TrialFrontend(Frontend[Trial]):
    spec: GameSpec[Trial] = TRIAL

    def __init__(self, bot: MazeBot) -> None:
        self._bot = bot

    async def open(self, press: Press, data: str, *, fog: bool) -> None:
        """Open a trial on this maze text, or say what is wrong with it."""
        words, tell = press.words, partial(self._bot.notices.tell, press)
        try:
            maze, ends = await asyncio.to_thread(text.read, data)
        except text.MazeTextError as error:
            await tell(wording.fault(words, error))
            return
        if max(maze.width, maze.height) > trial.LARGEST:
            await tell(words("trial-too-big", width=maze.width, height=maze.height))
        elif not maze.passable:
            await tell(lines(wording.chosen_ends(words, ends), words("trial-impassable")))
        else:
            await opening.open_table(self._bot, press, Opening(TRIAL, Trial(maze, fog, ends=ends)))

    async def pasted(self, press: Press, arguments: list[str]) -> None:
        await self.open(press, only(press.values), fog="fog" in arguments)

    def frame(self, live: Live[Trial], whole: Table[Trial], member_id: int | None) -> Frame:
        table = TRIAL.view(whole, self._bot.clock.now())

        def report(stamp: int) -> Job:
            return live.act(Shown(0), stamp=stamp)

        spoken = any(member.in_words for member in table.members)
        screen = TableScreen(live.id, table, touch=self._bot.pages.offers(live.session))
        return Frame(
            screen,
            partial(_in_words if spoken else _layout, screen),
            None if spoken else partial(draw, table.game.scene),
            final=table.ending is not None,
            # A runner on a touch page is not looking at this message.
            on_shown=report if table.game.starts_clock and live.on_discord else None,
        )

    def comes_down(self, state: Trial) -> bool:
        return state.run is None

    def needs_the_screen(self, state: Trial) -> bool:
        return state.run is None or state.run.started is None

    def rules_text(self, state: Trial, words: Words) -> str:
        return lines(words("trial-how"), words("racers-pad"))

    def describe_replay(self, state: Trial, words: Words) -> str:
        assert state.run
        return words("replay-alt-maze-trial", presses=state.run.presses)

    async def press(self, press: Press, live: Live[Trial], verb: str, arguments: list[str]) -> None:
        bot = self._bot
        match verb, arguments:
            case "roll" | "tilt", [way]:
                await presses.arrow(bot, press, live, Steer(Push(verb), one_of(Direction, way)))
            case "wait", _:
                live.show(press)
            case "text" | "picture", []:
                await perform_and_close(bot, press, live, UseWords(on=verb == "text"))
            case "start", []:
                await opening.start(bot, press, live, trial.Begin())
            case "again", []:
                await opening.open_table(bot, press, await ask(bot, press, live, RunAgain()))
            case _:
                raise UnknownButton


def _layout(screen: TableScreen[TrialView]) -> ui.LayoutView:
    table, view, words = screen.table, screen.view, screen.words
    (panel,), menu = view.scene.panels, screen.button("menu")
    controls: list[Item | str | None]
    if table.ending:
        time = wording.time(words, panel.tenths or 0)
        done = words("trial-done", time=time, presses=view.presses)
        doing = done if table.ending is Ending.FINISHED else screen.why_ended
        again = screen.button("again", style=ButtonStyle.primary)
        controls = [row(again, replay_button(screen.id, table, words))]
    elif table.in_lobby:
        doing = lines(words("trial-how"), wording.chosen_ends(words, view.ends))
        controls = [
            row(screen.button("start", style=ButtonStyle.success), screen.touch_button(), menu)
        ]
    elif not table.ticking:
        doing = screen.why_paused
        controls = [row(screen.button("resume", style=ButtonStyle.success), menu)]
    else:
        counting = words("racers-resuming", when=soon(view.until or 0))
        to_roll = len(panel.tray.ahead) if panel.tray else 0
        doing = counting if view.until else wording.go(words, panel.leg or Leg.OUT, to_roll)
        pad = race_pad(screen.id, words, live=not view.until, covered=bool(view.until))
        controls = [*pad, row(menu)]
    title = f"**{words('game-maze-trial')}** · {plain(table.host_name)}"
    return layout(lines(title, doing), picture(wording.alt_text(words, view.scene)), *controls)


def _in_words(screen: TableScreen[TrialView]) -> ui.LayoutView:
    table, view, words = screen.table, screen.view, screen.words
    (panel,), tell = view.scene.panels, Teller(words)
    told: Sentences
    last = row(in_words.to_picture(screen.id, words), screen.button("menu"))
    if table.ending:
        done = tell("trial-done", time=tell.time(panel.tenths or 0), presses=view.presses)
        told = [done if table.ending is Ending.FINISHED else screen.why_ended]
        controls = [row(screen.button("again"), replay_button(screen.id, table, words))]
    elif table.in_lobby:
        told = [words("trial-how"), wording.chosen_ends(words, view.ends)]
        controls = [row(screen.button("start")), last]
    elif not table.ticking:
        told, controls = [tell("paused")], [row(screen.button("resume")), last]
    else:
        todo = tell("resuming" if view.until else f"go-{panel.leg}")
        told = [todo, *tell.course(panel, view.move), tell("pushes"), tell.board(panel)]
        controls = [*race_pad_in_words(screen.id, words, covered=bool(view.until)), last]
    title = f"{words('game-maze-trial')}, {wording.spoken(table.host_name)}."
    return layout(game_in_words(lines(*told, title)), *controls)
