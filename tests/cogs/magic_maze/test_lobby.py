"""Opening a table, taking seats, and choosing what to play."""

import discord
import pytest

from games.magic_maze import tiles
from games.magic_maze.options import Controls, Flip, Options, Talk
from tests.support.world import alt_text, controls, said, text


async def test_whoever_types_play_hosts_a_public_lobby(world):
    result = await world.alice.slash(world.channel, "magicmaze play")

    assert not result.ephemeral
    assert "Tutorial 1" in text(world.board)
    assert "**Alice** · host" in text(world.board)
    assert "Prince on" in alt_text(world.board)
    assert world.picture().startswith(b"\x89PNG")


async def test_four_seats_fill_and_a_fifth_member_is_told(world):
    await world.lobby(4)

    assert all(f"**{name}**" in text(world.board) for name in ("Alice", "Bob", "Carol", "Dave"))
    assert said(await world.press(world.erin, "join")) == "Every seat is taken."
    assert "already have a seat" in said(await world.press(world.bob, "join"))


async def test_k02_a_shared_screen_takes_several_seats_and_hands_them_back_one_by_one(world):
    await world.lobby(2)
    await world.press(world.bob, "join:extra")
    await world.press(world.bob, "join:extra")
    seats = ("**Alice**", "**🐯 Tiger (Bob)**", "**🐨 Koala (Bob)**", "**🐧 Penguin (Bob)**")
    assert all(seat in text(world.board) for seat in seats)

    await world.press(world.bob, "leave")

    assert text(world.board).count("(Bob)**") == 2


async def test_k02_the_host_deals_the_tiles_again(world):
    await world.lobby(4)
    before, shown = world.live.table.game.tiles, text(world.board)

    await world.press(world.alice, "deal")

    assert world.live.table.game.tiles != before
    assert world.live.table.game.tiles in tiles.fair_deals((0, 1, 2, 3))
    assert text(world.board) != shown


@pytest.mark.parametrize("verb", ["start", "deal", "options"])
async def test_only_the_host_or_a_moderator_runs_the_lobby(world, verb):
    await world.lobby(2)
    before = world.live.table

    assert "Only the host" in said(await world.press(world.bob, verb))
    assert world.live.table is before


async def test_every_option_can_be_changed_in_the_lobby(world):
    await world.lobby()
    await world.pick(world.alice, "set:board", "D")
    panel = (await world.press(world.alice, "options")).response
    picks = {
        "controls": ["reactions"],
        "cards": ["5"],
        "minutes": ["2"],
        "glass": ["refill"],
        "talk": ["no-communication"],
        "switches": ["pass_tiles", "never_run_out"],
        "glasses": ["2"],
    }
    for name, values in picks.items():
        await world.pick(world.alice, f"set:{name}", *values, on=panel)
    await world.wait()

    wanted = Options(
        "D", Controls.REACTIONS, 5, Flip.REFILL, 2, Talk.NO_COMMUNICATION, True, True, 2
    )
    assert world.live.table.game.options == wanted
    for words in ("5 mission cards", "2 minutes", "Challenge 2", "Challenge 4", "(2 glasses)"):
        assert words in text(world.board)

    await world.press(world.alice, "start")
    assert world.game.options == wanted
    assert len(world.game.deck) == 5
    assert world.private(world.alice) == []


async def test_a_challenge_that_the_board_cannot_have_is_pointed_out(world):
    await world.lobby(board="tutorial-2", talk="silence")

    assert "do not apply on this board" in text(world.board)
    assert "During silence" not in text(world.board)


@pytest.mark.parametrize(("asked", "board"), [({"talk": "silence"}, "A"), ({"glasses": 2}, "D")])
async def test_a_challenge_with_no_board_gets_one_that_has_it(world, asked, board):
    await world.lobby(**asked)

    assert f"**Board {board}" in text(world.board)


async def test_a_second_play_in_the_channel_offers_a_seat_at_the_first(world):
    await world.lobby()

    result = await world.bob.slash(world.channel, "magicmaze play")
    assert str(world.board.id) in said(result)
    await world.press(world.bob, "join", on=result.response)
    await world.wait()

    assert len(world.boards()) == 1
    assert "**Bob**" in text(world.board)
    assert world.private(world.bob) == []


