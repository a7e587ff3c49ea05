"""Where each player's direct message is, and each talk window's announcement."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    keys = ("table_id", "member_id", "message_id")
    op.create_table(
        "direct_messages",
        *(sa.Column(key, sa.BigInteger, primary_key=True, autoincrement=False) for key in keys),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "announcements",
        sa.Column("message_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
    )
