"""A member on their own: against the computer, and by turns on one screen."""

import pytest

from games.maze_racers.match_state import Phase
from games.maze_racers.scene import Leg
from tests.cogs.maze_racers.test_trial import MAZE, attach, run
from tests.support.racing import EASY, FORKED
from tests.support.world import alt_text, controls, parts, said, text


def ids(message):
    return {part.get("custom_id") for part in parts(message)}


async def wait_for(world, condition, limit):
    for _ in range(limit):
        if condition():
            return
        await world.wait(1)
    raise AssertionError("it never happened")


async def against_the_computer(world, racing):
    """From the quadrants to the start of the race."""
    alice = world.alice
    await world.pick(alice, "propose:start", "north-west")
    await world.pick(alice, "propose:finish", "south-east")
    await wait_for(world, lambda: racing.match.phase is Phase.BUILD, 15)
    await world.wait()
    await racing.walk(alice, FORKED)
    await racing.press(alice, "ready")
    await wait_for(world, lambda: racing.match.phase is Phase.RACE, 10)
    await world.wait()


async def test_a_newcomer_alone_beats_the_easy_computer_and_asks_for_a_rematch(world, racing):
    await racing.lobby(1)
    assert "**Alone?** Press **🤖 Add a computer**" in text(world.board)
    assert "Add a computer" in said(await world.press(world.alice, "start"))
    await world.press(world.alice, "computer:add")
    assert "🔶 🤖 Bip" in text(world.board)
    await racing.start()

    for _ in range(2):
        await against_the_computer(world, racing)
        for _ in range(2):
            await racing.run_leg(0, pace=3)
        await world.wait(4)
        if world.live:
            await world.press(world.alice, "next-round")

    assert "The match goes to 🔵 Alice" in text(world.board)
    assert "Unranked: a computer" in text(world.board)
    assert f"replay:{racing.live.id}" in ids(world.board) & ids(racing.own(world.alice))
    await world.press(world.alice, "again")
    await world.press(world.alice, "start")
    assert "🔵 Alice **0 – 0** 🔶 🤖 Bip" in text(world.board)


async def test_the_hard_computer_wins_in_french_through_two_restarts(world, racing, payload):
    payload["locale"] = "fr"
    racing.close_dms(world.alice)
    await racing.lobby(1, computer="hard")
    (level,) = (each for each in controls(world.board)["skill"]["options"] if each["default"])
    assert level["label"] == "Robot\u00a0: Difficile"
    await racing.start()
    await world.press(world.alice, "accept")
    await world.wait(30)
    laid = racing.match.drafts[1].maze.walls
    assert f"🔶 {len(laid)}/23" in text(world.board)
    assert 0 < len(laid) < 23

    async def restart():
        await world.crash(downtime=600)
        racing.live = world.live
        await world.wait()
        await world.press(world.alice, "resume")
        await world.wait(3.1)
        await world.press(world.alice, "open")

    await restart()
    await racing.press(world.alice, "ready")
    await wait_for(world, lambda: racing.match.runs and racing.match.runs[1].presses, 20)
    assert racing.match.drafts[1].maze.walls > laid
    await restart()
    await wait_for(world, lambda: racing.match.result, 60)
    await world.wait()

    assert "La manche revient à **🔶 🤖 Bip**" in racing.reads(world.alice)
    assert racing.match.result.tenths[1] < 300


async def test_the_lobby_arranges_computers_and_only_for_the_host(world, racing):
    await racing.lobby(1)
    for _ in range(2):
        await world.press(world.alice, "computer:add")
    assert "🔵 Alice and 🤖 Zig" in text(world.board)
    assert "leaves the building to you" in text(world.board)
    assert "Only the host" in said(await world.pick(world.bob, "skill", "hard"))
    await world.pick(world.alice, "skill", "medium")
    await world.press(world.alice, "move-computer")
    assert "🔶 🤖 Bip and 🤖 Zig" in text(world.board)
    assert world.live.table.game.options.skill == "medium"
    for _ in range(2):
        await world.press(world.alice, "computer:remove")
    assert "Alone?" in text(world.board)


