import pytest

from tests.silence.quiet import Quiet


@pytest.fixture
def quiet(world, monkeypatch):
    return Quiet(world, monkeypatch)
