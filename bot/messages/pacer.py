"""Keeps the bot under Discord's 50 requests a second. Answers to interactions do not count."""

from bot.core.rate_limiter import RateLimiter
from bot.messages.gate import Gate


class Pacer:
    """Unmutes have a lane of their own, so that no queue of pictures can hold one up."""

    def __init__(self) -> None:
        self.gate = Gate()
        # Well under the limit, since requests bunch up while their pictures are drawn.
        self._ordinary = RateLimiter(16, 0.65)
        self._urgent = RateLimiter(16, 1.1)

    async def turn(self, *, urgent: bool = False) -> None:
        # First, so that what has waited for the gate does not all set off at once.
        await self.gate.wait()
        await (self._urgent if urgent else self._ordinary).turn()
