"""Each challenge, played through on Discord."""

from collections import deque
from itertools import cycle

import pytest
import simcord

from games.grid import Direction
from games.magic_maze.board import TIME_SPACES
from games.magic_maze.game import News, Result
from games.magic_maze.moves import legal_moves
from tests.support.world import controls, said, text

WINDOWED = ["silence", "no-communication"]


async def step_on_token(world):
    """Walk a hero onto the time token by the fewest moves, past no other time space."""
    game = world.game
    queue, seen = deque((pawn, game.position, []) for pawn in game.board.rules.heroes), set()
    while True:
        pawn, position, path = queue.popleft()
        if path and game.board.mark(position[pawn]) == game.glass.token_mark:
            break
        for move in legal_moves(game.board, position):
            after = {**position, move.pawn: move.end}
            key = (pawn, tuple(after.values()))
            shifts = sum(step.pawn is not pawn for step in (*path, move))
            if shifts <= 1 and key not in seen:
                seen.add(key)
                queue.append((pawn, after, [*path, move]))
    for move in path:
        await world.move(move.pawn, move.direction)


async def open_window(world, kind):
    if kind == "card":
        await world.play(until=lambda: News.CARD_DONE in world.game.news)
    elif kind == "flip":
        await world.wait(30)
        await step_on_token(world)
        assert News.FLIPPED in world.game.news
    else:
        await world.wait(
            world.game.glass.left(world.live.table.play_time(world.live.table.now)) / 1000 + 1
        )
        await world.wait()
        assert News.PENALTY in world.game.news


@pytest.mark.parametrize("talk", WINDOWED)
async def test_k38_k39_the_first_window_lasts_until_a_move_after_three_seconds(world, quiet, talk):
    await quiet.start(talk=talk)
    await quiet.idle_move()
    assert await quiet.can_write(world.alice)
    assert "You may talk" in text(world.board)
    assert "You may talk!" in quiet.chat()[0]

    await quiet.close_window()

    assert not await quiet.can_write(world.alice)
    assert not await quiet.can_write(world.bob)
    assert quiet.muted(world.alice)
    assert "You may talk" not in text(world.board)
    assert quiet.chat() == ["psst"]
    assert await quiet.can_write(world.erin)


@pytest.mark.parametrize(("kind", "talk"), list(zip(["card", "flip", "penalty"], cycle(WINDOWED))))
async def test_k38_k39_each_kind_of_window_gives_the_voices_back(world, quiet, talk, kind):
    await quiet.silent(talk=talk, board="D", minutes=1)
    assert not await quiet.can_write(world.bob)

    await open_window(world, kind)

    assert await quiet.can_write(world.bob)
    assert quiet.everyone_is_free()
    assert any("You may talk!" in line for line in quiet.chat())
    await quiet.close_window()
    assert not await quiet.can_write(world.bob)


@pytest.mark.parametrize("kind", ["card", "flip", "penalty"])
async def test_k40_no_planning_has_no_windows(world, quiet, kind):
    await quiet.start(talk="no-planning", board="D", minutes=1)
    assert not await quiet.can_write(world.bob)

    await open_window(world, kind)

    assert not await quiet.can_write(world.bob)
    assert quiet.muted(world.bob)
    assert quiet.chat() == []


@pytest.mark.parametrize("talk", [*WINDOWED, "no-planning"])
async def test_k38_k39_k40_each_level_is_won_and_leaves_nobody_muted(world, quiet, talk):
    await quiet.silent(4, talk=talk, cards=2)

    await world.play()
    await world.wait(11)

    assert "king again" in text(world.board)
    assert "no fouls" in text(world.board)
    assert quiet.everyone_is_free()
    assert quiet.chat() == []


async def test_k38_reactions_and_pointing_stay(world, quiet):
    await quiet.silent()
    await world.bob.react(world.board, "👍")
    plain = world.picture()

    pad = (await world.press(world.bob, "point")).response
    await world.press(world.bob, "point:princess", on=pad)
    await world.wait()
    pawn_marked = world.picture()
    await world.press(world.bob, "point:north", on=pad)
    await world.wait()

    assert len({plain, pawn_marked, world.picture()}) == 3
    scene = world.frame().view.view.scene
    assert (scene.pointed_pawn, scene.pointed_direction) == ("princess", "north")
    assert world.private(world.bob) == []
    await world.wait(10)
    assert world.picture() == plain
    assert len(world.board.reactions) == 1


