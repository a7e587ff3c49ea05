"""Whole games, won with the solver's moves pressed by whoever holds the tile."""

from itertools import cycle

import pytest

from games.magic_maze import catalogue
from games.table.apply import apply
from tests.support import openapi
from tests.support.world import alt_text, controls, text


@pytest.mark.parametrize(("board", "players"), list(zip(catalogue.KEYS, cycle((1, 2, 3, 4)))))
async def test_every_board_is_won(world, board, players):
    await world.start(players, board=board)
    live = world.live

    await world.play()

    cured = not catalogue.board(board).goal
    assert ("The frog is a king again!" in text(world.board)) == cured
    assert f"{live.table.game.game.moves} moves" in text(world.board)
    assert ("turned back into the king" in alt_text(world.board)) == cured
    assert set(controls(world.board)) == {"again", "next", "show", str(live.id)}
    assert [world.private(member) for member in world.members] == [[]] * 5


@pytest.mark.parametrize("board", ["tutorial-4", "D"])
async def test_a_game_is_won_by_reactions(world, board):
    await world.start(4, board=board, controls="reactions")
    await world.wait()
    assert not [name for name in controls(world.board) if name.startswith("move")]
    assert len(world.board.reactions) == 4 + len(world.game.position)

    with world.requests() as made:
        await world.play()
        await world.wait()

    assert "⭐" in text(world.board)
    assert [r for r in made if r.method == "DELETE"] == []


async def test_the_stored_log_replays_to_the_stored_state(world):
    await world.start(3, board="D", talk="silence", minutes=1)
    live, store = world.live, world.bot.core.store
    await world.pick(world.bob, "choose", "dragon")
    await world.from_menu(world.dave, "join")
    await world.wait(65)
    await world.from_menu(world.carol, "leave")
    await world.press(world.alice, "foul")
    await world.from_menu(world.alice, "pause")
    await world.press(world.bob, "resume")
    await world.play()

    (_, table), *history = live.spec.codec.read_log(await store.log(live.id))
    for action, recorded in history:
        table = apply(live.spec.rules, table, action).table
        assert table == recorded
    assert table == live.table == live.spec.codec.read_state((await store.get(live.id)).state)
    assert {type(action.verb).__name__ for action, _ in history} >= {"Timeout", "Leave", "Move"}


@pytest.mark.skipif(not openapi.SPEC.exists(), reason="no request was checked: set DISCORD_OPENAPI")
def test_the_spec_check_catches_a_bad_request():
    def row(count):
        buttons = [{"type": 2, "style": 1, "custom_id": str(n), "label": "x"} for n in range(count)]
        return {"components": [{"type": 1, "components": buttons}]}

    assert openapi.problems("POST", "/channels/1/messages", row(5)) == []
    assert openapi.problems("POST", "/channels/1/messages", row(6))
    assert openapi.problems("POST", "/interactions/1/t/callback", {"type": 7, "data": row(6)})
    assert openapi.problems("POST", "/nowhere", {})