async def test_two_members_typing_at_once_open_one_table(world):
    with world.env.holding_events():
        results = [await m.slash(world.channel, "magicmaze play") for m in world.members[:2]]
    await world.wait()

    assert sorted(result.ephemeral for result in results) == [False, True]
    assert len(world.boards()) == 1


async def test_a_member_hosts_one_table_and_can_stop_it_from_elsewhere(world):
    await world.lobby()
    other = world.guild.create_text_channel("other")

    result = await world.alice.slash(other, "magicmaze play")
    assert "You already host a table" in said(result)
    await world.press(world.alice, "stop", on=result.response)

    assert not (await world.alice.slash(other, "magicmaze play")).ephemeral


async def test_a_thread_has_a_table_of_its_own(world):
    await world.lobby()
    thread = await world.thread()

    assert not (await world.bob.slash(thread, "magicmaze play")).ephemeral
    assert len(list(world.bot.tables)) == 2


async def test_an_unstarted_lobby_ends_after_five_idle_minutes_and_leaves_no_message(world):
    await world.lobby()
    await world.wait(200)
    await world.press(world.bob, "join")
    await world.wait(299)
    assert "join" in controls(world.board)

    await world.wait(2)

    await world.wait()
    assert world.channel.history() == []
    assert not (await world.bob.slash(world.channel, "magicmaze play")).ephemeral


@pytest.mark.parametrize(
    ("permission", "name", "options"),
    [
        ("view_channel", "View Channel", {}),
        ("send_messages", "Send Messages", {}),
        ("attach_files", "Attach Files", {}),
        ("add_reactions", "Add Reactions", {"controls": "reactions"}),
        ("read_message_history", "Read Message History", {"controls": "reactions"}),
    ],
)
async def test_a_missing_permission_is_named(world, payload, permission, name, options):
    held = discord.Permissions.text() | discord.Permissions(view_channel=True)
    held.update(**{permission: False})
    payload["app_permissions"] = str(held.value)

    assert f"**{name}**" in said(
        await world.alice.slash(world.channel, "magicmaze play", **options)
    )
    assert world.live is None


async def test_a_permission_lost_in_the_lobby_stops_the_start(world):
    await world.lobby()
    await world.permit(attach_files=False)

    assert "**Attach Files**" in said(await world.press(world.alice, "start"))
    assert world.live.table.in_lobby


async def test_k37_again_and_next_keep_the_company_and_follow_the_path(world):
    await world.start(2, board="tutorial-3")
    first = world.live.id
    await world.win()
    assert "Next: Board A" in text(world.board)

    await world.press(world.bob, "again")
    assert world.live.id != first
    assert "Tutorial 3" in text(world.board)
    assert "**Bob** · host" in text(world.board)
    assert "**Alice**" in text(world.board)

    await world.press(world.bob, "start")
    await world.win()
    await world.press(world.alice, "next")
    assert "**Board A" in text(world.board)


async def test_a_lobby_with_only_carried_over_players_left_ends(world):
    await world.start(2)
    await world.win()
    await world.press(world.bob, "again")

    await world.press(world.bob, "leave")

    assert world.live is None


async def test_a_bystander_pressing_again_takes_nobody_along(world):
    await world.start(2)
    await world.win()

    await world.press(world.erin, "again")

    assert [member.name for member in world.live.table.members] == ["Erin"]


async def test_k37_each_members_path_is_remembered_across_a_restart(world):
    await world.start(2, board="tutorial-1")
    await world.win()
    await world.crash()

    await world.bob.slash(world.channel, "magicmaze play")
    assert "**Tutorial 2 " in text(world.board)
    await world.stop(world.bob)

    await world.carol.slash(world.channel, "magicmaze play")
    assert "**Tutorial 1 " in text(world.board)


async def test_k37_the_challenges_follow_board_d(world):
    await world.start(board="D", cards=1)
    await world.win()

    await world.press(world.alice, "next")

    assert world.live.table.game.options == Options("D", cards=1, talk=Talk.SILENCE)
