from tests.hosted.test_stored_formats import restore
from tests.replays.conftest import crew

__all__ = ["crew", "restore"]
