"""What a page asks. Its words are matched against a fixed list, and never decoded into a verb."""

import logging
from typing import Annotated, Any

import segno
from msgspec import Meta, Struct
from msgspec.structs import replace

from bot.core.commands import Caller, carry_out
from bot.core.declined import CoreRefusal, Declined, Value
from bot.core.endings import question
from bot.core.opening import Opening, bring_back, open_table
from bot.core.session import Session
from bot.core.sessions import InTheWay
from bot.services import invitations
from bot.store.engines.faults import NotStored
from bot.web.play.pages import Pages
from bot.web.play.rooms import Stay
from bot.web.play.screen import Button, Dialog, Screen, lines_of
from bot.web.play.visit import Visit
from bot.words import plain
from games.table import actions
from games.table.refusals import Refusal, Refused
from games.table.state import Member

log = logging.getLogger(__name__)

_SURE = "sure"
_PLAIN: dict[str, actions.Verb] = {
    "join": actions.Join(),
    "pause": actions.Pause(),
    "resume": actions.Resume(),
    "put-away": actions.PutAway(),
    "add-computer": actions.AddComputer(),
    "remove-computer": actions.RemoveComputer(),
}
_REWORDED = {"not-your-tile", "not-seated", "waiting", "other-channels", "other-roles"}
"""Discord's wording of these names things that a page does not have."""


class Ask(Struct, forbid_unknown_fields=True):
    number: Annotated[int, Meta(ge=1, le=2**31)]
    """Below every id, which the eraser would take it for."""
    table: str
    verb: str
    values: list[str | Annotated[int, Meta(ge=0, le=99)]]


class Malformed(Exception):
    pass


async def obey(pages: Pages, visit: Visit, ask: Ask) -> None:
    """Whatever comes of it, the page is told."""
    async with visit.turn:
        try:
            if not visit.ending and ask.number > last_done(visit):
                await _Asking(pages, visit, ask).carry_out()
        except Refused as refused:
            _refuse(visit, "refusal-", refused.code)
        except Declined as declined:
            _refuse(visit, "", declined.key, **declined.values)
        except InTheWay:
            _refuse(visit, "touch-", "in-the-way")
        except NotStored:
            _refuse(visit, "refusal-", CoreRefusal.NOT_STORED)
        except Malformed:
            visit.end("malformed")
        except Exception:
            log.exception("Could not handle a touch page's command")
            _refuse(visit, "", "unexpected-error")
        visit.done = max(visit.done, ask.number)
        visit.news.set()


def last_done(visit: Visit) -> int:
    """The table's own count is stored with each move, so it outlasts the socket and the process."""
    stored = visit.session.table.numbers.get(visit.person, 0) if visit.session else 0
    return max(visit.done, stored)


def _refuse(visit: Visit, prefix: str, key: str, /, **values: Value) -> None:
    named = {k: plain(v.name) if isinstance(v, Member) else v for k, v in values.items()}
    told = {name: value for name, value in named.items() if isinstance(value, str | int)}
    sentence = visit.words(f"touch-{key}" if key in _REWORDED else f"{prefix}{key}", **told)
    visit.refusal = lines_of(sentence)


