"""Ids are in the order of time, as Discord's are. Pruning and erasing rely on that."""

_EPOCH_MS = 1_420_070_400_000
_TIME_BITS_FROM = 22


def stamp_of(id_: int) -> int:
    return (id_ >> _TIME_BITS_FROM) + _EPOCH_MS


def first_id_at(stamp: int) -> int:
    return max(0, stamp - _EPOCH_MS) << _TIME_BITS_FROM
