"""Taking and giving up seats. The host is always seated, and an empty table ends."""

from dataclasses import replace

from games.table.actions import Actor
from games.table.computer import computer_in
from games.table.refusals import Refusal, Refused, require
from games.table.rules import Rules
from games.table.state import Ending, Member, S, Table


def open_table(
    rules: Rules[S],
    game: S,
    host: Actor,
    *,
    language: str,
    at: int,
    luck: int,
    after: Table[S] | None = None,
) -> Table[S]:
    """A new lobby. `after` is a finished table of the host's, whose company carries over."""
    seats: tuple[Member | None, ...] = (_member(host),) + (None,) * (rules.seats - 1)
    table = Table(game, language, host.id, seats, now=at, active_at=at)
    if after:
        seats = tuple(held and replace(held, claimed=held.id == host.id) for held in after.seats)
        table = replace(table, locked=after.locked, barred=after.barred)
    return _reseat(rules, table, seats, luck)


def join(rules: Rules[S], table: Table[S], actor: Actor, extra: bool, luck: int) -> Table[S]:
    if table.seats_of(actor.id) and not (extra and rules.shared_screens):
        if (claimed := claim(table, actor.id)) is table:
            raise Refused(Refusal.ALREADY_SEATED if rules.shared_screens else Refusal.ONE_SEAT_EACH)
        return claimed
    if not (table.in_lobby or rules.drop_in):
        raise Refused(Refusal.NO_DROP_IN)
    if actor.id in table.barred:
        raise Refused(Refusal.BARRED)
    if table.locked and not (actor.id == table.host or actor.moderator):
        raise Refused(Refusal.LOCKED)
    require(table.has_room, Refusal.FULL)
    seat = table.seats.index(None) if None in table.seats else table.computers[-1]
    return _seat(rules, table, seat, actor, luck)


def add_computer(rules: Rules[S], table: Table[S], luck: int) -> Table[S]:
    require(table.in_lobby or rules.drop_in, Refusal.NO_DROP_IN)
    require(None in table.seats, Refusal.FULL)
    seat = table.seats.index(None)
    return _seat(rules, table, seat, computer_in(seat), luck)


def remove_computer(rules: Rules[S], table: Table[S], luck: int) -> Table[S]:
    require(table.in_lobby or rules.drop_in, Refusal.STARTED)
    require(bool(table.computers), Refusal.NO_SUCH_PLAYER)
    return _vacate(rules, table, table.computers[-1:], luck)


def use_words(table: Table[S], member_id: int, on: bool) -> Table[S]:
    own = table.seats_of(member_id)
    require(bool(own), Refusal.NOT_SEATED)
    seats = (
        replace(held, in_words=on) if held and seat in own else held
        for seat, held in enumerate(table.seats)
    )
    return replace(table, seats=tuple(seats))


def claim(table: Table[S], member_id: int) -> Table[S]:
    """Make a member's carried-over seats their own."""
    seats = tuple(
        replace(held, claimed=True) if held and held.id == member_id and not held.claimed else held
        for held in table.seats
    )
    return table if seats == table.seats else replace(table, seats=seats)


def leave(rules: Rules[S], table: Table[S], member_id: int, luck: int) -> Table[S]:
    held = table.seats_of(member_id)
    if not held:
        raise Refused(Refusal.NOT_SEATED)
    # In the lobby one seat goes at a time, so that an extra seat can be handed back.
    return _vacate(rules, table, held[-1:] if table.in_lobby else held, luck)


def remove(rules: Rules[S], table: Table[S], member_id: int, luck: int) -> Table[S]:
    held = table.seats_of(member_id)
    if not held:
        raise Refused(Refusal.NO_SUCH_PLAYER)
    table = replace(table, barred=(*table.barred, member_id), had_removal=not table.in_lobby)
    return _vacate(rules, table, held, luck)


def _member(actor: Actor) -> Member:
    return Member(actor.id, actor.name, administrator=actor.administrator, language=actor.language)


def _seat(rules: Rules[S], table: Table[S], seat: int, actor: Actor, luck: int) -> Table[S]:
    seats = (*table.seats[:seat], _member(actor), *table.seats[seat + 1 :])
    return _reseat(rules, table, seats, luck)


def _vacate(rules: Rules[S], table: Table[S], freed: tuple[int, ...], luck: int) -> Table[S]:
    seats = tuple(None if seat in freed else held for seat, held in enumerate(table.seats))
    # Players carried over may all be away, and nobody could then use or clear the lobby.
    if not any(held.claimed or not table.in_lobby for held in replace(table, seats=seats).members):
        return replace(table, seats=(None,) * len(seats), ending=Ending.EMPTY)
    table = _reseat(rules, table, seats, luck)
    if table.seats_of(table.host):
        return table
    # A carried-over player may be away, and a table needs a host who is there.
    heir = min(table.members, key=lambda member: not member.claimed)
    return replace(table, host=heir.id)


def _reseat(
    rules: Rules[S], table: Table[S], seats: tuple[Member | None, ...], luck: int
) -> Table[S]:
    table = replace(table, seats=seats)
    return replace(table, game=rules.reseat(table.game, table.seated, luck))
