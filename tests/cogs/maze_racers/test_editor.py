"""Building by buttons."""

import pytest

from games.grid import Cell
from games.maze_racers import text as maze_text
from tests.support.racing import EASY
from tests.support.world import controls, said

SMALL = "+---+---+\n| S   F |\n+---+---+"


def maze(racing, side=0):
    return racing.match.drafts[side].maze


async def paste(world, racing, content):
    form = await racing.press(world.alice, "paste")
    return await world.alice.user.submit_modal(form, {"text": content})


async def test_it_opens_with_arrows_undo_finish_and_ready(world, racing):
    await racing.building()

    offered = {
        name for name, part in controls(racing.own(world.alice)).items() if not part["disabled"]
    }

    arrows = {f"step:{way}" for way in ("north", "south", "west", "east")}
    assert offered == arrows | {"undo", "finish", "ready", "more:on"}


async def test_a_real_maze_takes_at_most_eighty_presses(world, racing):
    await racing.building(size=10)
    route = "eee" + "sn" + "eee" + "sn" + "eeess" + "www" + "sn" + "www" + "sn" + "wwwss"
    route += "eee" + "ssnn" + "eee" + "sswenn" + "eeessss"

    with world.requests() as made:
        await racing.walk(world.alice, route)
        await racing.press(world.alice, "finish")
        await racing.press(world.alice, "ready")

    built = maze(racing)
    ends = [cell for cell in built.distances([built.start]) if len(built.exits(cell)) == 1]
    assert 60 <= len(built.walls) <= 76
    assert built.shortest >= 30
    assert len(set(ends) - {built.start, *built.finishes}) >= 6
    assert len([request for request in made if "/interactions/" in request.path]) <= 80


async def test_a_press_is_one_request_and_does_not_redraw_the_rival(world, racing):
    await racing.building()
    await world.wait()

    with world.requests() as made:
        await racing.walk(world.alice, "ees")
        await world.wait(3)

    assert [r.json["type"] for r in made if "/interactions/" in r.path] == [7, 7, 7]
    assert {r.path.split("/")[2] for r in made if "/channels/" in r.path} == {str(world.channel.id)}


async def test_the_pen_lays_erases_and_moves_by_edges_and_long_runs(world, racing):
    await racing.building()
    for verb in ("more:on", "tool:pen", "nib:move", "step:south", "nib:lay", "step:east"):
        await racing.press(world.alice, verb)
    assert len(maze(racing).walls) == 1

    for verb in ("long:on", "step:east"):
        await racing.press(world.alice, verb)
    assert len(maze(racing).walls) == 6
    assert not maze(racing).passable

    for verb in ("long:off", "nib:erase", "step:west"):
        await racing.press(world.alice, verb)
    assert "**18** walls left" in racing.reads(world.alice)
    assert maze(racing).passable


async def test_markers_move_undo_undoes_and_clear_clears(world, racing):
    await racing.building()
    empty = racing.sees(world.alice)
    await racing.walk(world.alice, "es")
    for verb in ("more:on", "place-start", "clear"):
        await racing.press(world.alice, verb)
    assert (maze(racing).start, maze(racing).walls) == (Cell(1, 1), frozenset())

    for _ in range(4):
        await racing.press(world.alice, "undo")

    assert racing.sees(world.alice) == empty
    assert "nothing to undo" in said(await racing.press(world.alice, "undo"))


async def test_r06_the_spacer_shades_the_picture(world, racing):
    await racing.building()
    await racing.walk(world.alice, "ees")
    await racing.press(world.alice, "more:on")
    plain = racing.sees(world.alice)

    await racing.press(world.alice, "spacer:on")
    assert racing.sees(world.alice) != plain
    await racing.press(world.alice, "spacer:off")
    assert racing.sees(world.alice) == plain


async def test_teammates_build_one_maze_with_a_cursor_each(world, racing):
    await racing.building(4)
    before = racing.sees(world.carol)

    await racing.walk(world.alice, "ee")
    await world.wait()
    assert racing.sees(world.carol) != before
    await racing.walk(world.carol, "s")

    assert racing.match.drafts[0].dug == {Cell(0, 0), Cell(1, 0), Cell(2, 0), Cell(0, 1)}
    assert maze(racing, 1).walls == frozenset()


async def test_r04_r05_what_breaks_a_rule_is_refused_with_the_reason(world, racing):
    await racing.lobby()
    await racing.set("walls:0", "50")
    await racing.start()
    await racing.agree()
    await racing.walk(world.alice, "seeee")
    before = maze(racing), racing.sees(world.alice)

    assert "more walls than you have" in said(await racing.press(world.alice, "step:south"))
    assert "red quarter" in said(await racing.press(world.alice, "finish"))

    assert (maze(racing), racing.sees(world.alice)) == before


async def test_an_exported_maze_can_be_pasted_back_where_the_lobby_allows_it(world, racing):
    await racing.building(paste=True)
    await racing.walk(world.alice, EASY)
    await racing.press(world.alice, "more:on")
    built = maze(racing)
    exported = said(await racing.press(world.alice, "export"))
    assert maze_text.read(exported).maze == built
    await racing.press(world.alice, "clear")

    result = await paste(world, racing, exported)

    assert not result.ephemeral
    assert maze(racing) == built


@pytest.mark.parametrize(("content", "reason"), [(SMALL, "not the size"), ("hello", "maze")])
async def test_a_bad_paste_changes_nothing(world, racing, content, reason):
    await racing.building(paste=True)
    await racing.walk(world.alice, "ee")
    await racing.press(world.alice, "more:on")
    before = maze(racing)

    assert reason in said(await paste(world, racing, content))
    assert maze(racing) == before


async def test_pasting_and_help_are_off_by_default(world, racing):
    await racing.building()

    await racing.press(world.alice, "more:on")

    assert racing.offers(world.alice).isdisjoint({"paste", "complete"})


async def test_jumping_the_count_gets_no_message_and_changes_nothing(world, racing):
    await racing.lobby()
    await racing.start()
    await world.press(world.alice, "accept")
    await world.press(world.bob, "accept")
    await world.wait()

    result = await racing.press(world.alice, "step:north")

    assert not result.ephemeral
    assert racing.match.drafts[0].dug == frozenset()
