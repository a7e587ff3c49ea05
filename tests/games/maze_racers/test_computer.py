"""Computer racers: their mazes, their manners and their runs."""

from dataclasses import replace
from itertools import pairwise, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.maze_racers import repair, shapes
from games.maze_racers.computer.builder import build
from games.maze_racers.computer.chooser import choose
from games.maze_racers.computer.levels import LEVELS
from games.maze_racers.computer.plan import Lay, Sketch
from games.maze_racers.computer.routes import Routes
from games.maze_racers.draft import Draft, empty_maze
from games.maze_racers.editing import Paste
from games.maze_racers.match_state import Phase
from games.maze_racers.maze import WALLS, Quadrant, Wall
from games.maze_racers.options import Handicap, Skill
from games.maze_racers.refusals import RacersRefusal
from games.maze_racers.rules import Accept, Begin, MoveComputer, NextRound, Propose, Ready
from games.maze_racers.scene import Leg
from games.table.actions import Leave, Pause, Resume
from games.table.computer import computer_in
from tests.games.maze_racers.test_properties import mazes
from tests.support.magic_maze.sitting import ANA, BEN
from tests.support.magic_maze.strategies import seeded
from tests.support.maze_racers.sitting import HOOK, MINUTE, NE, NW, OUT, SE, SEALED, SECOND, Sitting
from tests.support.racing import fewest_presses

PAIRS = list(product(Quadrant, Quadrant))


def round_trip(maze):
    (finish,) = maze.finishes
    there = fewest_presses(maze, maze.start, {finish})
    return len(there + fewest_presses(maze, finish, {maze.start}))


def built(skill, seed, quadrants=(NW, SE), size=10, shape=frozenset()):
    bare = replace(empty_maze(size, quadrants), walls=shape)
    return build(Draft(bare, quadrants, WALLS[size], shape), skill, str(seed))


def reach(table, phase, limit=20 * MINUTE):
    table.let_computers(limit, until=lambda: table.phase is phase)
    assert table.phase is phase
    return table


def building(quadrants=(NW, SE), players=1, computers=1, **options):
    table = Sitting(players, computers=computers, **options)
    return reach(table.must(ANA, Propose(quadrants)), Phase.BUILD)


def racing(maze=HOOK, quadrants=(NW, SE), **options):
    table = building(quadrants, size=maze.width, **options).must(ANA, Paste(maze), Ready())
    return reach(table, Phase.RACE)


def finish(table):
    """The computer's run, once it is home or out of time."""
    table.let_computers(6 * MINUTE, until=lambda: table.match.runs[1].leg is Leg.HOME)
    return table.match.runs[1]


@seeded(60)
@given(mazes())
def test_r12_the_computer_counts_presses_as_the_ball_moves(maze):
    maze = repair.open_fewest(
        replace(maze, finishes=frozenset({min(maze.finishes)})), sorted(maze.walls)
    )
    assert Routes(maze).round_trip(maze.start, *maze.finishes) == round_trip(maze)


@pytest.mark.parametrize("carded", [False, True])
def test_hard_mazes_need_50_presses_for_every_pair_of_quadrants(carded):
    cards = shapes.cards(10) if carded else [frozenset()] * len(PAIRS)
    for seed, (pair, card) in enumerate(zip(PAIRS, cards, strict=False)):
        maze = built(Skill.HARD, seed, pair, shape=card)
        assert round_trip(maze) >= 50
        assert len(maze.walls) == 76
        assert len(maze.distances([maze.start])) == 100


@pytest.mark.parametrize("size", WALLS)
def test_each_level_builds_harder_mazes_than_the_last(size):
    levels = [[round_trip(built(skill, n, size=size)) for n in range(3)] for skill in Skill]
    assert all(max(lower) < min(higher) for lower, higher in pairwise(levels))


def test_a_maze_follows_from_the_seed_and_differs_every_round():
    def match(luck):
        table, seen = Sitting(1, luck, computers=1, skill=Skill.HARD, size=10), []
        for _ in range(2):
            reach(table.must(ANA, Propose((NW, SE))), Phase.BUILD).must(ANA, Ready())
            seen.append(reach(table, Phase.BEFORE_RACE).maze(1))
            reach(table, Phase.RESULT).do(ANA, NextRound())
        return seen

    first = match(1)
    assert first == match(1)
    assert len({*first, *match(2)}) == 4


