"""Whole matches, by pressing buttons."""

import pytest

from games.maze_racers import shapes
from games.maze_racers.match_state import Phase
from tests.support.racing import EASY, FORKED, SEALED
from tests.support.world import alt_text, controls, parts, said, text


async def test_r15_one_against_one_over_three_rounds_and_a_rematch(world, racing):
    await racing.building()
    first = world.live.id

    for winner, score in ((0, "1 – 0"), (1, "1 – 1"), (0, "2 – 1")):
        await racing.build()
        await racing.race(winner)
        assert score in text(world.board)
        assert score in racing.reads(world.bob)
        assert "cells to go" in text(world.board)
        if world.live:
            await racing.next_round()

    assert "The match goes to 🔵 Alice" in text(world.board)
    await world.press(world.bob, "again")
    await world.press(world.alice, "join")
    await world.press(world.bob, "start")
    await world.wait()
    assert world.live.id != first
    assert "🔵 Alice **0 – 0** 🔶 Bob" in racing.reads(world.alice)


async def test_r11_two_against_two_hand_over_and_swap_legs(world, racing):
    await racing.building(4)
    assert "🔵 Alice and Carol **0 – 0** 🔶 Bob and Dave" in text(world.board)

    for there, back in ((world.alice, world.carol), (world.carol, world.alice)):
        await racing.build()
        assert "You run back" in racing.reads(back)
        await racing.press(back, "roll:east")
        assert racing.match.runs[0].presses == 0
        assert racing.runner(0) is there
        await racing.run_leg(0)
        await world.wait()
        assert "Handed over" in racing.reads(there)
        assert "back to the start" in racing.reads(back)
        before = racing.match
        assert not (await racing.press(there, "roll:north")).ephemeral
        assert racing.match == before
        await racing.run_leg(0)
        await world.wait(4)
        if world.live:
            await racing.next_round()

    assert "The match goes to 🔵 Alice and Carol" in text(world.board)


async def test_r10_the_result_shows_both_times(world, racing):
    await racing.building()
    await racing.build(EASY, EASY)

    for _ in range(2):
        await racing.run_leg(0, pace=0.5)
        await racing.run_leg(1, pace=0.25)
    await world.wait()

    assert "🔵 **4.9 s** · 🔶 **6.4 s**" in text(world.board)
    assert "The round goes to **🔵 Alice**" in text(world.board)


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_direct_messages_get_the_same_game_in_the_channel(world, racing, code):
    racing.close_dms(world.bob, code)
    await racing.lobby()
    assert "cannot send a direct message to Bob" in text(world.board)
    await racing.start()
    await racing.agree()
    assert racing.offers(world.bob) == racing.offers(world.alice)

    for _ in range(2):
        await racing.build()
        await racing.race(1)
        if world.live:
            await racing.next_round()

    assert "The match goes to 🔶 Bob" in text(world.board)
    assert "The match goes to" in racing.reads(world.bob)


async def test_a_direct_message_that_cannot_even_be_opened_hangs_nothing(world, racing):
    world.env.inject_error("POST", "/users/@me/channels", status=400, code=50007, times=None)
    racing.closed |= {world.alice.id, world.bob.id}

    await racing.building()
    await racing.build()
    await racing.race(0)

    assert "1 – 0" in text(world.board)


async def test_the_private_message_can_be_reopened_and_its_menu_leaves_it_alone(world, racing):
    racing.close_dms(world.bob)
    await racing.building()
    await racing.walk(world.bob, "ees")
    picture, first = racing.sees(world.bob), racing.own(world.bob)

    await world.press(world.bob, "open")
    assert [message.id != first.id for message in world.private(world.bob)] == [True]
    assert racing.sees(world.bob) == picture

    await racing.press(world.bob, "more:on")
    await world.press(world.bob, "rules", on=(await racing.press(world.bob, "menu")).response)
    assert racing.sees(world.bob) == picture
    assert "board of their own" in said(await world.press(world.erin, "open"))


async def test_r13_a_runner_whose_private_message_has_expired_has_thirty_seconds(world, racing):
    racing.close_dms(world.bob)
    await racing.building()
    await racing.walk(world.alice, EASY)
    await world.wait(16 * 60 + 3.1)
    assert racing.match.phase is Phase.RACE
    assert racing.match.runs[1].started is None
    assert "A maze" not in alt_text(world.board)

    await world.wait(31)

    assert racing.match.runs[1].started == racing.match.since + 30_000
    assert alt_text(world.board).count("A maze") == 2
    await world.press(world.bob, "open")
    assert racing.match.runs[1].started == racing.match.since + 30_000
    await racing.race(1)
    assert "0 – 1" in text(world.board)


