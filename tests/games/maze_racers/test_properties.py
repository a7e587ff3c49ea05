"""What holds in any maze and after any presses."""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.decoding import decoded
from games.grid import Cell, Direction
from games.maze_racers import repair, shapes, text
from games.maze_racers.ball import Push, travel
from games.maze_racers.editing import Adjust, Clear, Complete, Paste, Place, Step, Undo
from games.maze_racers.maze import WALLS, Maze, Quadrant, Wall
from games.maze_racers.options import Handicap
from games.maze_racers.scene import Nib, Tool
from tests.support.magic_maze.sitting import ANA, CAL
from tests.support.magic_maze.strategies import seeded
from tests.support.maze_racers.sitting import HOOK, SEALED, Sitting


@st.composite
def mazes(draw, largest=8, densities=(0.1, 0.3, 0.5, 0.8)):
    width, height = draw(st.integers(1, largest)), draw(st.integers(2, largest))
    rng, density = Random(draw(st.integers(0, 10**6))), draw(st.sampled_from(densities))
    cells = [Cell(x, y) for x in range(width) for y in range(height)]
    start, *finishes = rng.sample(cells, min(len(cells), rng.choice((2, 2, 3))))
    maze = Maze(width, height, frozenset(), start, frozenset(finishes))
    inner = filter(maze.is_inner, (Wall(*cell, flat) for cell in cells for flat in (False, True)))
    return replace(maze, walls=frozenset(wall for wall in inner if rng.random() < density))


def maybe(values):
    return st.sampled_from([None, *values])


steps = st.builds(Step, st.sampled_from(Direction))
adjustments = st.builds(Adjust, maybe(Tool), maybe(Nib), maybe([False, True]))
others = st.sampled_from(
    [Place(True), Place(False), Clear(), Complete(), Paste(HOOK), Paste(SEALED)]
)
edits = st.integers(0, 9).flatmap(lambda n: steps if n < 7 else adjustments if n < 9 else others)


@st.composite
def building(draw):
    helped = Handicap(walls=draw(st.sampled_from((100, 50))), helper=True)
    options = {"advanced": draw(st.booleans()), "handicaps": (helped, helped)}
    quadrants = draw(st.tuples(st.sampled_from(Quadrant), st.sampled_from(Quadrant)))
    return Sitting(3, luck=draw(st.integers(0, 99)), **options).build(quadrants)


@seeded(60)
@given(mazes(), st.sampled_from(Push), st.sampled_from(Direction))
def test_r12_the_ball_never_crosses_a_wall(maze, push, direction):
    blocked = {frozenset(wall.cells) for wall in maze.walls}
    for origin in maze.cells():
        for here, there in pairwise((origin, *travel(maze, origin, push, direction, ()))):
            assert maze.contains(there)
            assert abs(here.x - there.x) + abs(here.y - there.y) == 1
            assert {here, there} not in blocked


def rolled_to(maze, origin, targets):
    stops = [origin]
    for cell in (cell for cell in stops if cell not in targets):
        paths = (travel(maze, cell, Push.ROLL, way, targets) for way in Direction)
        stops += {path[-1] for path in paths if path} - set(stops)
    return targets & set(stops)


@seeded(100)
@given(mazes())
def test_r12_rolls_run_every_connected_maze_there_and_back(maze):
    maze = repair.open_fewest(maze, sorted(maze.walls))
    reached = rolled_to(maze, maze.start, maze.finishes)
    assert reached
    assert all(rolled_to(maze, finish, {maze.start}) for finish in reached)


@seeded(60)
@given(mazes(largest=32))
def test_text_round_trips(maze):
    assert text.read(text.write(maze)).maze == maze


@st.composite
def damaged(draw):
    drawing = text.write(draw(mazes(largest=3)))
    at = draw(st.integers(0, len(drawing)))
    typed = draw(st.text("+-|o. SFG\n\r\t`>\ud800ß", max_size=4))
    return drawing[:at] + typed + drawing[at + draw(st.integers(0, 30)) :]


@seeded(400)
@given(st.binary().map(decoded) | st.text() | damaged())
def test_no_input_crashes_the_reader(data):
    maze = None
    with suppress(text.MazeTextError):
        maze = text.read(data).maze
    if maze:
        assert all(map(maze.is_inner, maze.walls))
        assert text.read(text.write(maze)).maze == maze


@seeded(100)
@given(mazes(largest=4, densities=(0.6, 0.9)), st.integers(2, 9))
def test_the_safety_net_opens_as_few_walls_as_brute_force(maze, every):
    fixed = frozenset(sorted(maze.walls)[::every])
    opened = repair.open_fewest(maze, sorted(maze.walls - fixed))
    if not replace(maze, walls=fixed).passable:
        assert opened == maze
        return
    assert opened.passable
    assert fixed <= opened.walls <= maze.walls
    if count := len(maze.walls - opened.walls):
        for fewer in combinations(maze.walls - fixed, count - 1):
            assert not replace(maze, walls=maze.walls - set(fewer)).passable


@seeded(60)
@given(mazes(), st.integers(0, 30), st.integers())
def test_a_finished_maze_keeps_the_child_s_work_and_the_budget(maze, spare, luck):
    budget, kept = len(maze.walls) + spare, repair.open_fewest(maze, sorted(maze.walls))
    done = repair.complete(maze, frozenset(), budget, luck)
    assert done == repair.complete(maze, frozenset(), budget, luck)
    assert replace(done, walls=maze.walls) == maze
    assert kept.walls <= done.walls
    assert len(done.walls) <= budget
    assert all(map(done.is_inner, done.walls))
    assert done.distances([done.start]).keys() == kept.distances([kept.start]).keys()


@pytest.mark.parametrize("luck", range(5))
def test_a_finished_maze_is_a_real_one(luck):
    card = shapes.cards(10)[luck]
    maze = Maze(10, 10, card, Cell(0, 0), frozenset({Cell(9, 9)}))
    done = repair.complete(maze, card, WALLS[10], luck)
    assert len(done.walls) == WALLS[10]
    assert done.shortest >= 30
    assert sum(len(done.exits(cell)) == 1 for cell in done.cells()) >= 6


@seeded(40)
@given(building(), st.lists(edits, min_size=10, max_size=40))
def test_undo_undoes_each_change_in_turn(table, verbs):
    drafts = [table.match.drafts[0]]
    for verb in verbs:
        table.do(ANA, verb)
        if table.match.drafts[0] != drafts[-1]:
            drafts.append(table.match.drafts[0])
    for earlier in reversed(drafts[:-1]):
        assert table.must(ANA, Undo()).match.drafts[0] == earlier


@seeded(40)
@given(
    building(),
    st.lists(st.tuples(st.sampled_from([ANA, CAL]), edits, st.integers(0, 4)), min_size=25),
)
def test_no_edits_break_the_budget_the_quadrants_or_the_shape(table, presses):
    shape, rivals = table.maze().walls, table.maze(1)
    budget = 23 * table.options.handicaps[0].walls // 100
    for player, verb, undo in presses:
        before = table.match
        if table.do(player, Undo() if undo == 4 else verb):
            assert table.match == before
        maze = table.maze()
        markers = {maze.start: 0} | dict.fromkeys(maze.finishes, 1)
        assert tuple(Quadrant.of(cell, 6) for cell in markers) == table.match.quadrants
        assert shape <= maze.walls
        assert len(maze.walls) <= budget
        assert all(map(maze.is_inner, maze.walls))
    assert table.maze(1) == rivals
