from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields, replace
from itertools import combinations

import pytest

from games.grid import Cell, Direction
from games.maze_racers.looking import plain_tray as tray
from games.maze_racers.maze import Quadrant, Wall
from games.maze_racers.scene import Banner, Hand, Leg, Nib, Panel, Scene, Tool, Tray, Verdict
from render.maze_racers import layout
from render.maze_racers.frame import draw
from render.png import BUDGET
from tests.support.looking import PHONE, at, difference, opened, shrunk
from tests.support.scenes import editor, full_maze, grandstand, race

DIAGONAL = (Quadrant.NORTH_WEST, Quadrant.SOUTH_EAST)
ROW = (at("c3"), at("d3"), at("e3"))
WALL = Wall(6, 6, True)
TRAY = Tray(
    10, 10, walls=frozenset({WALL}), start=at("a1"), finishes=frozenset({at("j10")}), ball=ROW[-1]
)
PANEL = Panel(0, TRAY, wins=0)

# For each field, values that must look unlike the plain picture and unlike each other.
TRAYS = {
    "width": [8],
    "height": [8],
    "builder": [1],
    "covered": [True],
    "walls": [frozenset({WALL, Wall(2, 7, False)})],
    "shape": [frozenset({WALL})],
    "opened": [frozenset({Wall(2, 7, False)}), frozenset({Wall(2, 7, True)})],
    "start": [at("b2"), None],
    "finishes": [frozenset({at("j10"), at("h9")})],
    "quadrants": [DIAGONAL, DIAGONAL[::-1], (DIAGONAL[0],) * 2, (DIAGONAL[1],) * 2],
    "dug": [frozenset(ROW)],
    "shaded": [frozenset(ROW)],
    "visible": [frozenset(ROW)],
    "hands": [
        (Hand(at("f6"), tool, nib, own),)
        for own in (True, False)
        for tool in Tool
        for nib in (Nib if tool is Tool.PEN else [Nib.LAY])
    ],
    "ball": [at("e4"), None],
    "trail": [ROW],
    "bump": list(Direction),
    "ghost": [((0, at("g7")),)],
    "ahead": [(Cell(4, 4), Cell(5, 4)), (Cell(4, 4), Cell(5, 4), Cell(5, 5))],
}
PANELS = {
    "to_win": [1, 3],
    "side": [1],
    "tray": [None],
    "wins": [None, 1, 2],
    "walls": [(0, 76), (1, 76), (76, 76)],
    "ready": [True],
    "leg": list(Leg),
    "progress": [0, 25, 50, 100],
    "tenths": [0, 1, 10, 600],
    "verdict": list(Verdict),
    "impassable": [True],
}


def alone(panel):
    return Scene((panel,))


def side_by_side(panel):
    return Scene((panel, Panel(1, TRAY)))


def as_rival(panel):
    return Scene((PANEL,), rival=replace(panel, tray=None))


def alike(scenes, least=4):
    """The places of any two scenes that a phone in greyscale shows as the same."""
    seen = enumerate(shrunk(draw(scene)) for scene in scenes)
    return [(i, j) for (i, a), (j, b) in combinations(seen, 2) if difference(a, b) < least]


def test_every_field_has_cases():
    assert set(TRAYS) == {field.name for field in fields(Tray)}
    assert set(PANELS) == {field.name for field in fields(Panel)}


@pytest.mark.parametrize("name", TRAYS)
def test_each_tray_field_shows_on_a_phone(name):
    trays = [TRAY, *(replace(TRAY, **{name: value}) for value in TRAYS[name])]
    assert not alike((alone(replace(PANEL, tray=one)) for one in trays), least=10)


@pytest.mark.parametrize(
    ("view", "name"),
    [
        (view, name)
        for view in (alone, side_by_side, as_rival)
        for name in PANELS
        if (view, name) != (as_rival, "tray")
    ],
)
def test_each_panel_field_shows_on_a_phone(view, name):
    assert not alike(map(view, [PANEL, *(replace(PANEL, **{name: v}) for v in PANELS[name])]))


