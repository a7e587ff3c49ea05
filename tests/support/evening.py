"""A tournament in a test world: everything is done by pressing buttons."""

import csv
import io
import re

from tests.support.racing import Racing
from tests.support.world import parts, text


def controls(message):
    """Buttons and selects by their id, less the tournament's."""
    ids = ((p["custom_id"].split(":", 2), p) for p in parts(message) if "custom_id" in p)
    return {id_[2]: part for id_, part in ids if id_[0] == "tournament"}


def rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


class Evening:
    def __init__(self, world):
        self.world = world
        self.organiser = world.member("Olga", manage_channels=True)

    @property
    def event(self):
        return self.world.bot.tournaments.in_channel(self.world.channel.id)

    @property
    def state(self):
        return self.event.state

    @property
    def programme(self):
        return self.world.bot.core.stage.programmes.get(self.world.channel.id)

    @property
    def message(self):
        (found,) = (
            m
            for m in self.world.boards()
            if re.search("Maze Racers tournament|Tournoi de Maze", text(m))
        )
        return found

    def bout(self, number):
        return self.state.bout(number)

    def players(self, number):
        everyone = {member.id: member for member in (*self.world.members, self.organiser)}
        return [everyone[each.id] for each in self.state.players(self.bout(number))]

    def thread(self, number):
        (found,) = (t for t in self.world.channel.threads if t.name.startswith(f"Match {number} "))
        return found

    def call(self, number):
        (found,) = (m for m in self.thread(number).history() if text(m).startswith("### Match"))
        return found

    def board(self, number):
        return [m for m in self.thread(number).history() if m.attachments][-1]

    def live(self, number):
        return self.world.bot.tables.in_channel(self.thread(number).id)

    def racing(self, number):
        racing = Racing(self.world)
        racing.live = self.live(number)
        return racing

    def sheets(self):
        files = (file for m in self.world.boards() for file in m.attachments)
        return [self.world.backend.cdn.get(f.url) for f in files if f.filename.endswith(".csv")]

    async def wait(self, seconds):
        """In steps, since the bot takes one long leap for a frozen machine."""
        while seconds > 0:
            await self.world.wait(min(seconds, 4))
            seconds -= 4

    async def press(self, member, verb, on=None):
        message = on or self.message
        result = await member.click(message, custom_id=controls(message)[verb]["custom_id"])
        assert result.acknowledged
        return result

    @property
    def panel(self):
        return [m for m in self.world.private(self.organiser) if controls(m)][-1]

    async def organise(self, *verbs):
        """Open the panel and go through it. A pair is a select, and what to pick in it."""
        result = await self.press(self.organiser, "organise")
        for verb in verbs:
            if isinstance(verb, str):
                result = await self.press(self.organiser, verb, on=self.panel)
            else:
                id_ = controls(self.panel)[verb[0]]["custom_id"]
                result = await self.organiser.select(self.panel, [verb[1]], custom_id=id_)
        await self.world.wait()
        return result

    async def manage(self, number, *verbs):
        return await self.organise(("match:0", str(number)), *verbs)

    async def overrule(self, number, side):
        ruling = f"{number}:{self.bout(number).seeds[side]}"
        await self.manage(number, f"rule:{ruling}", f"overrule:{ruling}")

    async def open(self, players=0, **options):
        result = await self.organiser.slash(self.world.channel, "maze tournament", **options)
        await self.world.wait()
        for member in self.world.members[:players]:
            await self.press(member, "enter")
        return result

    async def start(self, players, **options):
        await self.open(players, **options)
        await self.organise("start")
        await self.wait(2)

    async def arrive(self, number, sides=(0, 1)):
        for side in sides:
            await self.press(self.players(number)[side], f"here:{number}", on=self.call(number))
        await self.wait(3)

    async def win_round(self, number, side):
        """Both race the shape card as it is dealt, and one of them stops after a press."""
        await (await self.set_off(number, 1 - side)).race(side)
        await self.world.wait()

    async def play_out(self, number, loser=1):
        """A rated match: both set off, and then one concedes."""
        await self.arrive(number)
        await self.set_off(number, 0, 1)
        await self.concede(number, loser)

    async def set_off(self, number, *sides):
        racing = self.racing(number)
        while racing.match.phase != "build":
            await self.world.wait(2)
        for member in self.players(number):
            await racing.press(member, "ready")
        await self.world.wait(3.1)
        for side in sides:
            await racing.press(racing.runner(side), racing.leg_presses(side)[0])
        return racing

    async def concede(self, number, side):
        member = self.players(number)[side]
        menu = (await self.world.press(member, "menu", on=self.board(number))).response
        await self.world.confirm(member, await self.world.press(member, "leave", on=menu))
        await self.wait(3)
