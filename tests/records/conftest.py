import pytest

from tests.hosted.test_stored_formats import restore
from tests.racers.racing import Racing

__all__ = ["restore"]


@pytest.fixture
def racing(world):
    return Racing(world)
