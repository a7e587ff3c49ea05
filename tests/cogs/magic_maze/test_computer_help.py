"""Computer teammates, hints and stars, as a member alone with the bot meets them."""

import re
from itertools import pairwise

import pytest

from games.magic_maze.computer import hints
from games.magic_maze.verbs import Move
from tests.support.world import controls, said, text


async def with_computers(world, count=1, **options):
    await world.lobby(**options)
    for _ in range(count):
        await world.press(world.alice, "computer:add")
    await world.press(world.alice, "start")


async def play_along(world, until=lambda: False):
    """Alice makes the next good move whenever it is hers."""
    live = world.live
    for _ in range(600):
        if live.table.ending or until():
            return None
        state = live.table.game
        if state.game.potion:
            return await world.pour()
        clock = live.table.play_time(world.bot.clock.now())
        pawn, direction = hints.next_move(state, clock, live.table.computers)
        if state.tiles[direction] == 0:
            await world.move(pawn, direction)
        await world.wait(1)
    raise AssertionError("the game did not end")


async def computer_moves(world, live):
    log = live.spec.codec.read_log(await world.bot.core.store.log(live.id))
    return [a for a, _ in log if a and isinstance(a.verb, Move) and a.by.is_computer]


async def test_the_lobby_tells_a_lone_member_about_computers(world):
    await world.lobby()
    assert "Alone? Add a computer" in text(world.board)

    for _ in range(3):
        await world.press(world.alice, "computer:add")
    assert "🤖 Bip" in text(world.board)
    assert "gives up its seat" in text(world.board)
    assert "computer:add" not in controls(world.board)

    await world.press(world.bob, "join")
    await world.press(world.alice, "computer:remove")
    assert text(world.board).count("🤖") == 1


@pytest.mark.parametrize(("board", "count"), [("tutorial-1", 1), ("tutorial-6", 3), ("D", 1)])
async def test_a_member_wins_with_computers_who_keep_a_human_pace(world, board, count):
    await with_computers(world, count, board=board, cards=1)
    live = world.live

    await play_along(world)
    await world.wait()

    assert "⭐" in text(world.board)
    assert "Alice" in text(world.board)
    assert "🤖 Bip" in text(world.board)
    assert "Unranked" in text(world.board)
    stamps = [action.stamp for action in await computer_moves(world, live)]
    assert min(later - earlier for earlier, later in pairwise(stamps)) >= 1000

    await world.press(world.alice, "again")
    assert len(world.live.table.computers) == count


async def test_a_computer_stops_in_a_pause_and_goes_on_after_a_restart(world):
    await with_computers(world, 3, board="A")
    live = world.live
    await play_along(world, until=lambda: world.game.moves >= 3)

    await world.crash(downtime=30)
    moves = world.game.moves
    await world.wait(60)
    assert world.game.moves == moves

    await world.press(world.alice, "resume")
    await play_along(world)
    assert len(await computer_moves(world, live)) > 20


async def test_a_computer_whose_thinking_fails_tries_again(world, monkeypatch, caplog):
    await with_computers(world, 3, board="A")
    with monkeypatch.context() as broken:
        broken.setattr(world.bot.core.workers, "run", None)
        await world.wait(1)
    assert "could not play" in caplog.text
    caplog.clear()

    for _ in range(30):
        await world.wait(1)

    assert world.game.moves > 0


async def test_a_computer_stands_in_for_a_player_who_leaves(world):
    await world.start(2, board="A", cards=1)
    live = world.live
    await world.from_menu(world.bob, "leave")

    await world.from_menu(world.alice, "computer:add")
    await play_along(world)

    assert await computer_moves(world, live)


async def test_computers_leave_the_talk_window_open_and_are_never_muted(world):
    await with_computers(world, 3, board="B", talk="silence")

    for _ in range(40):
        await world.wait(1)
    assert "You may talk" in text(world.board)

    await play_along(world, until=lambda: not world.game.may_talk)
    muted = world.backend.get_channel(world.channel.id).overwrites
    assert [overwrite.target_id for overwrite in muted] == [world.alice.id]


async def test_hints_alone_lead_to_a_win_and_are_counted(world):
    await world.start(2, board="tutorial-6")
    live, asked = world.live, 0

    while not live.table.ending:
        plain = world.picture()
        await world.press(world.bob, "hint")
        await world.press(world.alice, "hint")
        asked += 1
        who, direction = re.search(r"Hint for \*\*(\w+)\*\*: .* (\w+) ", text(world.board)).groups()
        assert who == world.holder(direction).name
        assert world.picture() != plain
        await world.move(live.table.game.hint.pawn, direction)

    assert f"💡 {asked} hints" in text(world.board)
    assert "Unranked" in text(world.board)


async def test_a_hint_says_to_wait_rather_than_to_throw_the_sand_away(world):
    await world.start(board="tutorial-11")
    live, waits = world.live, 0

    while not live.table.ending:
        await world.press(world.alice, "hint")
        waits += "But wait!" in text(world.board)
        while "But wait!" in text(world.board):
            await world.wait(2)
        await world.move(live.table.game.hint.pawn, live.table.game.hint.direction)

    assert waits
    assert live.table.game.game.restarted_at is None


async def test_only_players_get_hints_and_nobody_under_silence(world):
    await world.start(board="A")
    assert "not at this table" in said(await world.press(world.bob, "hint"))
    await world.stop(world.alice)

    await world.start(board="A", talk="silence")
    assert "hint" not in controls(world.board)


@pytest.mark.parametrize(
    ("detours", "stars"), [(0, "⭐⭐⭐ 3 stars"), (3, "⭐⭐ 2"), (9, "⭐ 1 star ")]
)
async def test_a_win_gets_stars_against_the_par_of_its_deal(world, detours, stars):
    await world.start(board="tutorial-1")
    par = world.game.par
    for _ in range(detours):
        await world.move("prince", "east")
        await world.move("prince", "west")
    await world.crash()
    await world.press(world.alice, "resume")

    await world.play()

    assert f"\n{stars}" in text(world.board)
    assert f"{par + 2 * detours} moves" in text(world.board)
    assert f"par {par}" in text(world.board)
    assert "Unranked" not in text(world.board)
