"""A server's home, as its members see it."""

from datetime import UTC, datetime

from tests.support.world import text


async def move_in(world, **options):
    world.admin = getattr(world, "admin", None) or world.member("Admin", manage_guild=True)
    await world.env.settle()
    result = await world.admin.slash(world.channel, "maze home", **options)
    await world.wait(3)
    return result


def hub(world):
    (found,) = (each for each in world.boards() if "Come and play" in text(each))
    return found


def posts(world):
    return [each for each in world.boards() if "☀️" in text(each)]


def letters(member):
    return [text(each) for each in member.user.dm_channel.history()]


def until(world, *moment):
    """Seconds."""
    return (datetime(*moment, tzinfo=UTC) - world.env.now()).total_seconds()


async def off_until(world, *moment):
    await world.crash(downtime=until(world, *moment))
    await world.wait(5)
