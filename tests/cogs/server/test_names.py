"""Nicknames change, and two members can have the same one."""

import pytest

from games.names import distinct
from games.table.state import Member
from tests.support.books import put, server_page, win
from tests.support.evening import controls as tournament_controls
from tests.support.world import controls, text


def rename(world, member, name):
    world.backend.edit_member(world.guild.id, member.id, {"nick": name})


async def test_any_press_brings_a_new_name_to_the_seat_and_the_leaderboard(world):
    await put(world, [win(world.bob.id, "Bob", 50)])
    await world.start(2)
    rename(world, world.bob, "Robin")

    await world.menu(world.bob)
    await world.wait()

    assert "Robin" in text(world.board)
    assert "Robin" in await (await server_page(world, world.alice)).pick("First Steps")


async def test_a_press_in_a_direct_message_keeps_the_nickname(world, racing):
    rename(world, world.bob, "Robin")
    await racing.building()

    await racing.walk(world.bob, "e")

    assert racing.live.table.seats[1].name == "Robin"


async def test_a_new_name_reaches_the_bracket_the_overlay_and_the_sheet(world, evening):
    await evening.start(2)
    await evening.overrule(1, 0)
    rename(world, world.bob, "Robin")

    await evening.press(world.bob, "matches")
    await world.wait()

    assert "Robin" in text(evening.message)
    assert "Bob" not in repr(evening.programme) + repr(evening.state)
    assert len(evening.sheets()) == 1


async def test_two_sams_can_be_told_apart_at_a_table_and_in_a_tournament(world, evening):
    for member in (world.bob, world.carol):
        rename(world, member, "Sam")
    await world.lobby(3)
    await evening.open()
    for member in (world.bob, world.carol):
        await evening.press(member, "enter")
    await evening.organise("start")
    await evening.manage(1)

    lobby = next(board for board in world.boards() if "menu" in controls(board))
    menu = (await world.press(world.alice, "menu", on=lobby)).response
    assert [o["label"] for o in controls(menu)["remove"]["options"]] == ["Sam", "Sam (@Carol)"]
    rulings = {
        part["label"] for verb, part in tournament_controls(evening.panel).items() if "rule" in verb
    }
    assert rulings == {"Sam wins", "Sam (@Carol) wins"}


@pytest.mark.parametrize(
    ("name", "other"),
    [("Sam", "sam"), ("Sam", "S\u200bam "), ("Sam", "\uff33am"), ("x" * 30, "x" * 21)],
)
def test_names_that_only_look_alike_are_told_apart_too(name, other):
    assert distinct(1, name, "one", [Member(2, other)]) == f"{name[:10]} (@one)"
    assert distinct(1, name, "one", [Member(1, other), Member(2, "Pam")]) == name
