"""The readers that we wrote take anything, and refuse it in their own words.

Board files are in tests/rules/test_board_file.py. `make bench ARGS=readers` times them all.
"""

import contextlib
from random import Random

import pytest

from bot.config import address
from bot.config.setup_error import SetupError
from bot.decoding import decoded
from games.maze_racers import text
from games.maze_racers.text import MazeTextError
from tests.games.maze_racers.test_text import ACCEPTED
from tests.support.world import parts

ODD = ["", " ", "\n", "\0", "-1", "9" * 30, "٣", "²", "é\u0301", "\u202e", "%", "%ff", "🦊", "ß"]


def damaged(rng, pieces, spare):
    pieces = list(pieces)
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(pieces) + 1)
        pieces[at : at + rng.choice((0, 1, 1, 5))] = [rng.choice(spare)] * rng.choice((0, 1, 1, 3))
    return pieces


@pytest.mark.parametrize("form", [name for name in ACCEPTED if name != "at the limit"])
def test_a_damaged_maze_is_refused_or_can_be_written_and_read_back(form):
    rng, sound = Random(form), ACCEPTED[form]
    sound = decoded(sound) if isinstance(sound, bytes) else sound
    for _ in range(150):
        try:
            maze = text.read("".join(damaged(rng, sound, [*sound, *ODD, *"+-|#_SF┼█"]))).maze
        except MazeTextError:
            continue
        assert text.read(text.write(maze)).maze == maze


@pytest.mark.parametrize(
    "sound",
    ["postgres://me:s3cret@db.test:5432,[::1]:1/games?sslmode=require&ssl=1", "sqlite:///~/a.db"],
)
def test_a_damaged_address_is_read_or_refused(sound):
    rng, read = Random(sound), []
    for _ in range(3_000):
        with contextlib.suppress(SetupError):
            read.append(address.parse("".join(damaged(rng, sound, [*sound, *ODD]))))
            address.secrets(read[-1])
    assert 0 < len(read) < 3_000


@pytest.mark.parametrize(
    "command",
    [
        "magicmaze play",
        "magicmaze crowd",
        "mazeracers play",
        "maze tournament",
        "maze stats",
        "maze settings",
        "maze help",
    ],
)
async def test_a_damaged_button_id_is_answered(world, payload, command):
    rng, member = Random(command), world.member("Olga", administrator=True)
    await member.slash(world.channel, command)
    await world.wait()
    known = set()
    for _ in range(60):
        shown = [
            (message, part["custom_id"])
            for message in world.channel.history(viewer=member)
            for part in parts(message)
            if part["type"] == 2 and "custom_id" in part and not part.get("disabled")
        ]
        if not shown:
            await member.slash(world.channel, command)
            continue
        message, sound = rng.choice(shown)
        known |= {word for _, each in shown for word in each.split(":")}
        words, spare = sound.split(":"), [*sorted(known), *ODD]
        kept = rng.randrange(len(words) + 1)
        name = ":".join([*words[:kept], *damaged(rng, words[kept:], spare)])[:100]
        values = rng.sample(spare, rng.randrange(3))
        payload["data"] = {
            "custom_id": name,
            "component_type": 3 if values else 2,
            "values": values,
        }

        result = await member.click(message, custom_id=sound)
        payload.clear()
        await world.wait(2)

        assert result.acknowledged, name
