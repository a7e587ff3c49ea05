"""A `.env` file, however it was saved."""

import codecs
import io
from pathlib import Path

from dotenv.parser import parse_stream

from bot.setup_error import SetupError

_MAX_BYTES = 64_000


def read(env_file: Path) -> dict[str, str]:
    """Of a name that is set twice, the last value."""
    return dict(entries(env_file))


def entries(env_file: Path) -> list[tuple[str, str]]:
    try:
        with env_file.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except (FileNotFoundError, IsADirectoryError):
        return []
    except OSError as error:
        raise SetupError(f"Cannot read {env_file}: {error.strerror}.") from error
    if len(data) > _MAX_BYTES:
        raise SetupError(f"{env_file} is over 64 kB, which is too large for a settings file.")
    values = []
    for line in parse_stream(io.StringIO(_decode(data), newline=None)):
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
    return values


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    # PowerShell's >> appends UTF-16 to a file of any encoding.
    data = data.replace(b"\0", b"")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
