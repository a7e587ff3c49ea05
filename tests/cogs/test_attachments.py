"""Both games' files, when Discord does not hand them over."""

import asyncio

import discord
import pytest

from tests.support.silence_model import failure
from tests.support.world import text


async def hang(attachment):
    await asyncio.sleep(3600)


async def fail(attachment):
    raise ConnectionResetError


@pytest.mark.parametrize("read", [hang, fail])
@pytest.mark.parametrize(
    ("command", "reason"),
    [("magicmaze play", "would not give me that file"), ("mazeracers trial", "could not download")],
)
async def test_the_member_is_told(world, monkeypatch, read, command, reason):
    monkeypatch.setattr(discord.Attachment, "read", read)
    await world.alice.slash(world.channel, command, file=("mine.txt", b"+-+"))
    if read is hang:
        await world.wait(16)

    assert reason in text(world.private(world.alice)[-1])
    assert world.live is None


async def test_a_file_that_is_gone_is_not_to_be_tried_again(world, monkeypatch):
    async def gone(attachment):
        raise failure(404)

    monkeypatch.setattr(discord.Attachment, "read", gone)
    await world.alice.slash(world.channel, "mazeracers trial", file=("mine.txt", b"+-+"))

    assert "Attach it anew" in text(world.private(world.alice)[-1])


async def test_one_member_takes_one_place_in_the_queue_for_vetting(world, monkeypatch):
    fetched = []

    async def slowly(attachment):
        fetched.append(attachment.filename)
        await asyncio.sleep(10)
        return b""

    monkeypatch.setattr(discord.Attachment, "read", slowly)
    for member in [world.alice] * 10 + [world.bob]:
        await member.slash(world.channel, "magicmaze play", file=(member.name, b"x"))
    await world.wait(11)

    assert fetched == ["Alice", "Bob"]