@seeded(25)
@given(
    st.sampled_from(PAIRS),
    st.sampled_from(Skill),
    st.sampled_from(list(WALLS)),
    st.sampled_from([100, 75, 50]),
    st.booleans(),
    st.booleans(),
    st.integers(1, 3),
    st.integers(0, 999),
)
def test_any_round_with_computers_keeps_the_rules(
    pair, skill, size, share, advanced, fog, computers, luck
):
    options = {"skill": skill, "size": size, "advanced": advanced, "fog": fog, "paste": False}
    handicaps = (Handicap(), Handicap(walls=share))
    table = building(pair, computers=computers, luck=luck, handicaps=handicaps, **options)
    card = table.maze(1).walls
    for _ in range(3):
        maze = table.let_computers(20 * SECOND).maze(1)
        assert maze.passable
        assert card <= maze.walls
    maze = reach(table.must(ANA, Ready()), Phase.BEFORE_RACE).maze(1)
    assert maze.passable
    assert card <= maze.walls
    assert len(maze.walls) == WALLS[size] * share // 100
    assert all(map(maze.is_inner, maze.walls))
    assert tuple(Quadrant.of(cell, size) for cell in (maze.start, *maze.finishes)) == pair
    assert maze.start not in maze.finishes
    assert reach(table, Phase.RESULT).result.winner == 1
    assert not table.match.pasters


def test_r03_it_accepts_but_leaves_time_to_change_both_quadrants():
    table = Sitting(1, computers=1).let_computers(SECOND)
    assert table.match.accepted == (1,)
    table.must(ANA, Propose((NE, SE))).let_computers(7 * SECOND)
    table.must(ANA, Propose((NE, NE))).let_computers(9 * SECOND)
    assert table.match.drafts[1].quadrants == (NE, NE)


@pytest.mark.parametrize("skill", Skill)
def test_r07_its_walls_go_up_slowly_and_it_is_in_no_hurry_to_call(skill):
    table = building(skill=skill, size=10)
    counts = [len(table.let_computers(20 * SECOND).maze(1).walls) for _ in range(4)]
    assert 0 < counts[0] < counts[1] < counts[2] < counts[3] < 76
    table.let_computers(20 * MINUTE, until=lambda: table.match.drafts[1].locked)
    assert table.match.called_at - table.match.since == LEVELS[skill].patience > 5 * MINUTE


def test_r07_it_calls_within_seconds_of_the_person():
    table = building(size=10).must(ANA, Ready())
    assert len(reach(table, Phase.BEFORE_RACE, limit=4 * SECOND).maze(1).walls) == 76


def test_r16_it_keeps_the_minimum_time():
    table = building(skill=Skill.HARD, minimum=14)
    table.let_computers(20 * MINUTE, until=lambda: table.match.drafts[1].locked)
    assert table.match.called_at == table.match.ready_from


def test_r08_its_maze_owes_nothing_to_its_rivals_and_is_hidden():
    tables = [
        building().must(ANA, Paste(maze)).let_computers(3 * MINUTE) for maze in (HOOK, SEALED)
    ]
    assert tables[0].maze(1) == tables[1].maze(1)
    assert tables[0].walls_seen(ANA) == HOOK.walls
    assert not tables[0].walls_seen()


def test_only_a_computer_may_sketch_and_only_within_the_rules():
    table = building((NW, NE)).let_computers(SECOND)
    assert table.refusal(ANA, Sketch(HOOK)) is RacersRefusal.COMPUTERS_ONLY
    assert table.refusal(ANA, Lay(3)) is RacersRefusal.COMPUTERS_ONLY
    assert table.refusal(computer_in(1), Sketch(HOOK)) is RacersRefusal.FINISH_QUADRANT


def test_r13_its_clock_starts_with_the_race_and_the_persons_with_their_maze():
    table = racing()
    assert [run.started for run in table.match.runs] == [None, table.match.since]
    table.let_computers(5 * SECOND).show(ANA)
    assert table.match.runs[0].started == table.match.since + 5 * SECOND
    assert table.walls_seen() >= HOOK.walls


