"""Opening a table, from a command or a button."""

from dataclasses import replace

from bot.client import MazeBot
from bot.core.opening import Opening
from bot.messages.press import Press
from bot.specs.magic_maze import workshop
from bot.specs.magic_maze.commands import takes_another_board
from bot.specs.magic_maze.spec import MAGIC_MAZE
from cogs.table import opening
from cogs.table.answering import perform_and_close
from games.magic_maze.board import Board
from games.magic_maze.daily import day_of, options_for
from games.magic_maze.options import Options
from games.magic_maze.rules import State
from games.magic_maze.verbs import Configure


async def play(
    bot: MazeBot,
    press: Press,
    options: Options,
    language: str | None = None,
    *,
    apart: bool = False,
) -> None:
    board = await workshop.board(bot.core, press.interaction.user.id, options)
    new = Opening(MAGIC_MAZE, State(options, brought=board), language)
    await opening.open_table(bot, press, new, apart=apart)


async def play_here(
    bot: MazeBot, press: Press, options: Options, board: Board | None = None
) -> None:
    """From a panel. A member who hosts a lobby in this channel keeps its company."""
    live, member = bot.tables.in_channel(press.interaction.channel_id), press.interaction.user.id
    board = board or await workshop.board(bot.core, member, options)
    if live and takes_another_board(live.session, member):
        options = replace(options, controls=live.table.game.options.controls)
        await perform_and_close(bot, press, live, Configure(options, board))
    else:
        await opening.open_table(bot, press, Opening(MAGIC_MAZE, State(options, brought=board)))


async def daily(bot: MazeBot, press: Press) -> None:
    today, interaction = day_of(press.stamp), press.interaction
    if opening.show_again(bot, press, lambda session: session.spec is MAGIC_MAZE):
        return
    for session in bot.core.sessions.put_away_by(interaction.user.id):
        if (session.guild_id, session.spec.day(session.table.game)) == (
            interaction.guild_id,
            today,
        ):
            await opening.bring_back(bot, press, bot.tables.of(session))
            return
    await play(bot, press, options_for(today))
