from tests.hosted.test_stored_formats import restore
from tests.racers.conftest import racing
from tests.tournament.conftest import evening

__all__ = ["evening", "racing", "restore"]
