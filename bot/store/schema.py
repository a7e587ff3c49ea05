"""The database as the code expects it. Every change here needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()


def _id(name: str, *, key: bool = False, nullable: bool = False) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=key, autoincrement=False, nullable=nullable)


tables = sa.Table(
    "tables",
    metadata,
    _id("id", key=True),
    sa.Column("game", sa.Text, nullable=False),
    _id("guild_id"),
    _id("channel_id"),
    _id("message_id", nullable=True),
    sa.Column("sequence", sa.Integer, nullable=False),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("ended", sa.Boolean, nullable=False, index=True),
    sa.Column("unshown", sa.Boolean, nullable=False, index=True),
    sa.Index("ix_tables_guild", "guild_id", "id"),
)

log = sa.Table(
    "log",
    metadata,
    _id("table_id", key=True),
    sa.Column("sequence", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("entry", sa.Text, nullable=False),
)

direct_messages = sa.Table(
    "direct_messages",
    metadata,
    _id("table_id", key=True),
    _id("member_id", key=True),
    _id("message_id", key=True),
    _id("channel_id"),
)

announcements = sa.Table("announcements", metadata, _id("message_id", key=True), _id("channel_id"))

wins = sa.Table(
    "wins",
    metadata,
    _id("member_id", key=True),
    _id("table_id", key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("step", sa.Text, nullable=False),
)

process = sa.Table("process", metadata, _id("id", key=True), _id("alive_at"))

servers = sa.Table(
    "servers", metadata, _id("guild_id", key=True), sa.Column("settings", sa.Text, nullable=False)
)

mutes = sa.Table(
    "mutes",
    metadata,
    _id("guild_id", key=True),
    _id("channel_id", key=True),
    _id("member_id", key=True),
    sa.Column("record", sa.Text, nullable=False),
)

recorded = sa.Table("recorded", metadata, _id("table_id", key=True))
"""The ended tables that have been counted, so that erased records are never made again."""

records = sa.Table(
    "records",
    metadata,
    _id("table_id", key=True),
    _id("member_id", key=True),
    _id("guild_id"),
    _id("ended_at"),
    *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "kind", "marks")),
    *(sa.Column(name, sa.Boolean, nullable=False) for name in ("won", "forfeit")),
    *(sa.Column(name, sa.Integer) for name in ("tenths", "moves", "stars", "day", "points")),
    *(sa.Column(name, sa.Integer) for name in ("par", "side")),
    _id("counted_at", nullable=True),
    sa.Index("ix_records_history", "guild_id", "member_id", "ended_at"),
    sa.Index("ix_records_days", "member_id", "day"),
)

standings = sa.Table(
    "standings",
    metadata,
    _id("guild_id", key=True),
    sa.Column("kind", sa.Text, primary_key=True),
    _id("member_id", key=True),
    _id("played_at"),
    *(
        sa.Column(name, sa.Integer, nullable=False)
        for name in ("played", "wins", "stars", "streak", "best_streak")
    ),
    *(sa.Column(name, sa.Integer) for name in ("tenths", "moves", "day", "rating")),
    sa.Index("ix_standings_member", "member_id", "guild_id", "played_at"),
)

amendments = sa.Table(
    "amendments",
    metadata,
    _id("guild_id", key=True),
    _id("table_id", key=True),
    sa.Column("kind", sa.Text, primary_key=True),
    _id("at", key=True),
    sa.Column("applied", sa.Boolean, nullable=False),
)
"""Games that were voided, and leaderboards that were reset."""

puzzles = sa.Table("puzzles", metadata, _id("day", key=True), _id("seed"))

overlays = sa.Table(
    "overlays",
    metadata,
    _id("channel_id", key=True),
    _id("guild_id"),
    sa.Column("settings", sa.Text, nullable=False),
)

touch_keys = sa.Table(
    "touch_keys",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    _id("member_id"),
    sa.Column("details", sa.Text, nullable=False),
)

tournaments = sa.Table(
    "tournaments",
    metadata,
    _id("id", key=True),
    _id("guild_id"),
    _id("channel_id"),
    _id("message_id", nullable=True),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("ended", sa.Boolean, nullable=False, index=True),
)

commands = sa.Table(
    "commands",
    metadata,
    _id("application_id", key=True),
    sa.Column("digest", sa.Text, nullable=False),
)
"""The slash commands as they were last registered."""

erasures = sa.Table(
    "erasures",
    metadata,
    _id("member_id", key=True),
    _id("subject", key=True),
    _id("salt"),
    sa.Column("ratings", sa.Text),
)
"""What members have yet to be erased from: a table, a tournament, or with 0 everything."""

forgotten = sa.Table("forgotten", metadata, _id("token", key=True), _id("erasure", key=True))
"""A digest of each erased member's id, so that a restore can erase them again."""

identity = sa.Table("identity", metadata, _id("id", key=True))
"""A random number, drawn when a bot first uses the database. Its backups carry it too."""

tries = sa.Table("tries", metadata, _id("day", key=True), _id("token", key=True))
"""Who has begun the latest daily puzzles."""

memberships = sa.Table("memberships", metadata, _id("guild_id", key=True), _id("application_id"))
"""The application that was last seen in each server."""

dates = sa.Table(
    "dates",
    metadata,
    _id("subject", key=True),
    _id("at"),
    sa.Column("settled", sa.Boolean, nullable=False),
)
"""When each wait before a deletion began. See `bot.store.privacy.calendar`."""

shelf = sa.Table(
    "shelf",
    metadata,
    _id("id", key=True),
    _id("guild_id"),
    _id("member_id"),
    _id("kept_at"),
    *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "title", "text")),
    sa.Index("ix_shelf_guild", "guild_id", "kept_at"),
)

runs = sa.Table("runs", metadata, _id("course", key=True), _id("token", key=True), _id("guild_id"))
"""Who has seen a shelved maze, by its id, or one of the latest daily mazes, by its day.

Those are for every server, and have zero in place of one.
"""
