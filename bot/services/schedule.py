"""Hours, days and months in a server's own time zone."""

from datetime import date, datetime, time, timedelta
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

_SUGGESTED = 25
_MISSED_AFTER_MS = 3 * 3_600_000


class Slot(NamedTuple):
    day: int
    """The local date's ordinal."""
    at: int

    def is_missed(self, now: int) -> bool:
        """Whether it is too late for this slot's post."""
        return now - self.at >= _MISSED_AFTER_MS


def latest(now: int, hour: int, zone: str) -> Slot:
    """The last time that it was this hour."""
    today = slot(_local(now, zone).toordinal(), hour, zone)
    return today if today.at <= now else slot(today.day - 1, hour, zone)


def slot(day: int, hour: int, zone: str) -> Slot:
    """An hour that summer time skips comes an hour later, and one that it repeats comes once."""
    return Slot(day, _stamp(date.fromordinal(day), hour, zone))


def month(now: int, zone: str, back: int) -> tuple[date, range]:
    """The first day of this month or of an earlier one, and all of its moments."""
    first = _local(now, zone).replace(day=1)
    for _ in range(back):
        first = (first - timedelta(days=1)).replace(day=1)
    after = (first + timedelta(days=31)).replace(day=1)
    return first, range(_stamp(first, 0, zone), _stamp(after, 0, zone))


def zone_named(text: str) -> str | None:
    """By its whole name or its city's, in any case."""
    return _zones().get(_plain(text))


def zones_like(text: str) -> list[str]:
    zones, typed = _zones(), _plain(text)
    found = [name for name in zones if typed in name] or get_close_matches(typed, zones)
    return list(dict.fromkeys(zones[name] for name in found))[:_SUGGESTED]


@cache
def _zones() -> dict[str, str]:
    """Without `Etc/GMT+2` and the like, whose sign is the opposite of what people mean."""
    names = sorted(n for n in available_timezones() if "/" in n and not n.startswith("Etc/"))
    cities = {_plain(name.rpartition("/")[2]): name for name in reversed(names)}
    return {"utc": "UTC"} | {_plain(name): name for name in names} | cities


def _plain(text: str) -> str:
    return " ".join(text.replace("_", " ").lower().split())


def _local(now: int, zone: str) -> date:
    return datetime.fromtimestamp(now / 1000, ZoneInfo(zone)).date()


def _stamp(day: date, hour: int, zone: str) -> int:
    return round(datetime.combine(day, time(hour), ZoneInfo(zone)).timestamp() * 1000)
