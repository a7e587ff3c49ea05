"""Erasures in hand, and what the deleting of old data goes by. The bot fills them in."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _id(name: str, *, key: bool = False) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=key, autoincrement=False, nullable=False)


def upgrade() -> None:
    op.create_table("erasures", _id("member_id", key=True), _id("subject", key=True), _id("salt"))
    op.create_table("tries", _id("day", key=True), _id("token", key=True))
    op.create_table("memberships", _id("guild_id", key=True), _id("application_id"))
    op.create_table(
        "dates",
        _id("subject", key=True),
        _id("at"),
        sa.Column("settled", sa.Boolean, nullable=False),
    )
    op.create_index("ix_tables_guild", "tables", ["guild_id", "id"])
