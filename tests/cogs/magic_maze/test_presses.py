"""How presses are answered, and what the message shows."""

import sqlite3
from contextlib import closing

import pytest

from games.grid import Direction
from games.magic_maze import solver
from games.magic_maze.moves import Way, legal_moves
from games.magic_maze.pieces import Pawn
from tests.support.world import alt_text, controls, parts, said, text


def blocked(world):
    """A direction in which the prince cannot go."""
    legal = {m.direction for m in legal_moves(world.game.board, world.game.position)}
    return next(direction for direction in Direction if direction not in legal)


async def test_a_lone_press_is_one_request_with_the_new_picture(world):
    await world.start()
    before = world.picture()

    with world.requests() as made:
        await world.move(*solver.solve(world.game).moves[0])
        await world.wait(5)

    assert [(r.method, r.json["type"]) for r in made] == [("POST", 7)]
    assert world.picture() != before


async def test_k01_another_players_direction_gets_one_private_answer_that_goes_away(world):
    await world.start(4)
    member, before = world.holder("south"), world.live.table

    for _ in range(3):
        result = await world.press(member, "move:prince:north")
        assert said(result) == "That is not your direction. You hold 🟩⬇️"
        assert len(world.private(member)) == 1
    await world.wait(7)

    assert world.private(member) == []
    assert world.live.table is before


async def test_a_spectators_press_is_answered(world):
    await world.start()

    assert "not at this table" in said(await world.press(world.erin, "move:prince:north"))


async def test_a_blocked_move_is_a_bump_with_no_message(world):
    await world.start()
    before = world.picture()

    await world.move(Pawn.PRINCE, blocked(world))

    assert world.game.last.way is Way.BUMP
    assert world.game.moves == 0
    assert world.picture() != before
    assert world.private(world.alice) == []


async def test_a_press_for_a_finished_game_is_answered_privately(world):
    await world.start()
    *moves, last = solver.solve(world.game).moves
    for move in moves:
        await world.move(*move)

    with world.env.holding_events():
        results = [await world.send(world.alice, f"move:prince:{last[1]}") for _ in range(2)]
    await world.env.settle()

    assert "You found the mushroom" in text(world.board)
    assert said(results[1]) == "That game is over."


async def test_k25_a_burst_is_applied_in_order_and_ends_on_the_newest_picture(world):
    await world.start(4, board="A")
    moves = solver.solve(world.game).moves[:12]

    with world.requests() as made:
        with world.env.holding_events():
            results = [await world.send(world.holder(d), f"move:{p}:{d}") for p, d in moves]
        await world.env.settle()

    assert world.game.moves == 12
    assert all(result.acknowledged for result in results)
    assert len(made) == 12
    assert world.picture() == world.frame().picture()


async def test_an_interaction_delivered_twice_counts_once(world):
    await world.start(board="A")
    pawn, direction = solver.solve(world.game).moves[0]

    with world.env.holding_events() as events:
        await world.send(world.alice, f"move:{pawn}:{direction}")
        events.append(events[0])
    await world.env.settle()

    assert len(await world.bot.core.store.log(world.live.id)) == 3


async def test_k25_a_press_is_timed_by_its_stamp_not_its_arrival(world):
    await world.start(board="D", minutes=1, never_run_out=True)
    pawn, direction = next(
        (m.pawn, m.direction) for m in legal_moves(world.game.board, world.game.position)
    )
    await world.wait(59)
    await world.move(Pawn.PRINCE, Direction.NORTH)
    live, entries = world.live, len(await world.bot.core.store.log(world.live.id))

    with world.env.holding_events():
        await world.send(world.alice, f"move:{pawn}:{direction}")
        await world.wait(2.5)
    await world.env.settle()

    assert live.table.ending is None
    assert len(await world.bot.core.store.log(live.id)) == entries + 1
    await world.wait(1)
    assert live.table.ending


@pytest.mark.parametrize(
    "custom_id",
    ["", "x", "1:", "{id}:move", "{id}:move:frog:up", "{id}:stare:-1", "9" * 40 + ":join", "²:x"],
)
async def test_an_unknown_button_is_still_answered(world, custom_id):
    await world.start()
    board = world.backend.get_message(world.channel.id, world.board.id)
    custom_id = custom_id.format(id=world.live.id) or ":"
    board.components[-1]["components"][0]["custom_id"] = custom_id

    assert said(await world.alice.click(world.board, custom_id=custom_id))


@pytest.mark.parametrize(("board", "columns"), [("A", 2), ("tutorial-11", 5), ("D", 5)])
async def test_each_tile_has_a_row_in_its_colour_and_nothing_shifts(world, board, columns):
    await world.start(2, board=board)
    rows = [part["components"] for part in parts(world.board) if part["type"] == 1][:4]
    assert [[button["style"] for button in row] for row in rows] == [
        [style] * columns for style in (1, 3, 4, 2)
    ]
    assert all(button["emoji"]["id"] for row in rows for button in row)
    assert ("choose" in controls(world.board)) == (board in "BD")
    layout = list(controls(world.board))

    await world.play(until=lambda: list(controls(world.board)) != layout)

    assert world.live is None or world.game.potion