def test_pauses_change_neither_its_run_nor_its_time():
    maze = built(Skill.MEDIUM, 0, size=6)
    calm, paused = racing(maze, skill=Skill.HARD), racing(maze, skill=Skill.HARD)
    for _ in range(8):
        paused.let_computers(SECOND).must(ANA, Pause()).let_computers(MINUTE)
        paused.must(ANA, Resume()).wait(3 * SECOND)
    one, other = finish(calm), finish(paused)
    assert one.leg is Leg.HOME
    assert (one.presses, one.time) == (other.presses, other.time)


def test_the_levels_run_ever_faster_at_a_human_pace_and_all_go_wrong():
    maze, times = built(Skill.MEDIUM, 1, size=8), []
    for skill in Skill:
        runs = [finish(racing(maze, skill=skill, luck=luck)) for luck in range(8)]
        assert {run.leg for run in runs} == {Leg.HOME}
        assert len({run.presses for run in runs}) > 1
        assert all(run.time > run.presses * SECOND for run in runs)
        times.append(sum(run.time for run in runs))
    assert times[0] > 1.5 * times[1] > 2.25 * times[2]


def test_easy_leaves_a_child_most_of_a_minute_on_the_simplest_maze():
    walls = {Wall(x, 0, True) for x in range(5)} | {Wall(4, y, False) for y in range(1, 6)}
    run = finish(racing(replace(HOOK, walls=frozenset(walls))))
    assert run.presses == 2
    assert run.time > 50 * SECOND


def test_in_fog_it_knows_only_what_it_has_seen_and_still_gets_home():
    maze = built(Skill.MEDIUM, 2)
    table = racing(maze, skill=Skill.HARD, fog=True)
    rng, differed = Random(0), 0
    while (run := table.match.runs[1]).leg is Leg.OUT:
        unseen = [wall for wall in sorted(maze.walls) if run.seen.isdisjoint(wall.cells)]
        other = replace(maze, walls=maze.walls - set(rng.sample(unseen, len(unseen) // 2)))
        drafts = (replace(table.match.drafts[0], maze=other), table.match.drafts[1])
        later = table.table.play_time(table.now) + MINUTE
        assert choose(replace(table.match, drafts=drafts), 1, later) == choose(
            table.match, 1, later
        )
        differed += other != maze
        table.let_computers(2 * SECOND)
    assert differed
    assert finish(table).leg is Leg.HOME


def test_r11_a_computer_teammate_leaves_the_building_and_runs_its_leg():
    table = Sitting(2, computers=1, skill=Skill.HARD).let_computers(10 * SECOND)
    assert table.match.accepted == ()
    table.build().let_computers(10 * MINUTE)
    assert not table.maze(0).walls
    assert not table.match.drafts[0].locked
    table.must(ANA, Ready()).must(BEN, Ready()).wait(3 * SECOND).show(ANA, BEN)
    assert table.let_computers(10 * SECOND).match.runs[0].presses == 0
    assert reach(table.steer(ANA, OUT), Phase.RESULT).result.winner == 0


def test_a_computer_whose_partner_leaves_builds_for_the_side():
    table = Sitting(2, computers=1).build().walk(ANA, "ee").must(ANA, Leave()).must(BEN, Ready())
    assert len(reach(table, Phase.BEFORE_RACE).maze(0).walls) == 23


def test_two_computers_form_a_side_and_leave_the_result_up():
    table = Sitting(1, computers=2, begin=False, skill=Skill.HARD)
    table.must(ANA, MoveComputer(), Begin(), Accept())
    assert table.match.teams == ((0,), (1, 2))
    reach(reach(table, Phase.BUILD).must(ANA, Ready()), Phase.RESULT)
    assert table.result.tenths[1]
    assert table.let_computers(29 * SECOND).phase is Phase.RESULT


def test_a_paste_is_remembered_for_the_whole_match():
    table = Sitting().race(anas=HOOK).wait(6 * MINUTE)
    assert table.match.round == 1
    assert table.match.pasters
    assert not Sitting().race().match.pasters
