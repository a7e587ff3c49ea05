"""The answer to a crowd's press: always one request, and words only when they are news."""

from enum import StrEnum

from cachetools import TTLCache

from bot.client import MazeBot
from bot.messages.press import Press
from bot.words import Words
from cogs.magic_maze import symbols
from cogs.widgets import ARROWS, lines
from games.grid import Direction
from games.magic_maze.crowd import CrowdRefusal

_REMIND_AFTER_MS = 5 * 60_000
_TOO_LATE_MS = 3_000
_TOO_LATE_WHEN_SWAMPED_MS = 1_700
_SWAMPED_AFTER_MS = 5_000
"""Any shorter overload is a stall, and its presses can still be caught up with."""


def _your_team(words: Words, team: Direction, free: tuple[Direction, ...]) -> str:
    badge, name = symbols.SQUARES[team] + ARROWS[team], words(f"direction-{team}")
    others = " ".join(ARROWS[way] for way in free if way is not team)
    return lines(
        words("crowd-your-team", badge=badge, team=name, way=team.value),
        words("crowd-also-open", ways=others) if others else None,
    )


class Replies:
    def __init__(self, bot: MazeBot, roster: dict[int, Direction]) -> None:
        self._bot = bot
        self._teams = dict(roster)
        """What each member was last told."""
        self._reasons = TTLCache[tuple[int, StrEnum], None](
            100_000, _REMIND_AFTER_MS, bot.clock.now
        )
        """Those that each member has lately been given."""

    async def team(self, press: Press, team: Direction, free: tuple[Direction, ...]) -> None:
        """For a member who asks."""
        self._teams[press.interaction.user.id] = team
        await press.whisper(_your_team(press.words, team, free))

    async def answer(
        self,
        press: Press,
        refusal: StrEnum | None,
        team: Direction | None = None,
        free: tuple[Direction, ...] = (),
    ) -> None:
        if self._too_late(press):
            # Discord would refuse the answer, and trying makes the presses behind it late too.
            press.abandon()
            return
        member, words = press.interaction.user.id, press.words
        reason = refusal if refusal and (member, refusal) not in self._reasons else None
        misled = self._teams.get(member) is not team or reason is CrowdRefusal.OTHER_TEAM
        text = lines(
            _your_team(words, team, free) if team and misled else None,
            words(f"refusal-{reason}") if reason else None,
        )
        if not text:
            await press.acknowledge()
            return
        if team:
            self._teams[member] = team
        if reason:
            self._reasons[member, reason] = None
        # It stays, since taking it away again would cost a second request.
        if await press.whisper(text) is None:
            self._teams.pop(member, None)
            if reason:
                self._reasons.pop((member, reason), None)

    def _too_late(self, press: Press) -> bool:
        swamped = self._bot.core.load.overloaded_ms > _SWAMPED_AFTER_MS
        age = self._bot.clock.now() - press.stamp
        return age > (_TOO_LATE_WHEN_SWAMPED_MS if swamped else _TOO_LATE_MS)
