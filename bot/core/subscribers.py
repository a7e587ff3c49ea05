"""Those who follow something. One that raises is logged, and harms no other."""

import logging
from collections.abc import Callable
from typing import Generic, ParamSpec

log = logging.getLogger(__name__)

P = ParamSpec("P")


class Subscribers(Generic[P]):
    def __init__(self) -> None:
        self._subscribers: list[Callable[P, object]] = []

    def add(self, *subscribers: Callable[P, object]) -> None:
        self._subscribers += subscribers

    def tell(self, *arguments: P.args, **keywords: P.kwargs) -> None:
        for subscriber in self._subscribers:
            try:
                subscriber(*arguments, **keywords)
            except Exception:
                log.exception("A subscriber failed")