async def test_each_player_moves_their_own_chosen_creature(world):
    await world.start(2, board="D")

    await world.pick(world.bob, "choose", "dragon")

    for member, pawn in ((world.bob, Pawn.DRAGON), (world.alice, Pawn.GRIFFIN1)):
        direction = next(d for d in Direction if world.holder(d) is member)
        await world.press(member, f"move:creature:{direction}")
        assert world.game.last.pawn is pawn
        assert f"**{member.name}** <:{pawn}_" in text(world.board)


async def test_standard_emoji_stand_in_until_the_icons_are_up(world):
    world.backend.application_emojis.clear()
    world.env.inject_error("POST", "/applications/*/emojis", status=500)
    await world.crash()
    await world.start(board="B")
    button = controls(world.board)["move:prince:north"]
    assert (button["emoji"]["name"], button["label"]) == ("🤴", "↑")

    await world.from_menu(world.alice, "pause")
    await world.wait(610)
    await world.press(world.alice, "resume")

    assert controls(world.board)["move:prince:north"]["emoji"]["id"]


async def test_icons_are_uploaded_once(world):
    with world.requests() as made:
        await world.crash()
        await world.wait(5)

    assert [r.method for r in made if r.path.endswith("/emojis")] == ["GET"]


async def test_the_table_warns_at_60_30_and_10_seconds(world):
    await world.start(board="D", minutes=2)
    assert "A flip now gives 0:00" in text(world.board)

    with world.requests() as made:
        for wait, left, flip in ((60, "1:00", "1:00"), (30, "0:30", "1:30"), (20, "0:10", "1:50")):
            picture = world.picture()
            await world.wait(wait - 0.5)
            assert world.picture() == picture
            await world.wait(0.501)
            assert f"⚠️ **{left}**" in text(world.board)
            assert f"A flip now gives {flip}" in text(world.board)
            assert f"Sand left: {left}" in alt_text(world.board)

    assert [r.method for r in made] == ["PATCH"] * 3


async def test_k24_the_sand_runs_out_with_nobody_pressing(world):
    await world.start(board="D", minutes=1)

    await world.wait(62.1)

    assert "The sand ran out" in text(world.board)
    assert len(world.game.deck) + bool(world.game.cauldron) == 4
    assert "**0:58**" in text(world.board)


async def test_reactions_by_others_or_on_other_messages_move_nothing(world):
    await world.start(4, controls="reactions")
    direction = solver.solve(world.game).moves[0][1]
    index, before = list(Direction).index(direction), world.live.table
    chat = await world.erin.send(world.channel, "go!")

    await world.toggle(world.erin, index)
    await world.toggle(world.holder(direction.opposite), index)
    await world.holder(direction).react(chat, str(world.board.reactions[index].emoji))

    assert world.live.table is before


async def test_edits_through_the_channel_keep_their_distance(world):
    await world.start(board="A", controls="reactions")
    await world.wait()

    with world.requests() as made:
        for move in solver.solve(world.game).moves[:10]:
            await world.move(*move)
            await world.wait(0.25)
        await world.wait()

    assert [r.method for r in made] == ["PATCH"] * 3
    assert world.picture() == world.frame().picture()


async def test_cleared_reactions_are_put_back(world):
    await world.start(controls="reactions")

    world.backend.clear_reactions(world.channel.id, world.board.id)
    await world.wait(3)

    assert len(world.board.reactions) == 5


@pytest.mark.parametrize("status", [404, 500])
async def test_a_picture_that_fails_is_sent_again(world, status):
    await world.start()
    world.env.inject_error("POST", "/interactions/*", status=status)
    world.env.inject_error("PATCH", "/channels/*", status=503, times=2)

    await world.move(*solver.solve(world.game).moves[0])
    await world.wait(20)

    assert world.game.moves == 1
    assert world.picture() == world.frame().picture()


async def test_a_press_that_cannot_be_stored_is_refused_and_changes_nothing(world):
    await world.start()
    move, before, picture = solver.solve(world.game).moves[0], world.live.table, world.picture()

    with closing(sqlite3.connect(world.database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "could not save" in said(await world.move(*move))
    assert (world.live.table, world.picture()) == (before, picture)

    await world.move(*move)
    assert world.game.moves == 1


async def test_the_move_buttons_are_grey_in_a_pause_and_coloured_again_after_it(world):
    def styles():
        return {part["style"] for verb, part in controls(world.board).items() if "move:" in verb}

    await world.start(1, board="A")
    coloured = styles()
    assert len(coloured) == 4

    await world.from_menu(world.alice, "pause")
    assert styles() == {2}

    await world.press(world.alice, "resume")
    assert styles() == coloured
