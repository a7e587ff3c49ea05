import pytest

from tests.racers.racing import Racing


@pytest.fixture
def racing(world):
    return Racing(world)
