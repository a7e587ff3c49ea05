"""A `.env` file, however it was saved."""

import contextlib
import io
import re
import tempfile
from collections import ChainMap
from collections.abc import Iterable, Mapping
from pathlib import Path

from dotenv.parser import Binding, parse_stream
from dotenv.variables import Variable, parse_variables

from bot.config.setup_error import SetupError
from bot.decoding import NOT_TEXT, decoded

_MAX_BYTES = 64_000
_MOST_SETTINGS, _MOST_REFERENCES = 500, 20
_LONG_GAP = re.compile(r"[^\S\r\n]{201}")
"""python-dotenv takes quadratic time over a run of spaces, and over a run of references."""


def entries(env_file: Path) -> list[tuple[str, str]]:
    values = []
    for line in _lines(env_file):
        if line.key and line.value is not None:
            values.append((line.key.upper(), line.value))
        elif line.error or line.key:
            text = line.original.string
            number = line.original.line + text[: -len(text.lstrip())].count("\n")
            # Skipping it could silently send the games to another database.
            raise SetupError(
                f"Line {number} of {env_file} cannot be read. Write each setting as "
                "NAME=value, close any quotes, and start comments with #."
            )
        if len(values) > _MOST_SETTINGS:
            raise SetupError(f"{env_file} has over {_MOST_SETTINGS} settings, which is too many.")
    return values


def expanded(env_file: Path, environment: Mapping[str, str]) -> dict[str, str]:
    """Of a name that is set twice, the last value. Each `${NAME}` is filled in."""
    values: dict[str, str] = {}
    above: dict[str, str] = {}
    known = ChainMap({key: each for key, each in environment.items() if each}, above)
    for name, value in entries(env_file):
        if value.count("${") > _MOST_REFERENCES:
            raise SetupError(f"In {env_file}, {name} has over {_MOST_REFERENCES} of ${{NAME}}.")
        parts = list(parse_variables(value))
        for part in parts:
            if isinstance(part, Variable) and part.default is None and part.name not in known:
                # Not quoted, since it may be part of a password.
                raise SetupError(
                    f"In {env_file}, {name} has a ${{NAME}} that is set neither above it nor in "
                    "the environment. In a database's password, write $ as %24."
                )
        values[name] = above[name] = above[name.lower()] = "".join(p.resolve(known) for p in parts)
        if len(values[name]) > _MAX_BYTES:
            raise SetupError(f"In {env_file}, {name} is over 64 kB once it is filled in.")
    return values


def make_private(env_file: Path) -> None:
    """Its group keeps its rights, since a service's user may be let in that way."""
    with contextlib.suppress(OSError):
        if env_file.is_file():
            env_file.chmod(env_file.stat().st_mode & 0o770)


def write(env_file: Path, changes: Mapping[str, str]) -> None:
    """Keep every other line. The file is its owner's alone, and changes whole or not at all."""
    lines, left = [], dict(changes)
    for line in _lines(env_file):
        text, name = line.original.string, (line.key or "").upper()
        if name in changes:
            blank = text[: len(text) - len(text.lstrip())]
            text = f"{blank}{name}={left.pop(name)}\n" if name in left else blank
        lines.append(text if text.endswith("\n") or not text else f"{text}\n")
    lines += [f"{name}={value}\n" for name, value in left.items()]
    real = env_file.resolve()
    try:
        with tempfile.TemporaryDirectory(prefix=".mazehost-", dir=real.parent) as folder:
            (draft := Path(folder) / real.name).touch(0o600)
            draft.write_text("".join(lines), encoding="utf-8")
            draft.replace(real)
    except OSError as error:
        raise SetupError(f"Cannot write {env_file}: {error.strerror}.") from error


def _lines(env_file: Path) -> Iterable[Binding]:
    try:
        with env_file.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except (FileNotFoundError, IsADirectoryError):
        return []
    except OSError as error:
        raise SetupError(f"Cannot read {env_file}: {error.strerror}.") from error
    if len(data) > _MAX_BYTES:
        raise SetupError(f"{env_file} is over 64 kB, which is too large for a settings file.")
    if (text := decoded(data)) == NOT_TEXT:
        raise SetupError(f"{env_file} is not plain text. Save it again, as UTF-8.")
    # PowerShell's >> appends UTF-16 to a file of any encoding.
    text = text.replace("\0", "")
    if gap := _LONG_GAP.search(text):
        number = text.count("\n", 0, gap.start()) + 1
        raise SetupError(f"Line {number} of {env_file} has over 200 spaces in a row.")
    return parse_stream(io.StringIO(text, newline=None))
