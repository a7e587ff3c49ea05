"""The specs of a match and of a time trial."""

from collections.abc import Callable

from bot.core.film import Camera
from bot.core.spec import GameSpec
from bot.store.codec import Codec
from games.maze_racers import replay, trial
from games.maze_racers.computer.chooser import choose
from games.maze_racers.looking import next_roll_redraw
from games.maze_racers.match_state import SIDES, Phase
from games.maze_racers.maze import Maze
from games.maze_racers.rules import VERBS, MazeRacers, State
from games.maze_racers.trial import Trial, TrialView
from games.maze_racers.view import View, next_change, view
from games.records import kinds, results
from games.table.computer import Choice
from games.table.rules import Rules
from games.table.state import Ending, Table
from render.maze_racers.frame import compose


class RacersSpec(GameSpec[State]):
    name = kinds.RACERS
    personal = True
    codec = Codec(State, VERBS)
    rules: Rules[State] = MazeRacers()
    camera = Camera(codec, replay.match_shots, compose)

    def view(self, table: Table[State], now: int, seat: int | None = None) -> Table[View]:
        return view(table, now, seat)

    def redraw_at(self, state: State, clock: int) -> int | None:
        return next_change(state.match, clock) if state.match else None

    def think(
        self, table: Table[State], seat: int, clock: int, luck: int
    ) -> Choice | Callable[[], Choice]:
        return choose(table.game.match, seat, clock) if table.game.match else Choice()

    def result(self, story: results.Story[State]) -> results.Scoresheet | None:
        return results.of_racers(story)

    def giving_up_counts(self, state: State) -> bool:
        return not state.options.by_turns

    def alike(self, state: State) -> State:
        return State(state.options.level())

    def keepsakes(self, table: Table[State], seats: tuple[int, ...]) -> list[Maze]:
        if (match := table.game.match) is None or match.phase is not Phase.RESULT:
            return []
        own = (side for side in SIDES if set(seats) & set(match.teams[side]))
        return [maze for side in own if (maze := match.drafts[side].maze).passable]


class TrialSpec(GameSpec[Trial]):
    name = kinds.TRIAL
    codec = Codec(Trial, trial.VERBS)
    rules: Rules[Trial] = trial.TimeTrial()
    camera = Camera(codec, replay.trial_shots, compose)

    def view(self, table: Table[Trial], now: int, seat: int | None = None) -> Table[TrialView]:
        return trial.view(table, now)

    def redraw_at(self, state: Trial, clock: int) -> int | None:
        return next_roll_redraw(state.run, clock) if state.run else None

    def result(self, story: results.Story[Trial]) -> results.Scoresheet | None:
        return results.of_trial(story)

    def is_private(self, state: Trial) -> bool:
        return state.course is not None

    def keepsakes(self, table: Table[Trial], seats: tuple[int, ...]) -> list[Maze]:
        run = seats and table.ending is Ending.FINISHED and table.game.course is None
        return [table.game.maze] if run else []


RACERS, TRIAL = RacersSpec(), TrialSpec()
