"""What it takes to count records again, admins' amendments, and the daily puzzles' seeds."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False, nullable=False)


def upgrade() -> None:
    op.add_column("records", sa.Column("par", sa.Integer))
    op.add_column("records", sa.Column("side", sa.Integer))
    op.add_column("records", sa.Column("counted_at", sa.BigInteger))
    op.add_column("erasures", sa.Column("ratings", sa.Text))
    op.create_table(
        "amendments",
        _key("guild_id"),
        _key("table_id"),
        sa.Column("kind", sa.Text, primary_key=True),
        _key("at"),
        sa.Column("applied", sa.Boolean, nullable=False),
    )
    op.create_table("puzzles", _key("day"), sa.Column("seed", sa.BigInteger, nullable=False))
    # The seed was the day's number, and a puzzle that has a leaderboard must not change.
    op.execute("INSERT INTO puzzles SELECT DISTINCT day, day FROM records WHERE day IS NOT NULL")
