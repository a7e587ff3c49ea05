"""A throw-away PostgreSQL server on loopback."""

import contextlib
import itertools
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Self

PASSWORD = "only-for-tests"


def programs() -> Path | None:
    """The folder of PostgreSQL's programs, which Debian keeps off the PATH."""
    found = [shutil.which("initdb"), *Path("/usr/lib/postgresql").glob("*/bin/initdb")]
    usable = sys.platform != "win32"
    return next((Path(each).resolve().parent for each in found if each and usable), None)


class Cluster:
    def __init__(self, *, durable: bool = False) -> None:
        self._durable = durable
        self._names = itertools.count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self) -> Self:
        self.folder = Path(tempfile.mkdtemp(prefix="mazehost-postgres-"))
        if self._user:
            shutil.chown(self.folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        login = ("--username=maze", "--pwfile=password", "--auth=password")
        self._run("initdb", "data", "--no-sync", "--encoding=UTF8", "--locale=C", *login)
        with (self.folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\n")
            settings.write(f"unix_socket_directories = ''\nfsync = {self._durable}\n")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(RuntimeError):
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def start(self) -> None:
        self._run("pg_ctl", "start", "--pgdata=data", "--log=log")

    def stop(self, mode: str = "fast") -> None:
        """`immediate` is a crash."""
        self._run("pg_ctl", "stop", "--pgdata=data", f"--mode={mode}")

    def url(self, name: str = "postgres") -> str:
        return f"postgres://maze:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def sql(self, statement: str, database: str = "postgres") -> str:
        return self._run("psql", "-XAtc", statement, self.url(database)).strip()

    @contextlib.contextmanager
    def database(self, options: str = "") -> Iterator[str]:
        """The URL of a new, empty database."""
        name = f"maze{next(self._names)}"
        self.sql(f"CREATE DATABASE {name} {options}")
        try:
            yield self.url(name)
        finally:
            self.sql(f"DROP DATABASE {name} WITH (FORCE)")

    def _run(self, program: str, *arguments: str) -> str:
        if (folder := programs()) is None:
            raise RuntimeError("PostgreSQL is not installed")
        done = subprocess.run(
            [folder / program, *arguments],
            cwd=self.folder,
            user=self._user,
            env={"PATH": os.defpath, "LC_ALL": "C"},
            capture_output=True,
            text=True,
            timeout=120,
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stderr}")
        return done.stdout