class _Asking:
    def __init__(self, pages: Pages, visit: Visit, ask: Ask) -> None:
        self._pages, self._core, self._visit, self._ask = pages, pages.core, visit, ask

    @property
    def _caller(self) -> Caller:
        visit = self._visit
        return Caller(visit.actor(self._ask.number), self._core.clock.now(), visit.standing.place)

    async def carry_out(self) -> None:
        pages, visit, key = self._pages, self._visit, self._visit.key
        match self._ask.verb, self._ask.values:
            case "words", [on]:
                visit.in_words = bool(on)
            case "animal", [str(animal)] if key.for_guest:
                await invitations.pick_animal(self._core, key, animal)
                if visit.session and visit.session.table.in_lobby:
                    await carry_out(self._core, visit.session, self._caller, actions.Join())
            case "invite", [] if not key.for_guest:
                await self._invite()
            case "open", [str(name)] if name in pages.games and not (key.for_guest or key.private):
                if opening := await pages.games[name].opening(self._core, key.member_id):
                    await self._open(opening, key.channel_id)
            case "continue", [str(table)] if table.isdecimal() and not (
                key.for_guest or key.private
            ):
                if (session := self._core.sessions.get(int(table))) is None:
                    raise Refused(Refusal.OVER)
                await self._require_door(key.channel_id)
                await bring_back(self._core, self._caller, session, key.channel_id)
            case "room", []:
                visit.room = None
            case "room", [str(name), *values] if name in pages.rooms and key.person:
                await self._in_room(name, values)
            case _ if visit.session and self._ask.table == str(visit.session.id):
                await self._at_table(visit.session)
            case _:
                raise Refused(Refusal.OVER)

    async def _in_room(self, name: str, values: list[str | int]) -> None:
        pages, visit = self._pages, self._visit
        stay = Stay(self._core, visit.key, self._caller, visit.words, pages.gallery, visit.session)
        try:
            answer = await pages.rooms[name].answer(stay, values)
        except ValueError:
            raise Malformed from None
        if isinstance(answer, Dialog):
            visit.dialog = answer
        elif isinstance(answer, Screen):
            visit.room = replace(answer, room=name)
        else:
            if answer:
                await self._open(answer, visit.key.channel_id)
            visit.room = None

    async def _invite(self) -> None:
        if (member := self._visit.key.member_id) in self._pages.inviting:
            raise Declined("one-moment")
        self._pages.inviting[member] = None
        secret = await invitations.give(self._core, self._visit.key, for_guest=True)
        link = f"{self._pages.web.play_url}#{secret}"
        code = segno.make(link, error="l").png_data_uri(scale=8, border=3)
        text = lines_of(self._visit.words("touch-invitation"))
        self._visit.dialog = Dialog(text, link=link, code=code)

    async def _at_table(self, session: Session[Any]) -> None:
        visit, verb, values = self._visit, self._ask.verb, self._ask.values
        if verb == "drawn":
            if visit.undrawn:
                await session.act(visit.undrawn)
        elif verb in _PLAIN:
            await carry_out(self._core, session, self._caller, _PLAIN[verb])
        elif verb in ("leave", "stop", "remove"):
            await self._end(session)
        else:
            look = self._pages.look(visit, session, self._ask.number)
            try:
                command = self._pages.games[session.spec.name].command(look, verb, values)
            except ValueError:
                raise Malformed from None
            if isinstance(command, actions.Verb):
                await carry_out(self._core, session, self._caller, command)
            elif isinstance(
                opening := await command.run(self._core, session, self._caller), Opening
            ):
                await self._open(opening, session.channel_id or 0)

    async def _open(self, opening: Opening[Any], channel_id: int) -> None:
        await self._require_door(channel_id)
        await open_table(self._core, self._caller, opening, channel_id)

    async def _require_door(self, channel_id: int) -> None:
        visit = self._visit
        allowed = await self._pages.door.may_open_in(channel_id, visit.key.member_id)
        if not (allowed and visit.standing.uses_commands):
            raise Declined("touch-cannot-open")

    async def _end(self, session: Session[Any]) -> None:
        verb, values, words = self._ask.verb, self._ask.values, self._visit.words
        action: actions.Leave | actions.Remove | actions.Stop
        match verb, values:
            case "remove", [int(seat), name, *_]:
                held = dict(enumerate(session.table.seats)).get(seat)
                # Somebody else may have sat down there since the list was drawn.
                if held is None or held.name != name or held.is_computer:
                    raise Refused(Refusal.NO_SUCH_PLAYER)
                action, sure = actions.Remove(held.id), values[2:] == [_SURE]
            case "leave" | "stop", _:
                action = actions.Stop() if verb == "stop" else actions.Leave()
                sure = values == [_SURE]
            case _:
                raise Malformed
        if not sure and (asking := question(session, self._caller.actor, action)):
            yes = Button(verb, words(asking.yes), [*values, _SURE])
            self._visit.dialog = Dialog(lines_of(*map(words, asking.lines)), [yes])
        else:
            await carry_out(self._core, session, self._caller, action)
