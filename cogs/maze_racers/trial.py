"""The solo time trial: a table of one seat, run in the channel or, for rank, in private."""

from dataclasses import dataclass
from functools import partial

from discord import ButtonStyle, ui

from bot.client import MazeBot
from bot.core.spec import GameSpec
from bot.core.tasks import Job
from bot.messages.frame import Frame
from bot.messages.live import Frontend, Live
from bot.messages.press import Press, UnknownButton
from bot.specs.maze_racers.commands import RunAgain, StartTrial
from bot.specs.maze_racers.spec import TRIAL
from bot.words import Words, plain, soon, words_in
from cogs.maze_racers import in_words, presses, wording
from cogs.maze_racers.pads import race_pad, race_pad_in_words
from cogs.maze_racers.stakes import stakes
from cogs.maze_racers.telling import Sentences, Teller
from cogs.records.titles import course_title
from cogs.records.wording import unranked
from cogs.table import opening
from cogs.table.answering import ask, one_of, perform_and_close
from cogs.table.screen import TableScreen, replay_button
from cogs.table.sharing import share
from cogs.widgets import Item, game_in_words, layout, lines, picture, row
from games.grid import Direction
from games.maze_racers.ball import Push
from games.maze_racers.run import Shown, Steer
from games.maze_racers.scene import Leg
from games.maze_racers.trial import Trial, TrialView
from games.records.marks import trial_marks
from games.table.actions import UseWords
from games.table.state import Ending, Table
from render.maze_racers.frame import draw


@dataclass(frozen=True)
class _Screen(TableScreen[TrialView]):
    title: str
    stakes: str | None
    """Of a ranked maze."""

    def afterwards(self) -> list[Item | None]:
        again = self.button("again", style=ButtonStyle.primary)
        run = self.table.ending is Ending.FINISHED
        keep = self.button("shelve" if self.stakes is None else "share") if run else None
        return [row(again, replay_button(self.id, self.table, self.words)), row(keep)]


class TrialFrontend(Frontend[Trial]):
    spec: GameSpec[Trial] = TRIAL
    after_the_end = ("again", "share")

    def __init__(self, bot: MazeBot) -> None:
        self._bot = bot

    def frame(self, live: Live[Trial], whole: Table[Trial], member_id: int | None) -> Frame:
        table = TRIAL.view(whole, self._bot.clock.now())

        def report(stamp: int) -> Job:
            return live.act(Shown(0), stamp=stamp)

        spoken = any(member.in_words for member in table.members)
        words = words_in(table.language)
        screen = _Screen(
            *(live.id, table, self.title(whole.game, words), stakes(words, whole)),
            touch=self._bot.pages.offers(live.session),
        )
        return Frame(
            screen,
            partial(_in_words if spoken else _layout, screen),
            None if spoken else partial(draw, table.game.scene),
            final=table.ending is not None,
            # A runner on a touch page is not looking at this message.
            on_shown=report if table.game.starts_clock and live.on_discord else None,
        )

    def title(self, state: Trial, words: Words) -> str:
        return course_title(words, state.course) if state.course else words("game-maze-trial")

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
                await opening.start(bot, press, live, StartTrial())
            case "again", []:
                await opening.open_table(bot, press, await ask(bot, press, live, RunAgain()))
            case "share", [] if live.table.ending is Ending.FINISHED and live.table.game.run:
                state, words = live.table.game, press.words
                time = wording.time(words, live.table.game.run.time // 100)
                done = words("touch-trial-done", time=time)
                marks = unranked(words, trial_marks(live.table))
                await share(bot, press, live, lines(self.title(state, words), done, marks))
            case _:
                raise UnknownButton


def _layout(screen: _Screen) -> ui.LayoutView:
    table, view, words = screen.table, screen.view, screen.words
    (panel,), menu = view.scene.panels, screen.button("menu")
    controls: list[Item | str | None]
    if table.ending:
        time = wording.time(words, panel.tenths or 0)
        done = words("trial-done", time=time, presses=view.presses)
        doing = done if table.ending is Ending.FINISHED else screen.why_ended
        controls = [*screen.afterwards()]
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
    title = f"**{screen.title}** · {plain(table.host_name)}"
    text = lines(title, doing, screen.stakes)
    return layout(text, picture(wording.alt_text(words, view.scene)), *controls)


def _in_words(screen: _Screen) -> ui.LayoutView:
    table, view, words = screen.table, screen.view, screen.words
    (panel,), tell = view.scene.panels, Teller(words)
    told: Sentences
    last = row(in_words.to_picture(screen.id, words), screen.button("menu"))
    if table.ending:
        done = tell("trial-done", time=tell.time(panel.tenths or 0), presses=view.presses)
        told = [done if table.ending is Ending.FINISHED else screen.why_ended]
        controls = screen.afterwards()
    elif table.in_lobby:
        told = [words("trial-how"), wording.chosen_ends(words, view.ends)]
        controls = [row(screen.button("start")), last]
    elif not table.ticking:
        told, controls = [tell("paused")], [row(screen.button("resume")), last]
    else:
        todo = tell("resuming" if view.until else f"go-{panel.leg}")
        told = [todo, *tell.course(panel, view.move), tell("pushes"), tell.board(panel)]
        controls = [*race_pad_in_words(screen.id, words, covered=bool(view.until)), last]
    title = f"{screen.title}, {wording.spoken(table.host_name)}."
    return layout(game_in_words(lines(*told, screen.stakes, title)), *controls)
