from tests.racers.conftest import racing
from tests.silence.conftest import quiet
from tests.tournament.conftest import evening

__all__ = ["evening", "quiet", "racing"]
