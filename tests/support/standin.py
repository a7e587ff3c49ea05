"""The demo's simcord, with the means to crash the bot and to meddle with its gateway."""

import asyncio
import contextlib

from bot.cli.demo import standin


class StandIn(standin.StandIn):
    async def crash(self, successor, *, downtime=0):
        """End the bot with no warning, and start another on the same database."""
        await self._detach_bot()
        await self.bot.release()
        self.backend.advance_clock(downtime)
        successor.core.workers.gives_way = False
        await self.restart_bot(successor)

    @contextlib.contextmanager
    def holding_events(self):
        """Keep gateway events back, then deliver the list, however edited, all at once."""
        held = []
        listeners = self.backend.subscribers[:]
        self.backend.subscribers[:] = [lambda event, payload: held.append((event, payload))]
        try:
            yield held
        finally:
            self.backend.subscribers[:] = listeners
        for event, payload in held:
            self.backend.emit(event, payload)

    def listen_on(self, shard):
        """The events that this shard's connection brings from now on."""
        heard = []
        gateway = self._socket(shard)._gateway
        feed = gateway.feed

        def noting(event, payload):
            heard.append((event, payload))
            feed(event, payload)

        gateway.feed = noting
        return heard

    def cut_unnoticed(self, shard):
        self._socket(shard).open = False

    def _socket(self, shard):
        return self.bot.shards[shard]._parent.ws

    async def _settle_internal(self, **options):
        # simcord would look through all of the bot's tasks after each step of any of them.
        # Nor need the loop ask the system about its sockets while there is work in hand.
        selector = self._loop._selector
        selector.select = lambda _timeout: []
        try:
            for _ in range(200):
                if not self._loop._ready:
                    break
                await asyncio.sleep(0)
        finally:
            vars(selector).pop("select", None)
        await super()._settle_internal(**options)
