import pytest

from tests.tournament.evening import Evening


@pytest.fixture
def evening(world):
    return Evening(world)
