"""`DATABASE_URL` as hosts give it, and as people type it."""

import contextlib
import os
from pathlib import Path

import pytest

from bot.config.address import Postgres, parse, require_lasting, secrets
from bot.config.setup_error import SetupError

PLAIN = "postgres://me@db:5432/maze"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("s3cret", "s3cret"),
        ("s3%40cr%2Fet%25", "s3@cr/et%"),
        ("s3@cr/et#?:&=+", "s3@cr/et#?:&=+"),
        ("123/x?a=b", "123/x?a=b"),
        ("100%sure%ab", "100%sure%ab"),
        ("mot de passé[]", "mot de passé[]"),
    ],
)
@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg"])
def test_any_password_is_read_whole_and_never_shown(scheme, typed, meant):
    address = parse(f"{scheme}://me:{typed}@db:5432/maze?sslmode=require")

    assert address == Postgres(PLAIN, {"password": meant, "sslmode": "require"})
    assert (str(address), repr(address)) == (PLAIN, f"Postgres(url='{PLAIN}')")
    assert {typed, meant} <= set(secrets(address))


@pytest.mark.parametrize(
    ("url", "shown", "parameters"),
    [
        (f"{PLAIN}?sslmode=require&channel_binding=prefer", PLAIN, {"sslmode": "require"}),
        (f"{PLAIN}?ssl=true&connect_timeout=10&schema=public", PLAIN, {"sslmode": "require"}),
        (f"{PLAIN}?options=endpoint%3Dep-1", PLAIN, {"options": "endpoint=ep-1"}),
        (f"{PLAIN}?password=a@b+c", PLAIN, {"password": "a@b+c"}),
        ("postgres://me@corp:x@[::1]/maze", "postgres://me%40corp@[::1]/maze", {"password": "x"}),
        ("postgresql:///maze?host=/run/pg", "postgres:///maze", {"host": "/run/pg"}),
        ("postgres://a:1,b:2/maze/", "postgres://a:1,b:2/maze", {}),
    ],
)
def test_hosts_addresses_are_understood(url, shown, parameters):
    assert parse(url) == Postgres(shown, parameters)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgres://me:s3cret", "bad host or port"),
        ("postgres://me:s3cret@db:70000/x", "bad host or port"),
        ("postgres://me:s3cret@<host>/x", "bad host or port"),
        ("postgres://db/x?s3cret", "does not know"),
        ("postgres://me:s3cret@db/x?sslmode=yes", "sslmode must be one of"),
        ("postgres://me:s3cret@db:6543/x?pgbouncer=true", "transaction mode"),
        ("postgres://me:s3cret@db/x?channel_binding=require", "sslmode=verify-full"),
        ("postgres://me:s3cret@db/x?gssencmode=require", "GSS encryption"),
        (
            "postgres://me:s3cret@ep-a-1-pooler.eu.aws.neon.tech/x?channel_binding=require",
            "take -pooler out.*sslmode=verify-full",
        ),
        ("mysql://me:s3cret@db/x", "or a PostgreSQL database"),
    ],
)
def test_a_bad_address_is_refused_without_being_quoted(url, cause):
    with pytest.raises(SetupError, match=cause) as refusal:
        parse(url)

    assert "s3cret" not in str(refusal.value)


def test_an_address_with_no_password_has_no_secrets():
    assert secrets(parse(PLAIN)) == secrets(parse("")) == []


@pytest.mark.parametrize(
    ("path", "environment", "host"),
    [
        ("/app/x.db", {"DYNO": "worker.1"}, "Heroku"),
        ("/tmp/x.db", {"FLY_APP_NAME": "maze"}, "Fly.io"),
        ("/data/in/x.db", {"FLY_APP_NAME": "maze"}, None),
        ("/srv/x.db", {"RAILWAY_ENVIRONMENT_NAME": "a"}, "Railway"),
        ("/srv/x.db", {"RAILWAY_ENVIRONMENT_NAME": "a", "RAILWAY_VOLUME_MOUNT_PATH": "/srv"}, None),
        ("/app/x.db", {}, None),
    ],
)
def test_sqlite_on_a_disk_that_is_wiped_is_refused(monkeypatch, path, environment, host):
    monkeypatch.setattr(os.path, "ismount", lambda at: str(at) in ("/", "/app", "/tmp", "/data"))

    with pytest.raises(SetupError, match=host) if host else contextlib.nullcontext():
        require_lasting(Path(path), environment)
    require_lasting(parse(PLAIN), environment)
