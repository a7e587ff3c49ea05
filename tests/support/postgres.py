"""PostgreSQL in the tests: a throw-away server on loopback, started when first needed.

- `@on_both` runs a test twice, with its `world` or `address` fixture on SQLite and on PostgreSQL.
  For a whole file: `pytestmark = on_both`. `@on_postgres` runs only the second.
- `TEST_DATABASE=postgres pytest tests/tournament` moves every other `world` there too. A few tests
  elsewhere reach into SQLite itself, and then fail.
- The `postgres_database` fixture is the address of a new, empty database.
- `sql(address, "SELECT …")` runs one statement on either kind, beside the bot.

Where PostgreSQL is not installed these tests are skipped, or fail if `REQUIRE_POSTGRES` is set.
"""

import os

import pytest

from tests.support.wire.cluster import Cluster, programs
from tests.support.wire.process import query as sql

__all__ = ["on_both", "on_postgres", "running", "sql"]

on_both = pytest.mark.parametrize("address", ["sqlite", "postgres"], indirect=True)
on_postgres = pytest.mark.parametrize("address", ["postgres"], indirect=True)


def running():
    if programs() is None:
        give_up = pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip
        give_up("PostgreSQL is not installed (on Debian: apt-get install postgresql)")
    return Cluster()
