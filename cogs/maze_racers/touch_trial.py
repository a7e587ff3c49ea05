"""The time trial on the touch page."""

from typing import Any

from bot.core.commands import Command
from bot.specs.maze_racers.commands import RunAgain, StartTrial
from bot.specs.maze_racers.spec import TRIAL
from bot.web.play.screen import Look, Screen, TouchGame, Value, lines_of
from cogs.maze_racers import wording
from cogs.maze_racers.stakes import stakes
from cogs.maze_racers.touch_board import Mode, race
from games.grid import Direction
from games.maze_racers.ball import Push
from games.maze_racers.run import Shown, Steer
from games.maze_racers.scene import Leg
from games.maze_racers.trial import Trial
from games.table.actions import Verb
from games.table.state import Ending


class TrialTouch(TouchGame[Trial]):
    def starts_clock(self, look: Look[Trial]) -> Shown | None:
        starts = look.seats and TRIAL.view(look.table, look.now).game.starts_clock
        return Shown(0) if starts else None

    def screen(self, look: Look[Trial]) -> Screen:
        table, words = TRIAL.view(look.table, look.now), look.words
        view, (panel,) = table.game, table.game.scene.panels
        running = table.running and panel.leg in (Leg.OUT, Leg.BACK)
        if table.ending is Ending.FINISHED:
            status = words("touch-trial-done", time=wording.time(words, panel.tenths or 0))
        elif table.ending:
            status = words(f"ended-{table.ending}")
        elif table.paused and not table.ticking:
            status = words("status-paused")
        else:
            status = words(f"racers-go-{panel.leg}" if running else "trial-how")
        mode: Mode = "race" if running and look.seats else "look"
        return Screen(
            title=words("game-maze-trial"),
            status=lines_of(status, None if table.ticking else stakes(words, look.table)),
            buttons=[look.button("again", icon="again", main=True)] if look.may_play_on else [],
            board=race(look, view.scene, mode, view.until, starts_clock=view.starts_clock),
            told=lines_of(wording.alt_text(words, view.scene)) if look.in_words else (),
        )

    def command(self, look: Look[Trial], verb: str, values: list[Value]) -> Verb | Command[Any]:
        match verb, values:
            case "nudge", [str(way)]:
                return Steer(Push.NUDGE, Direction(way))
            case "start", []:
                return StartTrial()
            case "again", []:
                return RunAgain()
        raise ValueError(verb)
