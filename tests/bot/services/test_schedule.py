"""Hours and months in a server's own zone."""

from datetime import UTC, date, datetime

import pytest

from bot.services import schedule


def at(*moment):
    return round(datetime(*moment, tzinfo=UTC).timestamp() * 1000)


@pytest.mark.parametrize(
    ("day", "hour", "in_utc"),
    [
        ((2027, 3, 27), 9, (2027, 3, 27, 8)),
        ((2027, 3, 28), 9, (2027, 3, 28, 7)),
        ((2027, 3, 28), 2, (2027, 3, 28, 1)),
        ((2027, 10, 31), 2, (2027, 10, 31, 0)),
    ],
    ids=["winter", "summer", "skipped", "repeated"],
)
def test_each_day_has_its_hour_once(day, hour, in_utc):
    due = schedule.Slot(date(*day).toordinal(), at(*in_utc))

    assert schedule.latest(due.at - 1, hour, "Europe/Paris").day == due.day - 1
    for hours in (0, 1, 2):
        assert schedule.latest(due.at + hours * 3_600_000, hour, "Europe/Paris") == due


def test_a_month_runs_from_the_zone_s_midnight():
    first, within = schedule.month(at(2027, 1, 31, 12), "Pacific/Auckland", 1)

    assert (first, within) == (date(2027, 1, 1), range(at(2026, 12, 31, 11), at(2027, 1, 31, 11)))


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        (" paris ", "Europe/Paris"),
        ("New York", "America/New_York"),
        ("america/new_york", "America/New_York"),
        ("utc", "UTC"),
        ("GMT+2", None),
        ("../../etc/passwd", None),
    ],
)
def test_a_zone_is_named_as_people_type_it(typed, zone):
    assert schedule.zone_named(typed) == zone
