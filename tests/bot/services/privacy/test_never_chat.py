"""What members write to each other is never stored, and of what they bring, only the game in it."""

import logging

from tests.cogs.magic_maze.test_endless_boards import POND, attach
from tests.cogs.maze_racers import test_trial as trials
from tests.support.quiet import Quiet
from tests.support.traces import holding

SECRET = "my-cat-is-called-biscuit"


async def test_chat_reaches_neither_the_database_nor_the_log(world, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG, logger="bot")
    caplog.set_level(logging.DEBUG, logger="cogs")
    await world.permit(manage_roles=False)
    quiet = Quiet(world, monkeypatch)
    await quiet.silent(2, voice=False)

    for member in (world.bob, world.carol):
        await member.send(world.channel, f"<@{world.backend.bot_user.id}> {SECRET}")
    await world.wait()

    assert world.live.table.game.signals.fouls == 1
    assert await holding(world, SECRET, "Carol", world.carol.id) == set()
    assert SECRET not in caplog.text
    assert not world.bot.intents.message_content
    assert not world.bot.cached_messages


async def test_of_a_board_file_the_title_is_kept_but_no_comment_or_file_name(world):
    await attach(world, f"# {SECRET}\n{POND}", cards=1)
    await world.press(world.alice, "start")

    assert await holding(world, world.game.board.name) == {"tables", "log"}
    assert await holding(world, SECRET, "board.toml") == set()


async def test_of_a_maze_s_text_only_the_walls_are_kept(world):
    await trials.attach(world, trials.MAZE)

    assert world.live.table.game.maze
    assert await holding(world, *(line for line in trials.MAZE.splitlines() if line)) == set()
