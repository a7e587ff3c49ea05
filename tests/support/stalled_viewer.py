"""A viewer of the overlay that reads nothing."""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator

_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


@contextlib.asynccontextmanager
async def stalled_viewer(port: int, path: str) -> AsyncIterator[None]:
    """Connects, and never reads."""
    loop = asyncio.get_running_loop()
    with socket.socket() as raw:
        raw.setblocking(False)
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        await loop.sock_connect(raw, ("127.0.0.1", port))
        await loop.sock_sendall(raw, _HANDSHAKE.format(path=path).encode())
        yield
