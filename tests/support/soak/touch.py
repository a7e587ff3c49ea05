"""A table at which one member and their guest play by touch, beside a member in Discord."""

import asyncio
import contextlib
from collections import Counter
from random import Random
from typing import Any

import aiohttp

from games.grid import Direction
from games.magic_maze import solver
from tests.support.soak.players import Player
from tests.support.touch_page import Page, link_for
from tests.support.wire.party import Party


class Phone:
    """Like the real page, it comes back by itself and sends again what was not answered."""

    def __init__(self, link: str) -> None:
        self.link = link
        self.page: Page | None = None
        self.unanswered: tuple[int, str, tuple[object, ...]] | None = None
        self.stored: list[tuple[int, int]] = []
        """The table and number of each move that it was told had been taken."""

    async def ready(self, http: aiohttp.ClientSession) -> Page:
        if self.page is None or self.page.closed or self.page.http is not http:
            self.page = await Page(http, self.link).open()
        if self.page.closed:
            raise ConnectionError(self.page.closed)
        if self.unanswered:
            await self._send(self.page)
        return self.page

    async def ask(self, page: Page, verb: str, *values: object) -> None:
        self.unanswered = page.updates[-1]["done"] + 1, page.screen["table"], (verb, *values)
        await self._send(page)

    async def _send(self, page: Page) -> None:
        assert self.unanswered
        number, table, (verb, *values) = self.unanswered
        if page.screen["table"] == table:
            refusal = await page.ask(str(verb), *values, number=number)
            if page.closed:
                raise ConnectionError(page.closed)
            if verb == "slide" and not refusal:
                self.stored.append((int(table), number))
        self.unanswered = None


class ByTouch(Player):
    def __init__(self, party: Party, options: dict[str, str | int], rng: Random) -> None:
        super().__init__(party, options, rng)
        self._own: Phone | None = None
        self._guest: Phone | None = None

    async def play(self) -> None:
        async with aiohttp.ClientSession() as self._http:
            await super().play()

    async def take_turn(self, table: Any) -> None:
        with contextlib.suppress(ConnectionError, aiohttp.ClientError):
            if await self._by_touch(table):
                return
        await asyncio.sleep(0.02)
        await super().take_turn(table)

    def _choose(self, table: Any) -> tuple[int, str] | None:
        choice = super()._choose(table)
        by_touch = choice and choice[1].startswith("move") and choice[0] != self.party.members[1]
        seatless = table.in_lobby and choice and choice[1] == "start" and len(table.members) < 3
        return None if by_touch or seatless else choice

    def _maze(self, table: Any) -> tuple[int, str]:
        return (0, "pour") if table.game.game.potion else super()._maze(table)

    async def _by_touch(self, table: Any) -> bool:
        host = self.party.members[0]
        if self._own is None:
            link = None if self.party.channel.locked else await link_for(self.party, host)
            self._own = Phone(link) if link else None
            return True
        own = await self._own.ready(self._http)
        if self._guest is None:
            await self._own.ask(own, "invite")
            links = [each["dialog"]["link"] for each in own.updates if each["dialog"]]
            self._guest = Phone(links[-1]) if links else None
            return True
        guest = await self._guest.ready(self._http)
        for verb, values in (("animal", ("cat",)), ("join", ())):
            if verb in guest.offers:
                await self._guest.ask(guest, verb, *values)
                return True
        if not table.running or table.game.game.result:
            return False
        pawn, way = solver.solve(table.game.game).moves[0]
        if not self.finishing and self.rng.random() < 0.15:
            way = self.rng.choice(list(Direction))
        for phone, page in ((self._own, own), (self._guest, guest)):
            if page.board and way in page.board["yours"]:
                await phone.ask(page, "slide", pawn, way, 1)
                return True
        return False

    def check(self, totals: Counter[str]) -> None:
        super().check(totals)
        for phone in filter(None, (self._own, self._guest)):
            stored, phone.stored = phone.stored, []
            for table_id in {table_id for table_id, _ in stored}:
                actors = (action.by for action, _ in self.party.history(table_id) if action)
                theirs = (by for by in actors if by and bool(by.inviter) == (phone is self._guest))
                logged = Counter(by.number for by in theirs if by.number)
                assert set(logged.values()) == {1}, f"table {table_id} took a touch twice"
                assert logged.keys() >= {n for at, n in stored if at == table_id}, (
                    "a touch was lost"
                )
            totals["touches answered and stored"] += len(stored)
