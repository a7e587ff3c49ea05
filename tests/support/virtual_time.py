"""An event loop on which every sleep passes at once."""

import asyncio
import selectors


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._now = 0.0
        loop = self

        class Skipping(selectors.SelectSelector):
            def select(self, timeout=None):
                assert timeout is not None, "every task is waiting, and no timer is set"
                loop._now += timeout
                return []

        super().__init__(Skipping())

    def stall(self, seconds):
        self._now += seconds

    def time(self):
        return self._now


def run(coroutine):
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(coroutine)
