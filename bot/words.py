"""The bot's wording, read from the Fluent files in `locales/`."""

import logging
import re
import unicodedata
from collections.abc import Iterable
from copy import copy
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message

log = logging.getLogger(__name__)


LANGUAGES = {"en": "English", "fr": "Français"}
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self._table_language = language
        # A frame asks for dozens of texts, nearly all the same as in the last frame.
        self._format = lru_cache(maxsize=4096)(self._fill_in)
        functions: dict[str, Any] = {"BUTTON": _button}
        self._bundle = FluentBundle([language], functions=functions, use_isolating=False)
        self._keys: list[str] = []
        self.learn(files("bot") / "locales")

    def learn(self, locales: Traversable) -> None:
        """Read the Fluent files of a folder that has a subfolder for each language."""
        for file in (locales / self.language).iterdir():
            if file.name.endswith(".ftl"):
                resource = FluentResource(file.read_text(encoding="utf-8"))
                self._bundle.add_resource(resource)
                self._keys += [each.id.name for each in resource.body if isinstance(each, Message)]

    def beside(self, table_language: str) -> "Words":
        """These words, for a member who reads them beside buttons in this language."""
        words = copy(self)
        words._table_language = table_language
        return words

    def __call__(self, key: str, /, **values: str | int) -> str:
        return self._format(key, shown_in=self._table_language, **values)

    def _fill_in(self, key: str, /, **values: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            log.error("The %s wording of %s is broken: %s", self.language, key, errors)
        return str(text)

    def knows(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def starting(self, prefix: str) -> dict[str, str]:
        """Every sentence whose key starts so, by the rest of its key."""
        return {key.removeprefix(prefix): self(key) for key in self._keys if key.startswith(prefix)}

    def listed(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=self.language)


@cache
def words_in(language: str) -> Words:
    return Words(language)


def _button(key: str, table_language: str) -> str:
    """`{ BUTTON("button-start", $shown_in) }` names a button as the table shows it."""
    return words_in(table_language)(key)


def plain(name: str) -> str:
    """A member's name as inert text: no markup, link, mention or emoji code survives."""
    name = " ".join(_DIRECTION_CONTROLS.sub("", name).split())
    text = _PUNCTUATION.sub(r"\\\g<0>", name).replace("@", "@\u200b")
    # A right-to-left name would otherwise swap the tiles written on either side of it.
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return f"\u2068{text}\u2069"
    return text


def minutes_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def soon(at: int) -> str:
    """A countdown that runs by itself. Rounded up, so that it never shows as past too early."""
    return f"<t:{-(-at // 1000)}:R>"
