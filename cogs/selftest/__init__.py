"""`/maze selftest`. Its ids are `selftest:again` and `selftest:swap:RUN`."""

from bot.client import MazeBot
from bot.core.declined import CoreRefusal, Declined
from bot.messages.press import Press, UnknownButton
from bot.words import soon
from cogs.selftest.run import Run
from cogs.table.answering import number
from games.table.refusals import Refused

_REST_MS = 15_000
_TOKEN_LIFE_MS = 14 * 60_000


class SelfTests:
    """Each server's latest run. It has one at a time, with a rest between them."""

    def __init__(self, bot: MazeBot) -> None:
        self._bot = bot
        self._runs: dict[int, Run] = {}

    async def press_on(self, press: Press, arguments: list[str]) -> None:
        guild = press.interaction.guild
        if guild is None or not press.manages_server:
            raise Declined("managers-only" if guild else "servers-only")
        last = self._runs.get(guild.id)
        match arguments:
            case ["swap", run_id]:
                if last is None or last.id != number(run_id):
                    raise Declined("selftest-expired")
                await last.swap(press)
            case [] | ["again"] if self._bot.tables.closing:
                raise Refused(CoreRefusal.CLOSING)
            case [] | ["again"]:
                if last and last.ended_at is None:
                    raise Declined("selftest-busy")
                if last and last.ended_at and self._bot.clock.now() < last.ended_at + _REST_MS:
                    raise Declined("selftest-rest", when=soon(last.ended_at + _REST_MS))
                self._start(Run(self._bot, press, guild), last)
            case _:
                raise UnknownButton

    def _start(self, run: Run, last: Run | None) -> None:
        async def forget() -> None:
            if self._runs.get(run.guild.id) is run:
                del self._runs[run.guild.id]

        self._runs[run.guild.id] = run
        # A job, so that it ends with the bot.
        self._bot.tasks.start(run.carry_out())
        self._bot.tasks.later(_TOKEN_LIFE_MS, forget)
        if last and last.caller == run.caller:
            self._bot.tasks.start(last.erase())
