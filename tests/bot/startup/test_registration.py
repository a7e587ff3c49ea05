"""The slash commands are registered when they have changed, and only then."""

import pytest

from cogs.maze import Maze

pytestmark = pytest.mark.registers


async def registrations(world, step):
    with world.requests() as made:
        await step
    return sum(r.method == "PUT" and r.path.endswith("/commands") for r in made)


def registered(world):
    return {each["name"]: each for each in world.backend.commands[None].values()}


async def test_a_restart_registers_nothing(world):
    assert set(registered(world)) == {"maze", "magicmaze", "mazeracers"}
    assert await registrations(world, world.crash()) == 0


async def test_a_changed_translation_is_registered_once(world, monkeypatch):
    monkeypatch.setitem(Maze.group._locale_description.extras, "fr", "Autre chose")

    assert await registrations(world, world.crash()) == 1
    assert registered(world)["maze"]["description_localizations"]["fr"] == "Autre chose"
    assert await registrations(world, world.crash()) == 0


async def test_commands_that_another_program_removed_come_back(world):
    world.backend.commands[None].popitem()

    assert await registrations(world, world.crash()) == 1
    assert len(registered(world)) == 3


async def test_a_command_that_another_program_edited_is_put_back(world):
    registered(world)["maze"].update(description="Theirs", version="2")

    assert await registrations(world, world.crash()) == 1
    assert registered(world)["maze"]["description"] != "Theirs"


async def test_a_refused_registration_is_tried_again(world):
    world.backend.commands[None].clear()
    world.env.inject_error("PUT", "/applications/*/commands", status=403, code=50001, times=1)
    await world.crash()
    assert registered(world) == {}

    await world.wait(301)

    assert len(registered(world)) == 3
