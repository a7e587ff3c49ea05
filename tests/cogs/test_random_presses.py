"""Random members press random controls, at every kind of table and through restarts.

The `world` fixture fails it on any logged error. `RANDOM_SEEDS=100` runs more of them.
"""

import os
from random import Random

import pytest

from tests.support.world import parts

STEPS = 220
OPENERS = [
    ("magicmaze play", {"board": "A", "cards": 1, "talk": "no-planning"}),
    ("magicmaze play", {"board": "D", "controls": "reactions", "talk": "silence"}),
    ("magicmaze daily", {}),
    ("magicmaze crowd", {"board": "A"}),
    ("mazeracers play", {"size": 6}),
    ("mazeracers trial", {}),
    ("maze tournament", {}),
]
ASIDES = ("help", "stats", "tables", "settings", "unmute", "stop", "forget-me")
ASIDES += ("shelf", "home", "continue")
ONWARD = ("join", "start", "enter", "here", "accept", "ready", "resume", "open", "pour")
"""Pressed more often, or few games would get under way."""
MAZE = "+-+-+\n|S  |\n+-+ +\n|F  |\n+-+-+"
BUTTON, STRINGS, USERS, ROLES, CHANNELS = 2, 3, 5, 6, 8


class Monkey:
    def __init__(self, world, room, rng):
        self.world, self.room, self.rng = world, room, rng
        powers = dict.fromkeys(("manage_guild", "manage_channels", "manage_messages"), True)
        self.members = [world.member("Olga", **powers), *world.members[:3]]
        self.role = world.guild.create_role("Players")
        self.places = [world.guild.create_text_channel(f"hall-{n}") for n in range(len(OPENERS))]
        self.presses = 0

    async def step(self, number):
        rng, world = self.rng, self.world
        member, luck = rng.choice(self.members), rng.random()
        if luck < 0.02:
            await rng.choice((world.crash, world.terminate))(rng.choice((0, 8, 100)))
        elif luck < 0.04:
            await (member.join_voice(self.room) if rng.random() < 0.7 else member.leave_voice())
        elif luck < 0.07:
            aside = f"maze {rng.choice(ASIDES)}"
            await self.answered(member.slash(self.places[number], aside), aside)
        elif not await self.press(member, self.places[number]) or luck > 0.95:
            command, options = OPENERS[number]
            await self.answered(member.slash(self.places[number], command, **options), command)
        await world.wait(rng.choice((0.05, 0.3, 1.5, 4)))

    async def press(self, member, place):
        rng = self.rng
        seen = [
            (hands, message)
            for hands, channel in (
                *((member, each) for each in (place, *place.threads[-2:])),
                (member.user, member.user.dm_channel),
            )
            for message in [m for m in channel.history(viewer=member) if m.components][-3:]
        ]
        offered = [
            (hands, message, part)
            for hands, message in seen
            for part in parts(message)
            if "custom_id" in part and not part.get("disabled")
        ]
        if not offered:
            return False
        weights = [8 if set(each[2]["custom_id"].split(":")) & {*ONWARD} else 1 for each in offered]
        ((hands, message, part),) = rng.choices(offered, weights)
        self.presses += 1
        name = part["custom_id"]
        if hands is member and message.reactions and rng.random() < 0.5:
            arrow = rng.choice(
                self.world.backend.get_message(message.channel.id, message.id).reactions
            ).emoji
            await member.set_reaction(message, arrow, reacted=rng.random() < 0.5)
        elif part["type"] != BUTTON:
            await self.answered(hands.select(message, self.pick(part), custom_id=name), name)
        elif (result := await self.answered(hands.click(message, custom_id=name), name)).modal:
            typed = rng.choice((MAZE, "no maze"))
            await self.answered(hands.submit_modal(result, {"text": typed}), name)
        return True

    def pick(self, part):
        among = {USERS: self.members, ROLES: [self.role], CHANNELS: self.places}.get(part["type"])
        among = among or [option["value"] for option in part["options"]]
        most = min(part.get("max_values", 1), len(among))
        return self.rng.sample(among, self.rng.randint(part.get("min_values", 1), most))

    async def answered(self, asking, name):
        result = await asking
        if not result.acknowledged:
            await self.world.wait(2.5)
        assert result.acknowledged, f"{name} got no answer"
        return result


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_SEEDS", "2"))))
async def test_no_press_goes_unanswered_and_no_table_sticks(world, quiet, seed):
    monkey = Monkey(world, quiet.room, Random(seed))
    for member in monkey.members:
        await member.join_voice(quiet.room)

    for step in range(STEPS):
        await monkey.step((4 * seed + step * 4 // STEPS) % len(OPENERS))

    assert monkey.presses > STEPS / 4
    for _ in range(3):
        await world.wait(4)
    for live in (each for each in world.bot.tables if each.session.on_show):
        board = world.backend.get_message(live.channel_id, live.surface.message_id)
        assert any(not part.get("disabled") for part in parts(board) if "custom_id" in part)
    # Left alone, every table ends or is put away, and nobody is owed a voice.
    for member in monkey.members:
        await member.join_voice(quiet.room)
    for _ in range(8):
        await world.wait(24 * 3_600)
    assert [each.table for each in world.bot.core.sessions.out] == []
    assert not any(map(quiet.muted, monkey.members))
    assert not any(world.backend.get_channel(each.id).overwrites for each in monkey.places)
