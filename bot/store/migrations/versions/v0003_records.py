"""Records, their running totals, and which tables have been counted. The bot fills them in."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)


def upgrade() -> None:
    op.create_table("recorded", _key("table_id"))
    op.create_table(
        "records",
        _key("table_id"),
        _key("member_id"),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("guild_id", "ended_at")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "kind", "marks")),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("won", "forfeit")),
        *(sa.Column(name, sa.Integer) for name in ("tenths", "moves", "stars", "day", "points")),
    )
    op.create_index("ix_records_history", "records", ["guild_id", "member_id", "ended_at"])
    op.create_index("ix_records_days", "records", ["member_id", "day"])
    op.create_table(
        "standings",
        _key("guild_id"),
        sa.Column("kind", sa.Text, primary_key=True),
        _key("member_id"),
        sa.Column("played_at", sa.BigInteger, nullable=False),
        *(
            sa.Column(name, sa.Integer, nullable=False)
            for name in ("played", "wins", "stars", "streak", "best_streak")
        ),
        *(sa.Column(name, sa.Integer) for name in ("tenths", "moves", "day", "rating")),
    )
    op.create_index("ix_standings_member", "standings", ["member_id", "guild_id", "played_at"])
