"""Two people on one account."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.grid import Direction
from games.maze_racers.ball import Push
from games.maze_racers.editing import Paste, Step, Undo
from games.maze_racers.match_state import Phase, Why
from games.maze_racers.options import Options
from games.maze_racers.refusals import RacersRefusal
from games.maze_racers.rules import Accept, Configure, NextRound, Propose, Ready, TakeScreen
from games.maze_racers.run import Shown, Steer
from games.table.actions import AddComputer, Join, Pause, Resume
from games.table.refusals import Refusal
from games.table.state import Ending
from tests.games.maze_racers.test_hiding import OTHER
from tests.support.magic_maze.sitting import ANA, BEN
from tests.support.magic_maze.strategies import seeded
from tests.support.maze_racers.sitting import (
    BACK,
    HOOK,
    MINUTE,
    NE,
    NW,
    OUT,
    SE,
    SEALED,
    SECOND,
    Instant,
)


def agreed(table=None, **options):
    return (table or Instant(1, by_turns=True, **options)).must(ANA, Propose((NW, SE)), Accept())


def take(table):
    return table.must(ANA, TakeScreen()).wait(3 * SECOND)


def both_built(table, first=None, second=None):
    for maze in (first, second):
        take(table).must(ANA, *([Paste(maze)] if maze else []), Ready(anyway=True))
    return table


def run(table, seconds):
    return take(table).show(ANA).wait(seconds * SECOND).steer(ANA, OUT + BACK)


def test_r15_a_match_by_turns_in_which_the_sides_go_first_in_alternation():
    table = Instant(1, by_turns=True)
    for first, times, wins in ((0, (5, 9), (1, 0)), (1, (4, 60), (1, 1)), (0, (8, 7), (1, 2))):
        assert agreed(table).match.turn == first
        assert both_built(table).match.turn == first
        run(table, times[0]).wait(10 * MINUTE)
        assert table.seen(ANA).to_beat == times[0] * 10
        run(table, times[1])
        assert (table.result.tenths[first], table.result.tenths[1 - first]) == (
            times[0] * 10,
            times[1] * 10,
        )
        assert table.match.wins == wins
        table.do(ANA, NextRound())
    assert table.match.champion == 1


def test_r08_the_screen_shows_a_maze_only_to_its_builder_and_then_in_its_run():
    table = take(agreed()).must(ANA, Paste(HOOK))

    def seen():
        return table.walls_seen(ANA), table.walls_seen()

    nothing = (set(), set())
    assert seen() == (HOOK.walls, set())
    table.must(ANA, Ready())
    assert seen() == nothing
    take(table)
    assert seen() == nothing
    assert table.refusal(ANA, Undo()) is RacersRefusal.NOTHING_TO_UNDO
    table.must(ANA, Paste(OTHER), Ready())
    assert seen() == nothing
    take(table)
    assert seen() == (OTHER.walls, set())
    table.show(ANA)
    assert seen() == (OTHER.walls, OTHER.walls)
    table.wait(6 * MINUTE)
    assert seen() == nothing
    take(table)
    assert seen() == (HOOK.walls, set())


def test_r07_each_builder_has_the_whole_time_and_the_cover_waits():
    table = agreed(minimum=2)
    for side in (0, 1):
        take(table.wait(10 * MINUTE))
        assert table.refusal(ANA, Ready()) is RacersRefusal.TOO_EARLY
        assert table.wait(16 * MINUTE - 1).seen(ANA).side == side
        assert table.wait(1).phase is Phase.PASS
    assert table.wait(30 * MINUTE).table.ending is Ending.IDLE


def test_r03_the_last_choice_of_quadrants_stands():
    table = Instant(1, by_turns=True).must(ANA, Propose((NE, NE))).wait(MINUTE)
    assert table.match.drafts[0].quadrants == (NE, NE)


def test_r14_a_maze_with_no_route_loses_once_both_are_built():
    table = both_built(agreed(), SEALED, HOOK)
    assert (table.result.winner, table.result.why) == (1, Why.IMPASSABLE)


def test_r13_a_clock_that_ran_out_stands_still_and_the_other_waits_for_its_maze():
    table = (
        take(both_built(agreed())).show(ANA).steer(ANA, OUT).wait(Options().race_limit + 2 * SECOND)
    )
    spent = table.match.runs[0].elapsed(10**9)
    assert spent == Options().race_limit + 2 * SECOND
    take(table.wait(MINUTE))
    assert table.refusal(None, Shown(0, 0, side=0)) is Refusal.STALE
    table.wait(4 * SECOND).show(ANA).wait(SECOND).must(ANA, Pause()).wait(MINUTE)
    table.must(ANA, Resume()).wait(5 * SECOND).show(ANA).wait(SECOND).steer(ANA, OUT + BACK)
    assert table.result.tenths == (None, 20)
    assert table.match.runs[0].elapsed(10**9) == spent


@pytest.mark.parametrize(("by", "verb"), [(BEN, Join()), (ANA, AddComputer())])
def test_company_ends_the_sharing(by, verb):
    table = Instant(1, begin=False, by_turns=True).must(by, verb)
    options = table.table.game.options
    assert not options.by_turns
    sharing = Configure(replace(options, by_turns=True))
    assert table.refusal(ANA, sharing) is RacersRefusal.TURNS_ALONE


ways = st.sampled_from(Direction)
waits = st.sampled_from([0, 3, 3, 40, 400])
presses = st.one_of(
    st.sampled_from([TakeScreen(), Ready(), Accept(), NextRound()]),
    st.sampled_from([TakeScreen(), Ready(), Undo(), Pause(), Resume()]),
    st.builds(Step, ways) | st.builds(Steer, st.sampled_from(Push), ways),
)


@seeded(30)
@given(st.lists(st.tuples(presses, waits), min_size=40), st.booleans(), st.booleans())
def test_no_presses_show_a_maze_early_or_touch_the_other_side(script, fog, from_the_race):
    table = agreed(fog=fog, advanced=True)
    # Few random builders leave a way through.
    take(both_built(table) if from_the_race else table)
    for verb, seconds in script:
        before = table.match
        table.do(ANA, verb)
        match, idle = table.match, 1 - before.turn
        if before.phase is Phase.BUILD:
            assert match.drafts[idle].maze == before.drafts[idle].maze
        if before.phase is match.phase is Phase.RACE:
            assert match.runs[idle] == before.runs[idle]
        match = table.wait(seconds * SECOND).match
        if table.table.ending or match.phase in (Phase.QUADRANTS, Phase.RESULT):
            continue
        allowed = {Phase.BUILD: [match.turn], Phase.RACE: [1 - match.turn]}.get(match.phase, [])
        for by in (ANA, None):
            for panel in table.seen(by).scene.panels:
                ran = match.runs and match.runs[panel.side].started is not None
                assert panel.tray.covered or (panel.tray.builder in allowed if by else ran)
