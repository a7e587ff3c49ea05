"""Where the database is, as `DATABASE_URL` says. The offline commands import this."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote

from bot.config.setup_error import SetupError

_SQLITE = "sqlite:///"
_POSTGRES = re.compile(r"(?i)postgres(ql)?(\+\w+)?://")
_FORM = "postgres://USER:PASSWORD@HOST:5432/DATABASE"
_HOST = re.compile(r"(\[[0-9A-Fa-f:.]+\]|[\w.%-]*)(?::([0-9]{1,5}))?")

_PASSED_ON = (
    "host|port|dbname|user|passfile|service|options|application_name|target_session_attrs|"
    "sslmode|sslcert|sslkey|sslrootcert|sslcrl|sslnegotiation|ssl_m(?:in|ax)_protocol_version|"
    "krbsrvname|gsslib"
)
# asyncpg would send these to the server, which refuses them. Some are other drivers' own.
_IGNORED = (
    r"channel_binding|connect_timeout|keepalives\w*|tcp_user_timeout|client_encoding|gssencmode|"
    "sslcompression|sslsni|fallback_application_name|load_balance_hosts|"
    "connection_limit|pool_timeout|supa"
)
_KNOWN = f"{_PASSED_ON}|{_IGNORED}|password|sslpassword|ssl|schema|pgbouncer"
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")

POOLED = (
    "DATABASE_URL leads to a connection pooler in transaction mode, through which the bot cannot "
    "hold its lock. Use the database's direct address, or the pooler's session mode. On Neon, "
    "take -pooler out of the host's name. On Supabase, change the port from 6543 to 5432."
)
_NO_BINDING = (
    "DATABASE_URL asks for channel_binding, which mazehost's driver lacks, so nothing was sent. "
    "Have the server's certificate checked instead: for Neon and other hosted databases, replace "
    "everything from the ? on with ?sslmode=verify-full&sslrootcert=system"
)

# Dokku sets Heroku's variable too.
_WIPING_HOSTS = {
    "SCALINGO_APPLICATION_ID": "Scalingo",
    "RAILWAY_ENVIRONMENT_NAME": "Railway",
    "RENDER_SERVICE_ID": "Render",
    "FLY_APP_NAME": "Fly.io",
    "KOYEB_APP_NAME": "Koyeb",
    "K_SERVICE": "Cloud Run",
    "DYNO": "Heroku or Dokku",
    "MAZEHOST_CONTAINER": "a container",
}
_ALWAYS_WIPED = ("/", "/app", "/tmp", "/dev/shm")


@dataclass(frozen=True)
class Postgres:
    url: str
    """With no password and no parameters."""
    parameters: Mapping[str, str] = field(default_factory=dict, repr=False, hash=False)
    """By libpq's names, passwords included."""
    written: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """The passwords as they were typed."""

    def __str__(self) -> str:
        return self.url


Address = Path | Postgres


def parse(url: str) -> Address:
    if not url:
        return Path("mazehost.db")
    if scheme := _POSTGRES.match(url):
        return _postgres(url[scheme.end() :])
    path = url.removeprefix(_SQLITE)
    if path in (url, "", ":memory:"):
        raise SetupError(
            "DATABASE_URL must name a SQLite file, as in sqlite:///mazehost.db or "
            f"sqlite:////var/lib/mazehost/mazehost.db, or a PostgreSQL database, as in {_FORM}."
        )
    try:
        return Path(path).expanduser()
    except (RuntimeError, ValueError):
        raise SetupError("DATABASE_URL begins with ~ and names nobody's home folder.") from None


def in_full(address: Address) -> Address:
    return address.absolute() if isinstance(address, Path) else address


def secrets(address: Address) -> list[str]:
    """What a log must never hold, longest first."""
    typed = address.written if isinstance(address, Postgres) else ()
    forms = {form for t in typed for form in (t, _decode(t), quote(_decode(t), safe=""))}
    return sorted(forms - {""}, key=lambda form: (-len(form), form))


