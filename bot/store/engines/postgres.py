"""Connections to PostgreSQL: a limit on every wait, and what to tell the host when one fails."""

import asyncio
import contextlib
import os
import re
import socket
import ssl
import weakref
from collections.abc import AsyncIterator, Iterator
from typing import Any
from urllib.parse import quote, urlencode

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.config.address import POOLED, Postgres
from bot.config.setup_error import SetupError
from bot.store.engines.faults import reason, root

try:
    import asyncpg
except ImportError as error:
    raise SetupError(
        "DATABASE_URL names a PostgreSQL database, which needs the postgres extra. "
        "With pipx or uv, install 'mazehost[postgres] @ git+URL'. "
        "Otherwise, in the project's folder, run: pip install '.[postgres]'"
    ) from error

CONNECTING_SECONDS = 8.0
"""A database that sleeps when idle takes a few to wake."""
_STALL_SECONDS = 0.1
FAILED = (
    OSError,
    SQLAlchemyError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)

_LOCK = int.from_bytes(b"maze")
TRY_LOCK = sa.text(f"SELECT pg_try_advisory_lock({_LOCK})")
UNLOCK = sa.text("SELECT pg_advisory_unlock_all()")
LOCK_HOLDER = (
    f"SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND classid = 0 AND objid = {_LOCK} "
    "AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)

# By SQLSTATE: connection, resources, shutdown, system, rolled back, read-only, lock timeout.
_OUTAGES = ("08", "53", "57", "58", "40", "25", "55P03")
GRANT = (
    "Use the database's owner, or run there: GRANT ALL ON SCHEMA public TO the_user; "
    "GRANT ALL ON ALL TABLES IN SCHEMA public TO the_user;"
)
_PUBLIC_AUTHORITY = " Add &sslrootcert=FILE, or &sslrootcert=system for a public authority."
_ADVICE = {
    "28P01": "Check the user and the password in DATABASE_URL. A % in a password is written %25.",
    "28000": "Check the user in DATABASE_URL. If encryption is asked for, add ?sslmode=require.",
    "3D000": "Check the name at the end of DATABASE_URL, or create it with: createdb NAME",
    "3F000": GRANT,
    "42501": GRANT,
    "42P07": "Another program has a table of that name. Give mazehost a database of its own.",
    "53300": "The server has no connection to spare. The bot needs four.",
}


class Link:
    """An engine whose connections can be cut, since a frozen server answers no polite request."""

    def __init__(self, address: Postgres, **options: Any) -> None:
        self._address = address
        self._connections: weakref.WeakSet[asyncpg.Connection] = weakref.WeakSet()
        self.engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self._connect,
            **(options or {"poolclass": sa.NullPool}),
        )

    def cut(self) -> None:
        for connection in list(self._connections):
            if not connection.is_closed():
                connection.terminate()

    @contextlib.asynccontextmanager
    async def limit(self, seconds: float) -> AsyncIterator[None]:
        loop, timeout = asyncio.get_running_loop(), asyncio.timeout(None)
        timer: asyncio.TimerHandle

        def expire() -> None:
            nonlocal timer
            if loop.time() - timer.when() > _STALL_SECONDS:
                # It was this process that stood still, and the answer may be waiting.
                timer = loop.call_later(seconds / 3, expire)
            else:
                # The cut ends a query, and the timeout a wait for a connection.
                self.cut()
                timeout.reschedule(loop.time() + 0.05)

        timer = loop.call_later(seconds, expire)
        try:
            async with timeout:
                yield
        except FAILED as error:
            if timeout.when() is None:
                raise
            raise TimeoutError(f"no answer within {seconds:g} s") from error
        finally:
            timer.cancel()

    async def require_fit(self, connection: AsyncConnection) -> None:
        """Refuse a server on which the bot would start, only to fail later."""
        pid, setting = sa.func.pg_backend_pid(), sa.func.current_setting
        query = sa.select(pid, setting("server_encoding"), setting("transaction_read_only"))
        ours, encoding, read_only = (await connection.execute(query)).one()
        await connection.rollback()
        if read_only == "on":
            raise SetupError(
                f"{self._address} is read-only. Use the primary's address, not a replica's, and "
                "check that the database is within its plan's size."
            )
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise SetupError(
                f"{self._address} is encoded in {encoding}, which cannot hold every member's "
                "name. Make one with: createdb --encoding=UTF8 --template=template0 NAME"
            )
        # A pooler in transaction mode gives us another session, or lends ours to the next client.
        again = await connection.scalar(pid.select())
        await connection.rollback()
        async with self.engine.connect() as other:
            if (
                again != ours
                or await other.scalar(pid.select()) == ours
                or await connection.scalar(pid.select()) != ours
            ):
                raise SetupError(POOLED)
        await connection.rollback()

    async def _connect(self) -> asyncpg.Connection:
        given, context = {"application_name": "mazehost", **self._address.parameters}, None
        if system := given.get("sslrootcert") == "system":
            del given["sslrootcert"]
        for key in ("sslrootcert", "sslcert", "sslkey", "sslcrl"):
            if key in given and not os.access(given[key], os.R_OK):
                raise SetupError(f"Cannot read {given[key]}, the {key} in DATABASE_URL.")
        try:
            if system:
                context = await asyncio.to_thread(_trusting_the_system, given)
            connection = await asyncpg.connect(
                f"{self._address.url}?{urlencode(given, quote_via=quote)}",
                ssl=context,
                # SQLAlchemy has a cache of its own.
                statement_cache_size=0,
            )
        except (ValueError, OverflowError, asyncpg.ClientConfigurationError) as error:
            if isinstance(error, OSError):
                raise
            hint = _PUBLIC_AUTHORITY if "root certificate" in str(error) else ""
            raise SetupError(f"DATABASE_URL cannot be used: {reason(error)}.{hint}") from None
        self._connections.add(connection)
        return connection


