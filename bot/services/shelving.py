"""Putting a board or a maze on a server's shelf, playing it, and taking it down."""

from collections.abc import Iterable

from bot.core.commands import require_not_barred
from bot.core.core import Core
from bot.core.declined import Declined
from bot.specs.maze_racers import courses
from bot.words import Words, plain
from games import shelf
from games.maze_racers.maze import Maze
from games.maze_racers.trial import Course, Trial
from games.shelf import Keepsake, Shelved
from games.table.actions import Actor


async def require_room(core: Core, guild_id: int, member_id: int, keepsake: Keepsake) -> int:
    """Gives the number that it would have among the member's."""
    require_not_barred(core, guild_id, member_id)
    if twin := await core.shelf.get(guild_id, shelf.id_of(guild_id, keepsake)):
        raise Declined("shelf-has-it", title=plain(twin.title))
    if (count := await core.shelf.count(guild_id, member_id)) >= shelf.MOST_EACH:
        raise Declined("shelf-full", most=shelf.MOST_EACH)
    return count + 1


def untitled(words: Words, keepsake: Keepsake, number: int) -> str:
    return words(f"shelf-untitled-{shelf.kind_of(keepsake)}", number=number)


async def keep(
    core: Core,
    guild_id: int,
    member_id: int,
    keepsake: Keepsake,
    title: str,
    seen_by: Iterable[int] = (),
) -> Shelved:
    """Those who have seen a maze have no ranked run of it."""
    if not 0 < len(title := shelf.tidied(title)) <= shelf.LONGEST_TITLE:
        raise Declined("shelf-title-length", most=shelf.LONGEST_TITLE)
    kind, id_, now = shelf.kind_of(keepsake), shelf.id_of(guild_id, keepsake), core.clock.now()
    item = Shelved(id_, guild_id, member_id, now, kind, title, shelf.untitled(keepsake))
    async with core.shelf.lock:
        await require_room(core, guild_id, member_id, keepsake)
        for member in (member_id, *seen_by) if kind == shelf.MAZE else ():
            await core.shelf.show_to(member, id_, guild_id)
        await core.shelf.add(item)
    return item


async def find(core: Core, guild_id: int, id_: int) -> Shelved:
    if (item := await core.shelf.get(guild_id, id_)) is None:
        raise Declined("shelf-gone")
    return item


async def is_hidden(core: Core, item: Shelved, member_id: int) -> bool:
    """A maze is, until the member has spent their ranked run."""
    return item.kind == shelf.MAZE and not await core.shelf.has_seen(member_id, item.id)


async def trial_of(core: Core, item: Shelved, maze: Maze, member_id: int) -> Trial:
    course = Course(item.id, name=item.title, id=item.member_id)
    return await courses.ranked(core, item.guild_id, member_id, maze, course)


def may_take_down(item: Shelved, by: Actor) -> bool:
    return by.id == item.member_id or by.moderator


async def take_down(core: Core, item: Shelved, by: Actor) -> None:
    if not may_take_down(item, by):
        raise Declined("shelf-not-yours")
    await core.shelf.remove(item.id)
