"""Whether to ask before one tap ends a game or costs a loss, and what."""

from dataclasses import dataclass
from typing import Any

from bot.core.session import Session
from games.table.actions import Actor, Leave, Remove, Stop


@dataclass(frozen=True)
class Question:
    """In the keys of sentences."""

    lines: tuple[str, ...]
    yes: str


def question(
    session: Session[Any], actor: Actor, verb: Leave | Remove | Stop, *, typed: bool = False
) -> Question | None:
    """A `typed` command is no slip, so only a loss is asked about."""
    table, spec = session.table, session.spec
    if table.in_lobby or (after := session.foresee(verb, actor)) is None:
        return None
    seats, leaving = table.seats_of(actor.id), isinstance(verb, Leave)
    rivals = spec.rules.rivals(table.game, seats)
    stakes = bool(seats) and not actor.inviter and spec.giving_up_counts(table.game)
    costly = stakes and (after.given_up or (leaving and (rivals or table.has_moved(actor.id))))
    if not (costly or (after.ending and not typed)):
        return None
    kind = "leave" if not after.ending else "concede" if rivals else "end"
    lines = {
        "ask-rival": rivals and isinstance(verb, Remove),
        f"ask-{kind}": True,
        "ask-loss": costly and kind != "concede",
    }
    return Question(tuple(key for key, applies in lines.items() if applies), f"button-yes-{kind}")
