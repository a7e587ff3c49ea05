"""Maze Racers in a test world: everything is done by pressing buttons."""

from collections import deque
from itertools import product

from bot.messages.frame import GAME_IN_WORDS
from games.grid import Direction
from games.maze_racers.ball import ON_BUTTONS, travel
from games.maze_racers.scene import Leg
from tests.support.world import controls, parts, text

WAYS = dict(zip("nswe", Direction, strict=True))
EASY = "eeeeesssss"
"""On 6 by 6, from the top left corner to the bottom right one."""
FORKED = "esneesneessss" + "s"
SEALED = "shut in with the pen"


def fewest_presses(maze, origin, targets):
    queue, seen = deque([(origin, [])]), {origin}
    while True:
        cell, presses = queue.popleft()
        if cell in targets:
            return presses
        for push, direction in product(ON_BUTTONS, Direction):
            if (path := travel(maze, cell, push, direction, targets)) and path[-1] not in seen:
                seen.add(path[-1])
                queue.append((path[-1], [*presses, f"{push}:{direction}"]))


def in_words(message):
    return any(part.get("id") == GAME_IN_WORDS for part in parts(message))


class Racing:
    def __init__(self, world):
        self.world = world
        self.closed = set()

    @property
    def match(self):
        return self.live.table.game.match

    def close_dms(self, member, code=50007):
        self.closed.add(member.id)
        path = f"/channels/{member.user.dm_channel.id}/messages"
        self.world.env.inject_error("POST", path, status=403, code=code, times=None)

    def own(self, member):
        """The message that the member plays on."""
        if member.id in self.closed:
            messages = self.world.private(member)
        else:
            messages = [m for m in member.user.dm_channel.history() if not m.flags.ephemeral]
        return [m for m in messages if m.attachments or in_words(m) or not m.flags.ephemeral][-1]

    def reads(self, member):
        return text(self.own(member))

    def sees(self, member):
        (attachment,) = self.own(member).attachments
        return self.world.backend.cdn.get(attachment.url)

    def hands(self, member):
        return member if member.id in self.closed else member.user

    async def press(self, member, verb):
        return await self.world.press(self.hands(member), verb, on=self.own(member))

    async def lobby(self, players=2, size=6, **options):
        world = self.world
        await world.alice.slash(world.channel, "mazeracers play", size=size, **options)
        self.live = world.live
        for member in world.members[1:players]:
            await world.press(member, "join")
        await world.wait()

    async def set(self, setting, *values):
        world = self.world
        panel = (await world.press(world.alice, "options")).response
        await world.pick(world.alice, f"set:{setting}", *values, on=panel)
        await world.wait()

    async def start(self):
        await self.world.press(self.world.alice, "start")
        await self.world.wait()
        for member in self.world.members:
            if member.id in self.closed:
                await self.world.press(member, "open")

    async def agree(self):
        """Top left to bottom right, and the count of three."""
        world = self.world
        await world.pick(world.alice, "propose:start", "north-west")
        await world.pick(world.alice, "propose:finish", "south-east")
        await world.press(world.bob, "accept")
        await world.wait(3.1)

    async def building(self, players=2, **options):
        await self.lobby(players, **options)
        await self.start()
        await self.agree()

    async def walk(self, member, route):
        for letter in route:
            await self.press(member, f"step:{WAYS[letter]}")

    async def seal(self, member):
        """Shut the start in, with the pen."""
        for verb in ("more:on", "tool:pen", "step:east", "step:south", "step:west"):
            await self.press(member, verb)

    async def build(self, first=EASY, second=FORKED):
        for member, route in zip(self.world.members, (first, second), strict=False):
            await (self.seal(member) if route is SEALED else self.walk(member, route))
            answer = await self.press(member, "ready")
            if answer.response.id != self.own(member).id:
                anyway = f"ready:{self.match.ready_from}"
                await self.world.press(self.hands(member), anyway, on=answer.response)
        await self.world.wait(3.1)

    def runner(self, side):
        holder = self.live.table.seats[self.match.runner(side)]
        return next(member for member in self.world.members if member.id == holder.id)

    def leg_presses(self, side):
        run, maze = self.match.runs[side], self.match.course(side)
        return fewest_presses(maze, run.ball, maze.finishes if run.leg is Leg.OUT else {maze.start})

    async def run_leg(self, side, pace=0.3):
        member = self.runner(side)
        for verb in self.leg_presses(side):
            await self.world.wait(pace)
            await self.press(member, verb)
        await self.let_roll(side)

    async def let_roll(self, side):
        clock = self.live.table.play_time(round(self.world.env.now().timestamp() * 1000))
        if self.match.runs and (left := self.match.runs[side].to_roll(clock)):
            await self.world.wait(left / 1000 + 0.001)

    async def race(self, winner):
        """The winner runs there and back while the loser stands still."""
        await self.run_leg(winner)
        await self.run_leg(winner)
        await self.world.wait(4)

    async def next_round(self):
        await self.world.press(self.world.alice, "next-round")
        await self.agree()

    def offers(self, member):
        return set(controls(self.own(member)))
