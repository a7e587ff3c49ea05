"""A team event in a test world, played by pressing buttons."""

import copy

from tests.support.evening import Evening
from tests.support.world import text


class TeamEvening(Evening):
    @property
    def message(self):
        (found,) = (m for m in self.world.boards() if "Magic Maze Kids" in text(m).split("\n")[0])
        return found

    @property
    def podium(self):
        return text([m for m in self.world.boards() if "The podium" in text(m)][-1])

    def thread(self, number):
        (found,) = (t for t in self.world.channel.threads if t.name.endswith(f" {number}"))
        return found

    def call(self, number):
        return next(m for m in self.thread(number).history() if f" {number}\n" in text(m))

    def table(self, number):
        """The world as it is in a team's thread."""
        there = copy.copy(self.world)
        there.channel = self.thread(number)
        return there

    async def open(self, players=0, **options):
        world = self.world
        world.members += [world.member(f"Player {n}") for n in range(len(world.members), players)]
        options = {"board": "A", "cards": 1, **options}
        result = await self.organiser.slash(world.channel, "magicmaze event", **options)
        await world.wait()
        for member in world.members[:players]:
            await self.press(member, "enter")
        return result

    async def start(self, players, **options):
        await super().start(players, **options)
        await self.wait(1.2 * len(self.state.bouts))

    async def arrive(self, number, sides=None):
        for side in range(len(self.players(number))) if sides is None else sides:
            await self.press(self.players(number)[side], f"here:{number}", on=self.call(number))

    async def begin(self, players, **options):
        """Until the clocks run."""
        await self.start(players, **options)
        for bout in self.state.bouts:
            await self.arrive(bout.number)
        await self.wait(12)

    async def do_a_mission(self, number):
        table = self.table(number)
        left = self.bout(number).score.left
        await table.play(until=lambda: self.bout(number).score.left < left)
        await self.wait(2)

    async def win(self, number):
        await self.table(number).win()
        await self.wait(2)
