"""Each server's shelf, and who has seen a ranked maze."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "shelf",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        *(
            sa.Column(name, sa.BigInteger, nullable=False)
            for name in ("guild_id", "member_id", "kept_at")
        ),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "title", "text")),
    )
    op.create_index("ix_shelf_guild", "shelf", ["guild_id", "kept_at"])
    op.create_table(
        "runs",
        sa.Column("course", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("token", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
    )