async def test_the_command_takes_a_computer_or_turns_but_not_both(world):
    asked = await world.alice.slash(world.channel, "mazeracers play", computer="easy", turns=True)
    assert "not both" in said(asked)
    assert world.live is None


async def take(world, racing):
    for message in (racing.own(world.alice), world.board):
        assert "a1" not in alt_text(message)
    await racing.press(world.alice, "take")
    await world.wait(3.1)


async def agree(world):
    await world.pick(world.alice, "propose:start", "north-west")
    await world.pick(world.alice, "propose:finish", "south-east")
    await world.press(world.alice, "accept")
    await world.wait()


async def run_turn(world, racing, pace):
    side = racing.match.turn
    await take(world, racing)
    while racing.match.runs[side].leg is not Leg.HOME:
        await racing.run_leg(side, pace)
    await world.wait()


@pytest.mark.parametrize(
    ("locale", "closed", "passing", "won"),
    [
        ("en-US", False, "Pass the screen to {}", "The match goes to 🔶 Player 2"),
        ("fr", True, "Passe l'écran à {}", "Le match revient à 🔶 Joueur 2"),
    ],
)
async def test_two_people_play_a_match_on_one_screen(
    world, racing, payload, locale, closed, passing, won
):
    payload["locale"] = locale
    alice = world.alice
    if closed:
        racing.close_dms(alice)
    await racing.lobby(1, turns=closed)
    if not closed:
        await world.press(alice, "turns:on")
    await racing.start()

    for order in ((0, 1), (1, 0)):
        await agree(world)
        for side in order:
            assert passing.format("🔵🔶"[side]) in racing.reads(alice)
            await take(world, racing)
            await racing.walk(alice, (EASY, FORKED)[side])
            await racing.press(alice, "ready")
        for side in order:
            assert passing.format("🔵🔶"[side]) in racing.reads(alice)
            await run_turn(world, racing, pace=1)
        if world.live:
            await racing.press(alice, "next-round")
            await world.wait()

    assert won in text(world.board)
    assert won in racing.reads(alice)
    await world.press(alice, "again")
    assert "turns:off" in controls(world.board)


async def test_a_restart_between_turns_keeps_the_first_maze_covered(world, racing):
    alice = world.alice
    await racing.lobby(1, turns=True)
    await racing.start()
    await agree(world)
    await take(world, racing)
    await racing.walk(alice, FORKED)
    await racing.press(alice, "ready")
    first = racing.match.drafts[0].maze

    await world.crash(downtime=3600)
    racing.live = world.live
    await world.wait()
    await racing.press(alice, "resume")
    await world.wait(4.5)
    assert "Pass the screen to 🔶 Player 2" in racing.reads(alice)
    await take(world, racing)
    assert "**23** walls left" in racing.reads(alice)
    await racing.press(alice, "ready")
    await run_turn(world, racing, pace=1)

    assert "Time to beat" in racing.reads(alice)
    assert racing.match.course(1) == first


async def test_by_turns_no_maze_is_exported_while_it_is_secret(world, racing):
    racing.close_dms(world.alice)
    await racing.lobby(1, turns=True)
    await racing.start()
    await agree(world)
    await take(world, racing)
    await racing.press(world.alice, "more:on")
    assert "more:off" in controls(racing.own(world.alice))
    assert "export" not in controls(racing.own(world.alice))


async def test_only_a_finished_table_offers_a_replay(world, racing):
    await racing.building()
    await world.from_menu(world.mod, "stop")
    assert f"replay:{racing.live.id}" not in ids(world.board) | ids(racing.own(world.alice))

    await attach(world, MAZE)
    trial = world.live.id
    await world.press(world.alice, "start")
    await world.wait(3.1)
    await run(world)
    assert f"replay:{trial}" in ids(world.board)


async def test_a_second_join_points_to_no_button_that_the_lobby_lacks(racing):
    world = racing.world
    await racing.lobby()

    assert said(await world.press(world.bob, "join")) == "You already have a seat."
