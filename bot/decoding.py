"""From a file's bytes to text, in whichever encoding an editor has saved it."""

from charset_normalizer import from_bytes

from games.saved_text import MAX_BYTES

NOT_TEXT = "\0"
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decoded(data: bytes) -> str:
    """What is too large or is no text comes out as text that `saved_text` refuses for that."""
    if len(data) > MAX_BYTES:
        return " " * len(data)
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0)
    # By its ranking alone, a short text in UTF-8 can be taken for Windows-1252.
    best = min(
        readings,
        key=lambda each: "utf_8" not in each.could_be_from_charset or "\0" in str(each),
        default=NOT_TEXT,
    )
    return str(best)
