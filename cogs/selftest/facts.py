"""The head of the report: what runs, and where. It holds no name, id, path or address."""

import math
import platform
from importlib import metadata

import discord
import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles

from bot.client import MazeBot
from bot.messages import permissions
from bot.messages.press import Press

_FOR_SOME_GAMES = ("add_reactions", "read_message_history", "manage_messages")


class _Product(sa.ColumnElement[str]):
    """A database's own word for what it is."""

    inherit_cache = True


@compiles(_Product)
def _ask(_element: _Product, compiler: sa.sql.compiler.SQLCompiler, **_: object) -> str:
    if compiler.dialect.name == "sqlite":
        return "'SQLite ' || sqlite_version()"
    return "'PostgreSQL ' || split_part(current_setting('server_version'), ' ', 1)"


async def database(bot: MazeBot) -> str:
    ((product,),) = await bot.core.database.read(sa.select(_Product().label("product")))
    return str(product)


def lines(bot: MazeBot, press: Press, guild: discord.Guild, database: str) -> list[str]:
    words, interaction, channel = press.words, press.interaction, press.interaction.channel
    shard = bot.get_shard(guild.shard_id)
    latency = shard.latency * 1000 if shard else math.nan
    now = discord.utils.utcnow()
    caller = "administrator" if interaction.permissions.administrator else "manager"
    missing = [words(f"permission-{name}") for name in _missing(bot, interaction, guild)]
    return [
        f"mazehost {_version()}",
        f"{now:%Y-%m-%d %H:%M} UTC",
        f"Python {platform.python_version()}",
        f"discord.py {discord.__version__}",
        f"{platform.system()} {platform.machine()}",
        database,
        words("selftest-shard", shard=guild.shard_id, shards=bot.shard_count or 1),
        words("selftest-gateway", ms=f"{latency:.0f}" if math.isfinite(latency) else "?"),
        words("selftest-clock", ms=f"{round(now.timestamp() * 1000) - bot.clock.now():+}"),
        words("selftest-channel", kind=channel.type.name if channel else "?"),
        words("selftest-caller", role="owner" if guild.owner_id == interaction.user.id else caller),
        words("selftest-missing", count=len(missing)),
        *(f"  {name}" for name in missing),
    ]


def _version() -> str:
    try:
        return metadata.version("mazehost")
    except metadata.PackageNotFoundError:
        return "?"


def _missing(bot: MazeBot, interaction: discord.Interaction, guild: discord.Guild) -> list[str]:
    in_thread, settings = (
        isinstance(interaction.channel, discord.Thread),
        bot.core.servers.get(guild.id),
    )
    also = list(_FOR_SOME_GAMES)
    if not in_thread:
        also += ["manage_roles", *(["create_public_threads"] if settings.own_thread else [])]
    missing = permissions.missing(interaction.app_permissions, in_thread=in_thread, also=also)
    # A text channel says nothing of voice.
    if settings.mute_voice and not (guild.unavailable or guild.me.guild_permissions.mute_members):
        missing.append("mute_members")
    return missing
