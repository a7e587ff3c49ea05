"""What tells one database from another, and who was erased. The bot fills them in."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False, nullable=False)


def upgrade() -> None:
    op.create_table("identity", _key("id"))
    op.create_table("forgotten", _key("token"), _key("erasure"))