@pytest.mark.parametrize("view", [alone, side_by_side])
def test_banners_differ_and_keep_the_size(view):
    scenes = [replace(view(PANEL), banner=banner) for banner in (None, *Banner)]
    assert not alike(scenes, least=500)
    assert len({opened(draw(scene)).size for scene in scenes}) == 1


def test_a_builder_sees_walls_left_and_the_channel_walls_used():
    def figure(view, walls):
        """The top of the card, without the gauge."""
        return opened(draw(view(replace(PANEL, walls=walls)))).crop((0, 0, 400, 80)).tobytes()

    assert figure(alone, (36, 76)) == figure(alone, (6, 46))
    assert figure(side_by_side, (36, 76)) != figure(side_by_side, (6, 46))


def test_the_trophy_is_the_winners():
    def trophy(*verdicts):
        panels = tuple(Panel(side, TRAY, verdict=one) for side, one in enumerate(verdicts))
        return opened(draw(Scene(panels, banner=Banner.CHAMPION))).crop((340, 180, 480, 450))

    assert trophy(Verdict.WON, Verdict.LOST) != trophy(Verdict.LOST, Verdict.WON)


@pytest.mark.parametrize("builder", [0, 1])
@pytest.mark.parametrize(
    ("view", "size", "floor"),
    [
        (alone, 10, None),
        (alone, 10, "dug"),
        (alone, 10, "shaded"),
        (alone, 16, None),
        (side_by_side, 10, None),
    ],
)
def test_every_wall_is_darker_than_every_gap_on_a_phone(view, size, floor, builder):
    maze = full_maze(1, size, size)
    edges = {Wall.beside(cell, way) for cell in maze.cells() for way in Direction}
    edges = set(filter(maze.is_inner, edges))
    extra = {floor: frozenset(maze.cells()), "quadrants": DIAGONAL} if floor else {}
    # Between them, the two mazes have each edge once as a wall and once as a gap.
    for walls in (maze.walls, frozenset(edges - maze.walls)):
        shown = Tray(size, size, builder, walls=walls, **extra)
        scene = view(Panel(0, shown))
        grid, image = layout.grid(scene, 0, shown), shrunk(draw(scene))
        scale = PHONE / layout.size(scene)[0]
        darkest = {}
        for edge in edges:
            near, far = (grid.centre(cell) for cell in edge.cells)
            x, y = (int((a + b) / 2 * scale) for a, b in zip(near, far, strict=True))
            box = (x, y - 3, x + 1, y + 4) if edge.horizontal else (x - 3, y, x + 4, y + 1)
            darkest[edge] = image.crop(box).getextrema()[0]
        lightest_wall = max(darkest[edge] for edge in walls)
        assert lightest_wall + 50 <= min(darkest[edge] for edge in edges - walls)


@pytest.mark.parametrize("size", [(1, 1), (2, 1), (1, 16), (16, 1), (5, 3), (15, 16), (16, 16)])
@pytest.mark.parametrize("view", [alone, side_by_side])
def test_any_tray_keeps_the_size_and_the_budget(view, size):
    maze = full_maze(1, *size)
    busy = replace(
        tray(maze, 1),
        quadrants=DIAGONAL,
        shaded=frozenset(maze.cells()),
        hands=(Hand(Cell(*size), Tool.PEN),),
        ball=maze.start,
    )
    panel = Panel(0, busy, 1, (76, 76), True, Leg.BACK, 99, 35_999, Verdict.TIED, True)
    data = draw(view(panel))
    width, height = opened(data).size
    assert (width, height) == opened(draw(view(PANEL))).size
    assert width * height >= 360_000
    assert len(data) <= BUDGET


def test_full_mazes_are_within_budget_and_the_same_from_any_thread():
    scenes = [view(seed) for view in (editor, race, grandstand) for seed in range(4)]
    scenes.append(replace(grandstand(0), banner=Banner.CHAMPION))
    with ThreadPoolExecutor(4) as pool:
        frames = list(pool.map(draw, scenes))
    assert frames == [draw(scene) for scene in scenes]
    assert max(map(len, frames)) <= BUDGET