def require_lasting(address: Address, environment: Mapping[str, str]) -> None:
    """Refuse a SQLite file that will not outlast the next restart or deploy."""
    host = next((name for key, name in _WIPING_HOSTS.items() if environment.get(key)), None)
    if isinstance(address, Postgres) or host is None:
        return
    path, volume = address.resolve(), environment.get("RAILWAY_VOLUME_MOUNT_PATH")
    mount = next(folder for folder in path.parents if os.path.ismount(folder) or not folder.name)
    if (volume and path.is_relative_to(volume)) or (
        mount.name and mount.as_posix() not in _ALWAYS_WIPED
    ):
        return
    raise SetupError(
        f"This looks like {host}, which wipes its disk at a restart or a deploy, and {path} is "
        "on no mounted volume. Every game and record would be lost, and members who were muted "
        f"would stay muted. Add a PostgreSQL database and set DATABASE_URL={_FORM}, or put the "
        "file on a volume."
    )


def _postgres(rest: str) -> Postgres:
    """No message quotes the address: any part of a malformed one may be the password."""
    # People paste passwords unescaped, so the last @ before the parameters is what ends one.
    query = re.search(rf"[?&](?:{_KNOWN})=", rest)
    at = rest.rfind("@", 0, query.start() if query else len(rest))
    user, _, password = rest[: max(at, 0)].partition(":")
    place, _, pairs = rest[at + 1 :].partition("?")
    hosts, _, name = place.partition("/")
    for host in hosts.split(","):
        if not (match := _HOST.fullmatch(host)) or not 0 < int(match[2] or 1) < 2**16:
            raise SetupError(f"DATABASE_URL has a bad host or port. Its form is {_FORM}.")
    typed = {"password": password} if password else {}
    for pair in filter(None, pairs.split("&")):
        key, equals, value = pair.partition("=")
        if not (equals and re.fullmatch(_KNOWN, key)):
            raise SetupError(
                "DATABASE_URL has a parameter, after the ?, that mazehost does not know. "
                "Most databases need none, or only sslmode=require."
            )
        typed[key] = value
    # Said now, or mending the other faults of Neon's first address would only lead to this one.
    if re.search(r"-pooler\.[\w.-]+\.neon\.tech", hosts):
        binding = f" {_NO_BINDING}" if typed.get("channel_binding") == "require" else ""
        raise SetupError(POOLED + binding)
    login = f"{quote(_decode(user), safe='')}@" if user else ""
    return Postgres(
        f"postgres://{login}{hosts}/{quote(_decode(name.rstrip('/')), safe='')}",
        _parameters({key: _decode(value) for key, value in typed.items()}),
        (password, typed.get("password", ""), typed.get("sslpassword", "")),
    )


def _parameters(given: dict[str, str]) -> dict[str, str]:
    if given.pop("pgbouncer", "") == "true":
        raise SetupError(POOLED)
    if ssl := given.pop("ssl", ""):
        modes = {"true": "require", "1": "require", "false": "disable", "0": "disable"}
        given.setdefault("sslmode", modes.get(ssl.lower(), ssl))
    if given.get("channel_binding", "prefer") not in ("prefer", "disable"):
        raise SetupError(_NO_BINDING)
    if given.get("gssencmode", "prefer") not in ("prefer", "disable"):
        raise SetupError("DATABASE_URL asks for GSS encryption, which mazehost's driver lacks.")
    if given.get("sslmode", "prefer") not in _SSL_MODES:
        raise SetupError(f"In DATABASE_URL, sslmode must be one of {', '.join(_SSL_MODES)}.")
    if (schema := given.pop("schema", "public")) != "public":
        given["search_path"] = schema
    return {key: value for key, value in given.items() if not re.fullmatch(_IGNORED, key)}


def _decode(text: str) -> str:
    try:
        return unquote(text, errors="strict")
    except UnicodeDecodeError:
        return text
