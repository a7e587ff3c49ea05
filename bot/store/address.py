"""Where the database is, as `DATABASE_URL` says. The offline commands import this."""

from pathlib import Path

from bot.setup_error import SetupError

_SQLITE = "sqlite:///"

Address = Path


def parse(url: str) -> Address:
    if not url:
        return Path("mazehost.db")
    path = url.removeprefix(_SQLITE)
    if path in (url, "", ":memory:"):
        raise SetupError(
            "DATABASE_URL must name a SQLite file, as in sqlite:///mazehost.db or "
            "sqlite:////var/lib/mazehost/mazehost.db. Other databases are not supported."
        )
    return Path(path).expanduser()
