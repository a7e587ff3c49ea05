"""What a replay shows, shot by shot."""

from dataclasses import replace
from itertools import groupby, pairwise

import pytest

from games.grid import Cell, Direction
from games.magic_maze import catalogue, dealing, verbs
from games.magic_maze import replay as forest_replay
from games.magic_maze import rules as forest
from games.magic_maze.game import Result
from games.magic_maze.options import Options
from games.magic_maze.pieces import Pawn
from games.magic_maze.scene import Progress
from games.maze_racers import options as racing
from games.maze_racers import replay, run
from games.maze_racers import rules as racers
from games.maze_racers.ball import Push, travel
from games.maze_racers.editing import Paste
from games.maze_racers.maze import Maze, Quadrant, Wall
from games.maze_racers.options import Handicap
from games.maze_racers.run import Shown, Steer
from games.maze_racers.scene import Banner, Leg, Verdict
from games.reel import ENDING, LONGEST, QUICKEST, Sample, Shot, Weight, edited
from games.table.actions import Leave, Pause, Resume
from tests.support import logs
from tests.support.scenes import full_maze

MAZE = full_maze(1)
SEALED = replace(MAZE, walls=frozenset({Wall(0, 0, True), Wall(0, 0, False)}))


def log_of(scribe):
    return scribe.codec.read_log(scribe.entries)


def scenes_of(scribe):
    return [shot.scene for shot in replay.match_shots(log_of(scribe))]


def squeezed(items):
    return [item for item, _ in groupby(items)]


def cells_crossed(maze, presses):
    cells, targets = [maze.start], maze.finishes
    for steer in presses:
        cells += travel(maze, cells[-1], steer.push, steer.direction, targets)
        targets = {maze.start} if cells[-1] in targets else targets
    return cells


def one_round(mazes, laps, paces, late=0, **options):
    """A match that ends after one round, because the orange side leaves."""
    scribe = logs.open_match(**options)
    logs.build(scribe, mazes)
    logs.race(scribe, laps, paces, late)
    scribe.act(Leave(), 1)
    return scribe


def test_every_move_is_shown_at_a_readable_pace_and_the_ending_is_held():
    scribe = logs.magic_maze(cards=2, strays=30, pace=5_000)
    games = [table.game.game for _, table in log_of(scribe) if table.game.game]

    *played, uncovered, potion, ending = edited(forest_replay.shots(log_of(scribe)))

    positions = [dict(shot.scene.pawns) for shot in (*played, uncovered)]
    assert squeezed(positions) == squeezed(game.position for game in games)
    assert all(200 <= shot.milliseconds <= 1_400 for shot in played)
    assert uncovered.scene.result is None
    assert {progress for _, progress in uncovered.scene.missions} == {Progress.DONE}
    assert (ending.scene.result, ending.milliseconds) == (Result.WON, ENDING)
    assert (potion.scene.prize, ending.scene.prize) == ("potion", "king")


def test_a_lost_game_shows_its_hint_and_ends_on_an_empty_glass():
    options = Options(board="D", never_run_out=True)
    scribe = logs.Scribe("magic-maze", forest.MagicMaze(), verbs.VERBS, forest.State(options))
    scribe.act(verbs.Begin(options, dealing.deal(catalogue.board("D"), options, 1)))
    scribe.act(verbs.Hint(Pawn.DRAGON, Direction.WEST), after=1_000)
    scribe.time_out()

    scenes = [shot.scene for shot in forest_replay.shots(log_of(scribe))]

    assert [scene.hint for scene in scenes] == [None, (Pawn.DRAGON, Direction.WEST), None, None]
    assert (scenes[-1].result, scenes[-1].sand.left) == (Result.LOST, 0)


def test_a_replay_is_the_same_after_the_rules_have_changed(monkeypatch):
    game, match = logs.magic_maze(1, 5), one_round([MAZE] * 2, [logs.lap(MAZE)] * 2, (500, 510))
    before = list(forest_replay.shots(log_of(game))), scenes_of(match)
    monkeypatch.setattr("games.magic_maze.game.stride", None)
    monkeypatch.setattr(run, "travel", None)
    assert (list(forest_replay.shots(log_of(game))), scenes_of(match)) == before