def _trusting_the_system(given: dict[str, str]) -> ssl.SSLContext:
    """asyncpg ignores the address's other TLS parameters once it is handed a context."""
    context = ssl.create_default_context()
    if certificate := given.get("sslcert"):
        context.load_cert_chain(certificate, given.get("sslkey"), given.get("sslpassword", ""))
    if revocations := given.get("sslcrl"):
        context.load_verify_locations(revocations)
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    if given.get("ssl_min_protocol_version") == "TLSv1.3":
        context.minimum_version = ssl.TLSVersion.TLSv1_3
    return context


def outage(error: BaseException) -> bool:
    """Whether the server or the way to it is at fault, and not what was asked of it."""
    if getattr(error, "connection_invalidated", False):
        return True
    cause = root(error)
    if isinstance(cause, asyncpg.PostgresError):
        return str(getattr(cause, "sqlstate", "")).startswith(_OUTAGES)
    return isinstance(cause, OSError | asyncpg.InternalClientError | sa.exc.TimeoutError)


def starting(error: BaseException) -> bool:
    """Whether the server may only be on its way up."""
    return outage(error) and not _about_tls(root(error))


@contextlib.contextmanager
def explained(address: Postgres) -> Iterator[None]:
    try:
        yield
    except FAILED as error:
        cause = root(error)
        advice = _ADVICE.get(getattr(cause, "sqlstate", ""), "Check DATABASE_URL.")
        if _about_tls(cause):
            advice = "Check sslmode, and any certificate files, in DATABASE_URL."
        elif isinstance(cause, OSError) and re.search(r"\bdb\.\w+\.supabase\.co\b", address.url):
            advice = (
                "Supabase's direct address needs IPv6, which Render and many other hosts lack. "
                "Use its Session pooler address, under Connect."
            )
        elif isinstance(cause, socket.gaierror):
            advice = "Check the host's name in DATABASE_URL."
        elif isinstance(cause, OSError):
            advice = "Check that PostgreSQL is running, and the host and port in DATABASE_URL."
        raise SetupError(
            f"Cannot open the database {address}: {reason(error)}. {advice}"
        ) from error


@contextlib.asynccontextmanager
async def connected(address: Postgres) -> AsyncIterator[tuple[Link, AsyncConnection]]:
    """One connection, for a command that does its work and ends."""
    link = Link(address)
    with explained(address):
        try:
            async with link.limit(CONNECTING_SECONDS):
                connection = await link.engine.connect()
            try:
                yield link, connection
            finally:
                await hang_up(link, connection)
        finally:
            link.cut()


async def hang_up(link: Link, connection: AsyncConnection) -> None:
    """Undo what is not committed, and free the lock by the time this returns, if possible."""
    with contextlib.suppress(*FAILED):
        async with link.limit(1):
            try:
                await connection.rollback()
                if not connection.invalidated:
                    await connection.execute(UNLOCK)
            finally:
                await connection.close()


def _about_tls(cause: BaseException) -> bool:
    return isinstance(cause, ssl.SSLError) or "SSL" in str(cause)
