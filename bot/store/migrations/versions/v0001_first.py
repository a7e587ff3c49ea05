"""Tables, their log, wins, server settings and mutes."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)


def _text(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=False)


def upgrade() -> None:
    op.create_table(
        "tables",
        _key("id"),
        _text("game"),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("sequence", sa.Integer, nullable=False),
        _text("state"),
        sa.Column("ended", sa.Boolean, nullable=False, index=True),
        sa.Column("unshown", sa.Boolean, nullable=False, index=True),
    )
    op.create_table(
        "log",
        _key("table_id"),
        sa.Column("sequence", sa.Integer, primary_key=True, autoincrement=False),
        _text("entry"),
    )
    op.create_table("wins", _key("member_id"), _key("table_id"), _text("game"), _text("step"))
    op.create_table("servers", _key("guild_id"), _text("settings"))
    op.create_table(
        "mutes", _key("guild_id"), _key("channel_id"), _key("member_id"), _text("record")
    )
    process = op.create_table(
        "process", _key("id"), sa.Column("alive_at", sa.BigInteger, nullable=False)
    )
    op.bulk_insert(process, [{"id": 1, "alive_at": 0}])
