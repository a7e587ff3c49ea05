"""Days in a row. A day is counted from 1970, in UTC, as the daily puzzle's is."""

from collections.abc import Collection, Container


def ending_on(days: Container[int], day: int) -> int:
    length = 0
    while day - length in days:
        length += 1
    return length


def current(days: Container[int], today: int) -> int:
    """A streak stands until a whole day has gone by without a win."""
    return ending_on(days, today) or ending_on(days, today - 1)


def longest(days: Collection[int]) -> int:
    return max((ending_on(days, day) for day in days if day + 1 not in days), default=0)