@pytest.mark.parametrize("seed", range(4))
def test_balls_cross_every_cell_that_they_crossed_in_the_race(seed):
    mazes = [
        full_maze(seed),
        replace(full_maze(seed + 9), walls=frozenset(sorted(MAZE.walls)[::2])),
    ]
    laps = [logs.lap(mazes[1 - side], 12, seed) for side in (0, 1)]
    # The same total time, so that neither run is cut short.
    scribe = one_round(mazes, laps, (100 * len(laps[1]), 100 * len(laps[0])), fog=True)

    scenes = scenes_of(scribe)

    for side in (0, 1):
        shown = squeezed(scene.panels[side].tray.ball for scene in scenes)
        assert shown == cells_crossed(mazes[1 - side], laps[side])
        trays = {(s.panels[side].tray.walls, s.panels[side].tray.visible) for s in scenes}
        assert trays == {(mazes[1 - side].walls, None)}


def test_a_ball_that_was_still_rolling_stops_where_the_round_was_called():
    handicaps = Handicap(quick_ball=True), Handicap()
    scribe = one_round([MAZE] * 2, [logs.lap(MAZE)] * 2, (10, 10), handicaps=handicaps)
    *race, result, _ = scenes_of(scribe)
    stopped = scribe.state.match.runs[1]
    assert stopped.leg is not Leg.HOME
    assert race[-1].panels[1].tray.ball == result.panels[1].tray.ball == stopped.ball


def test_a_roll_round_a_loop_back_to_where_it_began():
    walls = frozenset({Wall(1, 1, False)})
    maze = Maze(3, 2, walls, Cell(1, 0), frozenset({Cell(2, 1)}))
    presses = [Steer(Push.ROLL, Direction.WEST), *logs.lap(maze)]
    scribe = logs.time_trial(maze, presses)
    shown = [shot.scene.panels[0].tray.ball for shot in replay.trial_shots(log_of(scribe))]
    assert squeezed(shown) == cells_crossed(maze, presses)
    assert shown[:5] == [Cell(1, 0), Cell(0, 0), Cell(0, 1), Cell(1, 1), Cell(1, 0)]


def test_runs_that_began_at_different_times_are_aligned_by_their_own_clocks():
    presses = logs.lap(MAZE)
    scribe = one_round([MAZE] * 2, [presses] * 2, (800, 800), late=25_000)
    *race, result, _ = scenes_of(scribe)
    assert len(race) > 2 * MAZE.shortest
    assert all(scene.panels[0].tray.ball == scene.panels[1].tray.ball for scene in race)
    assert [panel.tenths for panel in race[-1].panels] == list(scribe.state.match.result.tenths)
    assert [panel.verdict for panel in result.panels] == [Verdict.TIED] * 2


def test_runs_made_by_turns_are_shown_at_the_same_time():
    state = racers.State(racing.Options(paste=True, by_turns=True))
    scribe = logs.Scribe("maze-racers", racers.MazeRacers(), racers.VERBS, state)
    scribe.act(racers.Begin())
    presses = logs.lap(MAZE)
    for round_ in range(2):
        scribe.act(racers.Propose((Quadrant.NORTH_WEST, Quadrant.SOUTH_EAST)))
        scribe.act(racers.Accept())
        for racing_now in (False, False, True, True):
            scribe.act(racers.TakeScreen(), after=20_000)
            scribe.time_out()
            if racing_now:
                pace = 801 + 20 * scribe.state.match.turn
                scribe.act(Shown(0, round_), None)
                for steer in presses:
                    scribe.act(steer, after=pace)
                scribe.time_out()
            else:
                scribe.act(Paste(MAZE))
                scribe.act(racers.Ready())
        scribe.act(racers.NextRound())

    *scenes, ending = scenes_of(scribe)

    assert [panel.wins for panel in ending.panels] == [2, 0]
    assert max(abs(s.panels[0].progress - s.panels[1].progress) for s in scenes) < 20
    for side in (0, 1):
        shown = squeezed(scene.panels[side].tray.ball for scene in scenes)
        assert shown == squeezed(cells_crossed(MAZE, presses) * 2)


