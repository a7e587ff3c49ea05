"""A bot that has run before never goes on with an empty database, unless its host says so."""

import discord

from bot.config.address import Address, in_full
from bot.config.setup_error import SetupError
from bot.store import identity
from bot.store.database import Database


class DatabaseMissing(SetupError):
    pass


async def take_up(client: discord.Client, database: Database) -> None:
    if await identity.is_blank(database):
        await require_first_run(client, database.address)
    await identity.adopt(database)


async def require_first_run(client: discord.Client, address: Address) -> None:
    """Discord keeps the slash commands that an earlier run registered."""
    registered = await client.http.get_global_commands(client.application_id or 0)
    if any(command["name"] == "magicmaze" for command in registered):
        raise DatabaseMissing(
            "This bot has run before, but its database, "
            f"{in_full(address)}, is missing or "
            "empty. Going on would lose its games, and leave muted whoever it had muted. Either:\n"
            "- start it in the folder where it ran, or set DATABASE_URL as it was;\n"
            "- or bring back a backup, with: mazehost restore FILE\n"
            "- or begin again with nothing, with: mazehost new-database"
        )
