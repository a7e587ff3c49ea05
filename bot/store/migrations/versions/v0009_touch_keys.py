"""The keys of touch pages."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "touch_keys",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("member_id", sa.BigInteger, nullable=False),
        sa.Column("details", sa.Text, nullable=False),
    )