def test_a_head_start_is_seen_so_the_first_ball_home_is_the_winner():
    handicaps = Handicap(), Handicap(head_start=10)
    scribe = one_round([MAZE] * 2, [logs.lap(MAZE)] * 2, (500, 700), handicaps=handicaps)
    *race, result, _ = scenes_of(scribe)
    blue, orange = next(s for s in race if Leg.HOME in [p.leg for p in s.panels]).panels
    assert (blue.leg is Leg.HOME, orange.leg is Leg.HOME) == (False, True)
    assert (orange.wins, result.panels[1].wins, result.panels[1].verdict) == (0, 1, Verdict.WON)


def test_a_pause_is_not_on_the_clock():
    presses = logs.lap(MAZE)
    scribe = logs.time_trial(MAZE, presses[:3])
    scribe.act(Pause())
    scribe.act(Resume(), after=600_000)
    scribe.time_out()
    scribe.act(Shown(0), None, 2_000)
    logs.steer_alone(scribe, presses[3:])
    tenths = [shot.scene.panels[0].tenths for shot in replay.trial_shots(log_of(scribe))]
    assert tenths == sorted(tenths)
    assert tenths[-1] == (700 * len(presses) + 120 * (len(cells_crossed(MAZE, presses)) - 1)) // 100


def test_rounds_with_no_race_show_the_mazes_that_were_built():
    scribe = logs.open_match()
    for mazes in ([SEALED, SEALED], [SEALED, MAZE], [SEALED, MAZE]):
        logs.build(scribe, mazes)

    tie, first, second, ending = scenes_of(scribe)

    assert [(p.impassable, p.verdict) for p in tie.panels] == [(True, Verdict.TIED)] * 2
    assert [p.tray.shaded for p in first.panels] == [{MAZE.start}, set()]
    assert [[p.wins for p in s.panels] for s in (tie, first, second)] == [[0, 0], [0, 1], [0, 2]]
    assert (ending.banner, ending.panels[1].verdict) == (Banner.CHAMPION, Verdict.WON)


@pytest.mark.parametrize("raced", [False, True], ids=["before building", "in a race"])
def test_a_forfeit(raced):
    scribe = logs.open_match(fog=True)
    if raced:
        logs.build(scribe, [MAZE] * 2)
        scribe.time_out()
        scribe.act(logs.lap(MAZE)[0], after=500)
    scribe.act(Leave())

    *_, broken_off, ending = scenes_of(scribe)

    assert [panel.verdict for panel in broken_off.panels] == [None, None]
    assert [panel.verdict for panel in ending.panels] == [Verdict.LOST, Verdict.WON]
    assert ending.panels[0].tray.walls == (MAZE.walls if raced else set())


@pytest.mark.parametrize("count", [1, 2, 9, 10, 11, 20, 21, 22, 41, 1_000])
def test_a_sample_is_spread_from_the_first_item_to_the_last(count):
    sample = Sample(10)
    for item in range(count):
        sample.add(item)
    taken = sample.take()
    assert (len(taken), taken[0], taken[-1]) == (min(count, 10), 0, count - 1)
    assert all(0 < later - earlier <= 1 + count // 4 for earlier, later in pairwise(taken))


def test_a_long_reel_loses_its_fillers_first_and_keeps_its_milestones():
    def weight(place):
        return Weight.MILESTONE if place % 500 == 0 else Weight(place % 2)

    reel = edited(Shot(place, 1_000, weight(place)) for place in range(20_001))

    assert len(reel) == 1_200
    assert [shot.scene for shot in reel] == sorted(shot.scene for shot in reel)
    held = [shot.scene for shot in reel if shot.milliseconds == 1_000]
    assert held == list(range(0, 20_001, 500))
    assert all(shot.weight and shot.milliseconds >= QUICKEST for shot in reel)
    assert sum(shot.milliseconds for shot in reel) <= LONGEST