@pytest.mark.parametrize("talk", ["no-communication", "no-planning"])
async def test_k39_k40_gestures_are_taken_away(world, quiet, talk):
    await quiet.silent(talk=talk)

    assert "point" not in controls(world.board)
    with pytest.raises(simcord.BackendError):
        await world.bob.react(world.board, "👍")


async def test_k39_joining_a_spectators_reaction_is_a_foul(world, quiet):
    await quiet.silent(talk="no-communication")
    await world.erin.react(world.board, "👉")

    await world.bob.react(world.board, "👉")
    await world.wait()

    assert "**Bob** broke the silence" in text(world.board)
    assert [reaction.count for reaction in world.board.reactions] == [1]


async def test_k40_the_arrows_keep_working_as_reactions(world, quiet):
    await quiet.start(talk="no-planning", controls="reactions", cards=1)
    await world.wait()
    assert not await quiet.can_write(world.alice)

    await world.play()
    await world.wait()

    assert "no fouls" in text(world.board)


@pytest.mark.parametrize("talk", [*WINDOWED, "no-planning"])
async def test_k39_k41_staring_and_calling_a_foul_work_at_every_level(world, quiet, talk):
    await quiet.silent(3, talk=talk)

    pad = (await world.press(world.alice, "stare")).response
    await world.press(world.alice, "stare:2", on=pad)
    await world.wait()
    assert "Alice is staring at **Carol**" in text(world.board)

    pad = (await world.press(world.alice, "stare")).response
    assert "once every 5 seconds" in said(await world.press(world.alice, "stare:1", on=pad))
    await world.wait(4)
    await world.press(world.alice, "stare:1", on=pad)
    await world.wait()
    assert "staring at **Bob**" in text(world.board)

    await world.press(world.bob, "foul")
    await world.press(world.carol, "foul")
    assert "**Carol** calls a foul! (1 so far)" in text(world.board)
    assert "not at this table" in said(await world.press(world.erin, "foul"))


async def test_with_two_players_a_stare_is_one_press_and_ends_when_heeded(world, quiet):
    await quiet.silent()

    await world.press(world.alice, "stare")
    assert "staring at **Bob**" in text(world.board)

    moves = legal_moves(world.game.board, world.game.position)
    move = next(move for move in moves if world.holder(move.direction) is world.bob)
    await world.move(move.pawn, move.direction)
    assert "staring" not in text(world.board)


async def test_k42_the_tiles_pass_after_each_card(world):
    await world.start(4, board="A", pass_tiles=True)
    before = {direction: world.members.index(world.holder(direction)) for direction in Direction}

    await world.play(until=lambda: world.game.cauldron)

    assert "Tiles passed on" in text(world.board)
    for direction, seat in before.items():
        assert world.holder(direction) is world.members[(seat + 1) % 4]
    refused = await world.press(world.members[before[Direction.NORTH]], "move:prince:north")
    assert "not your direction" in said(refused)
    await world.play()


async def test_k43_an_empty_glass_loses_and_gives_the_voices_back(world, quiet):
    await quiet.silent(board="D", minutes=1, never_run_out=True)

    await world.wait(60)

    assert "Out of sand" in text(world.board)
    assert {verb for verb in controls(world.board) if not verb.isdigit()} == {"again", "show"}
    assert quiet.everyone_is_free()


async def test_k44_the_fourth_glass_is_the_last(world):
    await world.start(board="D", minutes=1, glasses=4)
    assert "3 flips left" in text(world.board)
    await world.wait(183)
    assert "last glass" in text(world.board)
    glass, live = world.game.glass, world.live

    await step_on_token(world)
    assert world.game.glass == glass
    await world.wait(60)

    assert live.table.game.game.result is Result.LOST


@pytest.mark.parametrize("glasses", [1, 2, 3])
async def test_k45_the_token_starts_further_on(world, glasses):
    await world.start(board="D", minutes=1, glasses=glasses)
    assert world.game.glass.token_mark == TIME_SPACES[-glasses]

    await world.wait(60 * glasses - 1)
    assert world.live
    await world.wait(4)

    assert "Out of sand" in text(world.board)


async def test_challenges_2_4_and_7_together(world, quiet):
    await quiet.silent(4, talk="no-communication", board="D", pass_tiles=True, glasses=2)
    north = world.holder("north")
    assert not await quiet.can_write(north)
    assert "1 flip left" in text(world.board)

    await world.play(until=lambda: world.game.cauldron)
    assert await quiet.can_write(north)
    assert world.holder("north") is not north
    await world.play()
    await world.wait(11)

    assert "king again" in text(world.board)
    assert quiet.everyone_is_free()