async def test_a_direct_message_that_refused_one_edit_works_again_at_the_next_press(world, racing):
    await racing.building(3)
    world.env.inject_error("PATCH", f"/channels/{world.carol.user.dm_channel.id}/*", status=403)
    await racing.walk(world.alice, "e")
    await world.wait(3)
    before = racing.sees(world.carol)

    await racing.walk(world.carol, "s")

    assert racing.sees(world.carol) != before


async def test_play_here_says_so_when_it_fails(world, racing):
    await racing.building()
    world.env.inject_error("POST", "/interactions/*", status=503)

    assert "Discord is in trouble" in said(await world.press(world.bob, "open"))


async def test_a_channel_that_refuses_edits_is_not_asked_at_every_press(world, racing):
    await racing.building()
    world.env.inject_error("PATCH", f"/channels/{world.channel.id}/*", status=403, times=None)

    with world.requests() as made:
        for letter in EASY:
            await racing.walk(world.alice, letter)
            await world.wait()

    assert len([request for request in made if request.method == "PATCH"]) == 1


async def test_the_channel_links_to_each_direct_message(world, racing):
    await racing.building()

    links = [part["url"] for part in parts(world.board) if "url" in part]

    assert links == [racing.own(member).jump_url for member in (world.alice, world.bob)]


async def test_r14_a_maze_that_cannot_be_run_loses(world, racing):
    await racing.building()

    await racing.build(SEALED, EASY)

    assert "The maze by 🔵 Alice has no way" in text(world.board)
    assert "0 – 1" in text(world.board)
    assert alt_text(world.board).count("A maze") == 2


async def test_r14_two_such_mazes_replay_the_round(world, racing):
    await racing.building()

    await racing.build(SEALED, SEALED)
    assert "Neither maze can be run" in text(world.board)
    await world.wait(31)

    assert "Round 2" in text(world.board)
    assert "0 – 0" in text(world.board)
    assert "accept" in racing.offers(world.alice)


async def test_r03_the_bots_proposal_stands_after_a_minute(world, racing):
    await racing.lobby()
    await racing.start()
    opening = racing.match.quadrants
    await world.pick(world.bob.user, "propose:start", opening[1].value, on=racing.own(world.bob))
    assert "Waiting for 🔵." in text(world.board)

    await world.wait(62)

    assert racing.match.drafts[0].quadrants == opening
    assert "23** walls left" in racing.reads(world.alice)


async def test_r07_a_call_gives_the_other_side_one_minute(world, racing):
    await racing.building()
    await racing.press(world.alice, "ready")
    assert "step:north" not in racing.offers(world.alice)
    await world.wait(30)
    assert "“Ready to race!”" in racing.reads(world.bob)
    await racing.walk(world.bob, FORKED)
    await world.wait(29)
    assert f"{len(racing.match.drafts[1].maze.walls)}/23" in text(world.board)

    await world.wait(4.1)

    assert "Roll to the finish" in racing.reads(world.alice)


async def test_r16_nobody_calls_before_the_minimum_time(world, racing):
    await racing.building(minimum=2)
    await world.wait(115)
    assert "Ready can be called" in racing.reads(world.alice)
    assert "not over yet" in said(await racing.press(world.alice, "ready"))

    await world.wait(5)
    assert "Ready can be called" not in racing.reads(world.alice)
    await racing.build()
    await racing.race(0)

    assert "1 – 0" in text(world.board)


async def test_r17_advanced_mode_lays_one_shape_on_both_boards(world, racing):
    await racing.lobby(advanced=True)
    for side in (0, 1):
        await racing.set(f"helps:{side}", "helper")
    await racing.start()
    await racing.agree()
    shape = racing.match.drafts[0].maze.walls
    assert shape in shapes.cards(6)
    assert racing.match.drafts[1].maze.walls == shape
    assert f"**{23 - len(shape)}** walls left" in racing.reads(world.bob)

    for member in (world.alice, world.bob):
        for verb in ("more:on", "clear", "complete", "ready"):
            await racing.press(member, verb)
    await world.wait(3.1)
    assert all(shape < draft.maze.walls for draft in racing.match.drafts)
    await racing.race(1)

    assert "0 – 1" in text(world.board)


async def test_handicaps_let_a_slower_side_with_a_broken_maze_win(world, racing):
    await racing.lobby()
    await racing.set("head_start:1", "10")
    await racing.set("helps:1", "safety_net")
    await racing.set("walls:0", "50")
    assert "10 s head start · Safety net" in text(world.board)
    await racing.start()
    await racing.agree()
    assert "**11** walls left" in racing.reads(world.alice)
    await racing.build(EASY, SEALED)

    for side in (0, 0, 1, 1):
        await racing.run_leg(side)
    await world.wait()

    assert "The round goes to **🔶 Bob**" in text(world.board)
    assert "with 10 s for the head start" in text(world.board)
    assert "safety net opened" in text(world.board)


