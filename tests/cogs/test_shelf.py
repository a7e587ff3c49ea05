"""The shelf in Discord, and the ranked runs of its mazes and of the day's."""

import pytest

from games import shelf
from games.magic_maze.board.board_file import parse
from games.maze_racers import text as maze_text
from tests.cogs.maze_racers.test_trial import MAZE, attach
from tests.support.books import records, sql
from tests.support.homes import move_in, off_until, posts, until
from tests.support.racing import fewest_presses
from tests.support.traces import days_later, forget, holding
from tests.support.world import controls, said, text

TITLE = "**@everyone** <b>[wood](x)"


async def keep(world, member, title, on=None):
    form = await world.send(member, "shelve", on)
    return said(await member.submit_modal(form, {"text": title}) if form.modal else form)


async def keep_board(world, title=TITLE):
    await world.lobby(board="endless-A", difficulty="easy")
    board, told = world.live.table.game.board, await keep(world, world.alice, title)
    await world.stop(world.alice)
    return board, told


async def run(world, member, pace=1):
    maze = world.live.table.game.maze
    await world.press(member, "start")
    await world.wait(3.001)
    there = fewest_presses(maze, maze.start, maze.finishes)
    for verb in there + fewest_presses(maze, *maze.finishes, {maze.start}):
        await world.wait(pace)
        await world.press(member, verb)
    await world.wait(20)


async def keep_maze(world):
    await attach(world, MAZE)
    await run(world, world.alice)
    await keep(world, world.alice, "Twisty")


async def visit(world, member, label=None):
    await member.slash(world.channel, "maze shelf")
    if label:
        await world.push(member, label)
        await world.wait()
    return world.private(member) and world.panel(member)


def download(world, member):
    (file,) = world.panel(member).attachments
    return world.backend.cdn.get(file.url).decode()


async def test_an_endless_board_is_kept_exported_and_played_by_anyone(world):
    board, told = await keep_board(world)
    await world.crash()

    assert "\\*\\*\\@\u200beveryone" in told
    assert "Take down" not in str(controls(await visit(world, world.bob, None)))
    await world.push(world.bob, "Export")
    exported = parse(download(world, world.bob))
    assert (exported.name, exported.rows, exported.starts) == (TITLE, board.rows, board.starts)
    await world.bob.slash(world.channel, "maze shelf")
    await world.push(world.bob, "Play")
    await world.wait()
    assert "has that already" in await keep(world, world.bob, "Mine")
    await world.press(world.bob, "start")
    await world.win()
    assert "Your board · \\*\\*" in text(world.board)


