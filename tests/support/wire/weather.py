"""How the network and Discord behave: delays, faults and rate-limit buckets."""

import time
from dataclasses import dataclass, field
from random import Random


@dataclass
class Weather:
    latency: float = 0
    """Seconds, each way."""
    jitter: float = 0
    """Up to this much more, drawn for each request and reply, which reorders them."""
    upload: float = 0
    """Seconds more for a request that carries a file."""
    faults: float = 0
    """The share of requests that get a 403, 429 or 5xx, or lose their connection."""
    duplicates: float = 0
    """The share of interactions that are delivered twice."""
    ceiling: bool = False
    """Whether updates through interactions are limited to 5 in 5 s for each channel."""
    rng: Random = field(default_factory=Random)

    def delay(self) -> float:
        return self.latency + self.jitter * self.rng.random()

    def fault(self) -> str | None:
        if self.rng.random() >= self.faults:
            return None
        return self.rng.choice(("403", "429", "500", "502", "503", "drop request", "drop reply"))


@dataclass
class Bucket:
    limit: int
    window: float
    remaining: int = 0
    reset_at: float = 0

    def take(self) -> bool:
        now = time.monotonic()
        if now >= self.reset_at:
            self.remaining, self.reset_at = self.limit, now + self.window
        self.remaining -= 1
        return self.remaining >= 0

    @property
    def reset_after(self) -> float:
        return max(0.001, self.reset_at - time.monotonic())

    def headers(self, name: str) -> dict[str, str]:
        return {
            "X-RateLimit-Bucket": name,
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(max(0, self.remaining)),
            "X-RateLimit-Reset": f"{time.time() + self.reset_after:.3f}",
            "X-RateLimit-Reset-After": f"{self.reset_after:.3f}",
        }
