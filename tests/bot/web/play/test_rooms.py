"""What the map, the maker and the shelf let a page do, and what they do not."""

import msgspec
import pytest

from games.magic_maze import catalogue
from games.magic_maze.board.sketch import Sketch
from tests.cogs.test_shelf import keep_maze
from tests.support.books import sql
from tests.support.traces import win

BOARD_A = msgspec.json.encode(Sketch.of(catalogue.board("A"))).decode()


@pytest.fixture
async def alice(family, world):
    await world.lobby()
    page = await family.page(world.alice)
    await world.stop(world.alice)
    await family.wait()
    return page


async def test_a_guest_shares_their_member_s_map_and_opens_no_table_from_it(family, world, alice):
    await win(world, 1)
    guest = await family.guest(alice)

    await guest.ask("room", "journey")

    assert "1 of 22" in guest.status
    assert "Ask the member" in await guest.ask("room", "journey", "A")
    assert world.live is None


async def test_one_tap_plays_a_painted_board_and_a_game_comes_before_any_room(family, world, alice):
    await alice.ask("room", "maker")

    assert await alice.ask("room", "maker", "play", BOARD_A) is None

    assert world.game.board.rows == catalogue.board("A").rows
    await alice.ask("room", "shelf")
    assert alice.board["kind"] == "forest"


@pytest.mark.parametrize("sketch", ["", "{}", BOARD_A.replace("#", "x")])
async def test_a_damaged_sketch_is_answered_with_a_blank_one(alice, sketch):
    await alice.ask("room", "maker", "check", sketch)

    assert (alice.closed, alice.board["load"]["rows"][0]) == (None, "#######")


async def test_a_page_gets_no_moderator_s_power_and_no_look_at_a_ranked_maze(family, world):
    await keep_maze(world)
    ((id_,),) = sql(world, "SELECT id FROM shelf")
    await world.lobby()
    await world.press(world.mod, "join")
    maker, mod = await family.page(world.alice), await family.page(world.mod)

    for page in (maker, mod):
        await page.ask("room", "shelf")

    assert maker.screen["buttons"][0]["icon"] != mod.screen["buttons"][0]["icon"]
    assert "or a moderator" in await mod.ask("room", "shelf", "down-sure", str(id_))
    assert await maker.ask("room", "shelf", "down-sure", str(id_)) is None
    assert sql(world, "SELECT id FROM shelf") == []


async def test_a_guest_joins_their_member_s_daily_with_no_public_invitation(family, world, alice):
    await world.daily(world.alice)

    await family.guest(alice)

    assert (len(world.live.table.members), world.boards()) == (2, [])