async def test_only_its_maker_or_a_moderator_takes_it_down_and_each_has_a_limit(world, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_EACH", 2)
    assert "Board 1" in (await keep_board(world, " "))[1]
    assert "1 to 40" in (await keep_board(world, "\u200b\u200b"))[1]
    await keep_board(world)
    assert "which is the most" in (await keep_board(world))[1]

    for member in (world.alice, world.mod):
        await visit(world, member, "Take down")
        await world.push(member, "Take down")

    assert "Nothing is on the shelf" in text(world.panel(world.mod))


async def test_a_moderator_s_old_question_is_no_use_once_the_power_has_gone(world):
    await keep_board(world)
    await visit(world, world.mod, "Take down")
    role = next(
        r for r in world.backend.get_guild(world.guild.id).roles.values() if r.name == "Mod"
    )
    world.backend.edit_role(world.guild.id, role.id, {"permissions": 0})
    await world.wait()

    assert "or a moderator" in said(await world.push(world.mod, "Take down"))


async def test_a_maze_from_a_round_is_kept_and_neither_racer_can_rank_on_it(world, racing):
    await racing.building()
    await racing.build()
    built = racing.match.drafts[0].maze
    await racing.race(0)
    form = await racing.press(world.alice, "shelve")
    await racing.next_round()

    await world.alice.user.submit_modal(form, {"text": "Round one"})

    assert sql(world, "SELECT title, text FROM shelf") == [("Round one", maze_text.write(built))]
    assert "fog" not in text(await visit(world, world.bob))
    assert "fog" in text(await visit(world, world.carol))


async def test_a_shelved_maze_is_run_once_for_rank_against_the_best_run_s_ghost(world):
    await keep_maze(world)
    public = len(world.boards())
    await visit(world, world.bob, "Play")
    assert "one ranked run" in text(world.own(world.bob))
    await run(world, world.bob, pace=2)
    assert "on the leaderboard" in text(world.own(world.bob))

    await visit(world, world.carol, "Play")
    ghost = world.live.table.game.ghost
    await run(world, world.carol)
    assert "You beat the ghost" in text(world.own(world.carol))
    await world.press(world.carol, "again", on=world.own(world.carol))
    assert "practice" in text(world.own(world.carol))
    await run(world, world.carol, pace=0.5)

    times = records(world, "name, tenths, marks")[1:]
    assert [(name, marks) for name, _, marks in times] == [
        ("Bob", ""),
        ("Carol", ""),
        ("Carol", "retry"),
    ]
    assert [str(cell) for _, cell in ghost.places] == ["a1", "b1", "b2", "c2", "b2", "b1", "a1"]
    assert ghost.places[1][0] > 1_500
    assert ghost.places[-1][0] // 100 == ghost.tenths == times[0][1]
    podium = text(await visit(world, world.dave))
    assert podium.index("🥇 Carol") < podium.index("🥈 Bob")
    assert len(world.boards()) == public


@pytest.mark.parametrize("look", ["export", "stop", "practice", "kept again"])
async def test_a_look_at_the_maze_spends_the_ranked_run(world, look):
    await keep_maze(world)
    if look == "export":
        assert "spends your ranked run" in text(await visit(world, world.bob, "Export"))
        await world.push(world.bob, "Export")
        assert maze_text.read(download(world, world.bob)) == maze_text.read(MAZE)
    else:
        await (
            world.press(world.bob, "again")
            if look == "practice"
            else visit(world, world.bob, "Play")
        )
        await world.press(world.bob, "start")
        await world.stop(world.bob)
    if look == "kept again":
        await visit(world, world.alice, "Take down")
        await world.push(world.alice, "Take down")
        await keep_maze(world)
    await forget(world, world.bob)

    await visit(world, world.bob, "Play")
    await run(world, world.bob)

    assert "Unranked: not a first try" in text(world.own(world.bob))


async def test_the_shelf_and_a_ghost_outlast_the_pruning_of_games(world):
    await keep_maze(world)
    await visit(world, world.bob, "Play")
    await run(world, world.bob)
    for days in (1, 8):
        await days_later(world, days, keep_days=7)
    assert sql(world, "SELECT count(*) FROM tables") == [(0,)]

    await visit(world, world.carol, "Play")

    ghost = world.live.table.game.ghost
    assert [str(cell) for _, cell in ghost.places] == ["a1", "b1", "b2", "c2", "b2", "b1", "a1"]
    assert ghost.tenths == records(world, "tenths")[1][0]


async def test_an_erased_maker_s_titles_go_from_the_shelf_and_from_other_members_games(world):
    await keep_maze(world)
    await visit(world, world.bob, "Play")
    await run(world, world.bob)
    await keep_board(world, "Secret garden")
    await world.bob.slash(world.channel, "magicmaze play", board="endless-B")
    await visit(world, world.bob, "Play")
    await world.press(world.bob, "start")
    await world.win()
    assert await holding(world, "Secret garden", "Twisty") == {"shelf", "tables", "log"}

    assert "shelves: 2" in await forget(world, world.alice)

    assert await holding(world, "Secret garden", "Twisty", world.alice.id) == set()


async def test_the_daily_maze_is_the_same_for_all_at_once_and_a_fresh_one_is_not(world):
    mazes = []
    for member in (world.alice, world.bob):
        await member.slash(world.channel, "mazeracers trial")
        await world.push(member, "Daily maze")
        mazes.append(world.live.table.game.maze)
    assert (mazes[0], world.boards()) == (mazes[1], [])

    await run(world, world.bob, pace=3)
    shared = (await world.press(world.bob, "share", on=world.own(world.bob))).response
    assert "Daily maze" in text(shared)
    assert not shared.ephemeral

    await world.carol.slash(world.channel, "mazeracers trial")
    await world.push(world.carol, "A fresh maze")
    await world.wait()
    assert world.live.table.game.maze != mazes[0]
    await run(world, world.carol, pace=3)
    assert records(world) == [("Bob", 1, ""), ("Carol", 1, "practice")]


async def test_the_daily_post_has_the_podium_of_yesterday_s_maze(world):
    await off_until(world, 2031, 1, 5, 15)
    await move_in(world)
    for member, pace in ((world.alice, 4), (world.bob, 3)):
        await member.slash(world.channel, "mazeracers trial")
        await world.push(member, "Daily maze")
        await run(world, member, pace)

    await world.wait(until(world, 2031, 1, 6, 9, 1))

    (post,) = posts(world)
    assert "Yesterday's maze**\n🥇 Bob" in text(post)
    assert "\n🥈 Alice" in text(post)


async def test_a_second_table_takes_no_title_out_of_an_erasure_s_reach(world):
    await keep_board(world, "Secret garden")
    await visit(world, world.bob, "Play")
    await forget(world, world.alice)

    await world.from_menu(world.carol, "second")
    await world.stop(world.bob)
    await world.wait(5)

    assert len(list(world.bot.tables)) == 1
    assert await holding(world, "Secret garden", world.alice.id) == set()
