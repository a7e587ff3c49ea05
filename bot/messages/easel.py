"""Pictures are drawn in a process of their own, since a thread would take turns with the presses.

A process pool passes each job through two more threads, which costs what the second core gains.
"""

import asyncio
import io
import logging
import os
import pickle
import sys
from collections import deque
from collections.abc import Callable
from typing import cast

from render import easel
from render.easel import FORGET, LENGTH_BYTES

log = logging.getLogger(__name__)

RESTART_AFTER_SECONDS = 10.0
_PIPE_BYTES = 1 << 20
_JOBS_REMEMBERED = 200


class _Orders:
    """Jobs for one process. Most of a scene was in an earlier one, which both sides remember."""

    def __init__(self) -> None:
        self._out = io.BytesIO()
        self._pickler, self._jobs_left = pickle.Pickler(self._out), _JOBS_REMEMBERED

    def pickled(self, job: Callable[[], bytes]) -> bytes:
        self._out.seek(0)
        self._out.truncate()
        if not self._jobs_left:
            self._pickler.clear_memo()
            self._pickler.dump(FORGET)
            self._jobs_left = _JOBS_REMEMBERED
        # It stays at 0 if pickling fails, so that both sides forget before the next job.
        left, self._jobs_left = self._jobs_left, 0
        self._pickler.dump(job)
        self._jobs_left = left - 1
        return self._out.getvalue()


class _Drawer(asyncio.SubprocessProtocol):
    """Hands each picture over as it arrives. A task that read a stream would do so a turn later."""

    def __init__(self) -> None:
        self.awaited = deque[asyncio.Future[bytes]]()
        self.ended, self.orders = asyncio.Event(), _Orders()
        self._received = bytearray()

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        received = self._received
        received += data
        while len(received) >= (end := LENGTH_BYTES + int.from_bytes(received[:LENGTH_BYTES])):
            self._give(bytes(received[LENGTH_BYTES:end]))
            del received[:end]

    def connection_lost(self, exc: Exception | None) -> None:
        while self.awaited:
            self._give(b"")
        self.ended.set()

    def _give(self, picture: bytes) -> None:
        if not (awaited := self.awaited.popleft()).cancelled():
            awaited.set_result(picture)


class Easel:
    def __init__(self) -> None:
        self.process: asyncio.SubprocessTransport | None = None
        self._drawer = _Drawer()

    async def draw(self, job: Callable[[], bytes]) -> bytes:
        """In a thread after all, if the process is not running or gives nothing."""
        if self.process and not self._drawer.ended.is_set():
            pickled = self._drawer.orders.pickled(job)
            self._drawer.awaited.append(awaited := asyncio.Future[bytes]())
            jobs = cast(asyncio.WriteTransport, self.process.get_pipe_transport(0))
            jobs.write(pickled)
            if picture := await awaited:
                return picture
        return await asyncio.to_thread(job)

    async def keep_running(self) -> None:
        """Until it is cancelled."""
        while True:
            try:
                cause: object = await self._run()
            except OSError as error:
                cause = error
            log.warning("The drawing process has ended, and is started again: %s", cause)
            await asyncio.sleep(RESTART_AFTER_SECONDS)

    async def _run(self) -> str:
        process, self._drawer = await asyncio.get_running_loop().subprocess_exec(
            _Drawer,
            *(sys.executable, "-P", "-m", easel.__name__),
            stderr=None,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            pipesize=_PIPE_BYTES,
            start_new_session=True,
        )
        self.process = process
        try:
            await self._drawer.ended.wait()
            return f"exit status {process.get_returncode()}"
        finally:
            self.process = None
            process.close()
            await self._drawer.ended.wait()
