"""What keeps a match from surprising a child: warnings, one-press handicaps, a clear screen."""

from tests.cogs.maze_racers.test_trial import MAZE, paste_form
from tests.support.racing import EASY
from tests.support.world import controls, said, text


def under_the_board(member):
    return [m for m in member.user.dm_channel.history(viewer=member) if m.flags.ephemeral]


async def test_r12_the_message_counts_the_cells_down_and_shows_the_ball_at_rest(world, racing):
    await racing.building()
    await racing.build(EASY, EASY)
    rolling = await racing.press(world.alice, "roll:east")
    assert "10 cells still to roll" in text(rolling.response)
    picture = racing.sees(world.alice)

    await world.wait(1.5)

    assert "Now back to the start" in racing.reads(world.alice)
    assert racing.sees(world.alice) != picture


async def test_r14_ready_asks_first_when_the_maze_cannot_be_run(world, racing):
    await racing.building()
    assert "Can be run" in racing.reads(world.alice)
    await racing.seal(world.alice)
    assert "No way through" in racing.reads(world.alice)

    question = await racing.press(world.alice, "ready")
    assert "you lose the round" in said(question)
    await world.press(world.alice.user, "keep-building", on=question.response)

    assert not racing.match.drafts[0].locked
    assert under_the_board(world.alice) == []


async def test_one_press_sets_the_handicaps_for_a_named_child_and_another_clears_them(
    world, racing
):
    await racing.lobby()
    assert controls(world.board)["child:1"]["label"] == "With a child: Bob"

    await world.press(world.alice, "child:1")
    shown = text(world.board)
    assert "Alice**\n-# 11 walls" in shown
    assert "Bob**\n-# 30 s head start · Finish my maze for me · Safety net · Quick ball" in shown

    await world.press(world.alice, "child:off")
    assert "head start" not in text(world.board)


async def test_nothing_stays_open_under_the_board_when_a_race_starts(world, racing):
    await racing.building()
    await racing.press(world.alice, "ready")
    await racing.press(world.alice, "export")
    await racing.press(world.bob, "undo")
    assert [len(under_the_board(m)) for m in (world.alice, world.bob)] == [1, 1]

    await racing.press(world.bob, "ready")
    assert under_the_board(world.alice) == under_the_board(world.bob) == []
    await racing.press(world.bob, "menu")
    await world.wait(3.1)
    assert under_the_board(world.bob) == []


async def test_a_panel_under_the_board_goes_while_it_still_can_be_removed(world, racing):
    await racing.building()
    await racing.press(world.alice, "more:on")
    await racing.press(world.alice, "export")

    await world.wait(14 * 60 + 1)

    assert under_the_board(world.alice) == []


async def test_the_text_view_exports_and_by_turns_each_maze_names_its_builder(world, racing):
    await racing.lobby(1, turns=True, chance=True)
    await world.from_menu(world.alice, "text")
    await racing.start()
    for _ in range(2):
        await racing.press(world.alice, "take")
        await world.wait(3.1)
        assert "export" not in racing.offers(world.alice)
        await racing.press(world.alice, "ready")
    for _ in range(2):
        await racing.press(world.alice, "take")
        await world.wait(4.5)
        for _ in range(2):
            await racing.run_leg(racing.match.turn)
        await world.wait()

    exported = said(await racing.press(world.alice, "export"))

    assert exported.index("Built by Player 1") < exported.index("Built by Player 2")


async def test_a_link_is_promised_only_when_there_is_one(world, racing):
    racing.close_dms(world.alice)
    await racing.lobby(1, computer="easy")
    await racing.start()
    assert "link below" not in text(world.board)
    assert "Play here" in text(world.board)


async def test_a_trial_checks_the_channel_before_it_asks_for_the_maze(world):
    form = await paste_form(world, world.bob)
    await world.bob.submit_modal(form, {"text": MAZE})

    answer = await paste_form(world, world.alice)

    assert answer.modal is None
    assert "already has a table" in text(world.panel(world.alice))


async def test_an_old_ready_anyway_does_not_lock_the_next_maze(world, racing):
    await racing.building()
    await racing.seal(world.alice)
    question, first = (await racing.press(world.alice, "ready")).response, racing.match.ready_from
    await racing.press(world.bob, "ready")
    await world.wait(62)
    await racing.next_round()
    await racing.walk(world.alice, "e")

    await world.press(world.alice.user, f"ready:{first}", on=question)

    assert not racing.match.drafts[0].locked
    assert under_the_board(world.alice) == []


async def test_chat_in_the_count_hides_no_maze_and_none_moves_on_the_clock(world, racing):
    racing.close_dms(world.alice)
    await racing.building()
    await racing.walk(world.alice, "e")
    await racing.press(world.alice, "ready")
    await racing.press(world.bob, "ready")
    chat = [await world.erin.send(world.channel, "go") for _ in range(4)]
    await world.wait(3.5)
    maze = racing.own(world.alice).id
    assert maze > chat[-1].id

    for _ in range(4):
        await world.erin.send(world.channel, "go")
    await world.wait(30)
    assert racing.own(world.alice).id == maze


async def test_r11_onlookers_are_told_whose_leg_the_ball_is_still_on(world, racing):
    await racing.building(4)
    await racing.build(EASY, "eeeeeswwwwwseeeeesss")
    await racing.press(world.alice, racing.leg_presses(0)[0])
    await world.wait(1.4)
    assert "Alice is heading for the finish" in text(world.board).replace("**", "")
