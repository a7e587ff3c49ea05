"""Registers the slash commands, but only when they changed: Discord rations it."""

import hashlib
import json
import logging

from discord.ext.commands import AutoShardedBot

from bot.core.core import Core
from bot.messages.failures import REQUEST_FAILED
from bot.store.commands import CommandStore
from bot.store.engines.faults import NotStored

log = logging.getLogger(__name__)

_RETRY_MS = 5 * 60_000


async def register_commands(bot: AutoShardedBot, core: Core) -> None:
    store, application = CommandStore(core.database), bot.application_id or 0
    try:
        if await store.digest(application) != await _digest(bot, application):
            await bot.tree.sync()
            log.info("Registered the slash commands")
            await store.keep(application, await _digest(bot, application))
    except (*REQUEST_FAILED, NotStored) as error:
        log.warning("Could not register the slash commands; trying again in 5 minutes: %s", error)
        core.tasks.later(_RETRY_MS, lambda: register_commands(bot, core))


async def _digest(bot: AutoShardedBot, application: int) -> str:
    """Of ours and of Discord's, since another program with this token may have replaced them."""
    tree = bot.tree
    assert tree.translator
    ours = [
        await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    ]
    listed = await bot.http.get_global_commands(application)
    theirs = sorted((each["id"], each.get("version")) for each in listed)
    return hashlib.sha256(json.dumps([ours, theirs], sort_keys=True).encode()).hexdigest()
