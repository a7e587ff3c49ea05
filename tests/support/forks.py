"""Real processes that start at once, forked from one that has already imported the bot."""

import asyncio
import atexit
import contextlib
import gc
import importlib
import json
import os
import signal
import socket
import subprocess
import sys
from functools import cache

from tests.support import ROOT


class Forked:
    """As much of asyncio's `Process` as the tests use."""

    def __init__(self, pid, reports, writer):
        self.pid, self.returncode = pid, None
        self._ending = asyncio.create_task(self._end(reports, writer))

    async def wait(self):
        await asyncio.shield(self._ending)
        return self.returncode

    def send_signal(self, number):
        with contextlib.suppress(ProcessLookupError):
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    async def _end(self, reports, writer):
        with contextlib.closing(writer):
            self.returncode = int(await reports.readline())


async def fork(code, *arguments, cwd, env, output):
    """Like `python -c code arguments`, with both of its outputs in one file."""
    reports, writer = await asyncio.open_connection(sock=_ask(code, arguments, cwd, env, output))
    return Forked(int(await reports.readline()), reports, writer)


@contextlib.contextmanager
def running(code, *arguments, cwd, output):
    """The same for a test with no event loop. The process is ended after the block."""
    with _ask(code, arguments, cwd, dict(os.environ), output) as ours, ours.makefile() as reports:
        pid = int(reports.readline())
        try:
            yield
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGTERM)
            reports.readline()


def _ask(code, arguments, cwd, env, output):
    """Gives a socket on which the process's id comes, and later its exit status."""
    ours, theirs = socket.socketpair()
    with theirs:
        request = json.dumps([code, list(map(str, arguments)), str(cwd), env]).encode()
        socket.send_fds(_parent(), [request], [theirs.fileno(), output.fileno()])
    return ours


@cache
def _parent():
    ours, theirs = socket.socketpair(type=socket.SOCK_DGRAM)
    command = [sys.executable, "-uc", f"import {__name__} as forks; forks.serve()"]
    with theirs:
        parent = subprocess.Popen(command, stdin=theirs, cwd=ROOT)
    atexit.register(parent.wait)
    atexit.register(ours.send, b"end")
    return ours


def serve():
    for module in (
        "bot.cli.run",
        "bot.cli.main",
        "bot.cli.demo.app",
        "cogs.maze",
        "cogs.magic_maze.wiring",
        "cogs.maze_racers.wiring",
    ):
        importlib.import_module(module)
    for draw_icon in importlib.import_module("cogs.magic_maze.symbols").art().values():
        draw_icon()
    # Else each child would copy most of this memory in its first collection, and again at its exit.
    gc.freeze()
    requests, watchers = socket.socket(fileno=os.dup(0)), []
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    while (received := socket.recv_fds(requests, 2**17, 2))[1]:
        request, (reports, output), *_ = received
        if not (watcher := os.fork()):
            requests.close()
            return _run(reports, output, *json.loads(request))
        watchers.append(watcher)
        os.close(reports)
        os.close(output)
    for watcher in watchers:
        os.waitpid(watcher, 0)
    return None


def _run(reports, output, code, arguments, cwd, env):
    """Only a process's parent learns how it ended, so one stays behind to report that."""
    if pid := os.fork():
        with contextlib.suppress(OSError):
            os.write(reports, b"%d\n" % pid)
            os.write(reports, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        os._exit(0)
    os.close(reports)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = arguments
    exec(code, {"__name__": "__main__"})