async def test_leaving_forfeits(world, racing):
    await racing.building(3)
    await world.from_menu(world.carol, "leave")
    assert "closed, or you have left" in racing.reads(world.carol)
    assert "join" not in controls(await world.menu(world.erin))

    await world.from_menu(world.bob, "leave")

    assert "The match goes to 🔵 Alice" in text(world.board)
    assert "cut short" in racing.reads(world.alice)


async def test_r01_the_lobby_needs_two_sides_and_lets_players_switch(world, racing):
    await racing.lobby(1)
    assert "Each side needs a player" in said(await world.press(world.alice, "start"))
    await world.press(world.bob, "join")
    await world.press(world.carol, "join")

    await world.press(world.carol, "switch")

    assert "🔶 Bob and Carol" in text(world.board)
    assert "not at this table" in said(await world.press(world.erin, "switch"))


async def test_a_member_is_in_one_match_at_a_time(world, racing):
    await racing.lobby()
    other = world.guild.create_text_channel("other")
    assert "already in a match" in said(await world.bob.slash(other, "mazeracers play"))

    second = (await world.carol.slash(other, "mazeracers play")).response

    assert "already in a match" in said(await world.press(world.bob, "join", on=second))


async def test_each_player_reads_their_own_language(world, racing, payload):
    await racing.lobby(1, fog=True, paste=True, minimum=1, advanced=True)
    payload["locale"] = "fr"
    await world.press(world.bob, "join")
    assert "Handicaps de" in said(await world.press(world.alice, "options"))
    await racing.start()
    await racing.agree()
    await racing.press(world.bob, "more:on")
    await racing.press(world.bob, "tool:pen")
    assert "murs" in racing.reads(world.bob)
    assert "walls left" in racing.reads(world.alice)
    await world.wait(60)

    await racing.build("", "")
    await racing.race(1)

    assert "La manche revient à" in racing.reads(world.bob)
    assert "The round goes to" in text(world.board)


@pytest.mark.parametrize(
    ("phase", "stop"), [*((phase, "crash") for phase in Phase), (Phase.RACE, "terminate")]
)
async def test_a_restart_in_each_phase_brings_the_match_back_paused(world, racing, phase, stop):
    async def restart_in(reached):
        if reached is not phase:
            return
        assert racing.match.phase is phase
        before, clock = (
            racing.match,
            racing.live.table.play_time(round(world.env.now().timestamp() * 1000)),
        )
        await getattr(world, stop)(downtime=600)
        racing.live = world.live
        await world.wait()
        assert racing.match == before
        assert 0 <= clock - racing.live.table.play_time(0) <= 1_001
        assert "while I was away" in text(world.board)
        if phase is not Phase.QUADRANTS:
            assert "A maze" not in alt_text(racing.own(world.alice)) + alt_text(world.board)
        await racing.press(world.alice, "resume")
        assert "Three, two, one" in racing.reads(world.alice)
        await world.wait(2.9)
        assert racing.live.table.paused
        await world.wait(0.2)
        assert racing.live.table.running
        if stop == "terminate":
            # Bob's private message still shows the pause, and any press on it brings it up to date.
            await racing.press(world.bob, "resume")
            assert "resume" not in racing.offers(world.bob)

    racing.close_dms(world.bob)
    await racing.lobby()
    await racing.start()
    await restart_in(Phase.QUADRANTS)
    await world.pick(world.alice, "propose:start", "north-west")
    await world.pick(world.alice, "propose:finish", "south-east")
    await world.press(world.bob, "accept")
    await restart_in(Phase.BEFORE_BUILD)
    await world.wait(4)
    await world.press(world.bob, "open")
    await racing.walk(world.alice, EASY)
    await racing.walk(world.bob, FORKED)
    await restart_in(Phase.BUILD)
    await racing.press(world.bob, "ready")
    await racing.press(world.alice, "ready")
    await restart_in(Phase.BEFORE_RACE)
    await world.wait(4)
    await world.press(world.bob, "open")
    await racing.run_leg(1)
    await restart_in(Phase.RACE)
    await racing.run_leg(1)
    await world.wait(5)
    await restart_in(Phase.RESULT)

    assert "0 – 1" in text(world.board)
    assert racing.match.result.tenths[1] < 50
    assert len(world.alice.user.dm_channel.history()) == 1
