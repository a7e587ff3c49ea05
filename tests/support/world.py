"""A server in simcord with the real bot in it, and the words that tests say things in."""

import asyncio
import contextlib
from unittest.mock import patch

import discord
import simcord
from simcord.components import walk_components
from simcord.results import to_discord_message

from bot.client import MazeBot
from bot.core import watchdog
from games.grid import Direction
from games.magic_maze import solver
from games.magic_maze.verbs import Move
from games.table.actions import Actor
from tests.support.once import once
from tests.support.standin import StandIn

NAMES = ("Alice", "Bob", "Carol", "Dave", "Erin")
_LAST_SECONDS = 16
_LAID_OUT = discord.MessageFlags.components_v2.flag


def parts(message):
    components = [c if isinstance(c, dict) else c.to_dict() for c in message.components]
    return list(walk_components(components))


def text(message):
    shown = [message.content, *(part["content"] for part in parts(message) if part["type"] == 10)]
    return "\n".join(filter(None, shown)).replace("\u00a0", " ")


def controls(message):
    """Buttons and selects by their id, less the table's."""
    return {p["custom_id"].partition(":")[2]: p for p in parts(message) if "custom_id" in p}


def alt_text(message):
    return next(p["items"][0]["description"] for p in parts(message) if p["type"] == 12)


def said(result):
    """What a member was told in private, in the interaction's own response."""
    assert result.ephemeral
    assert not result.deferred
    return text(result.response)


def registered(world):
    """The slash commands as Discord was sent them, by name."""
    made = world.env.http_requests
    (request,) = (r for r in made if r.method == "PUT" and r.path.endswith("/commands"))
    return {command["name"]: command for command in request.json}


class World:
    def __init__(self, env: StandIn, database, strict=None):
        self.env = env
        self.strict = strict
        self.database = database
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.members = [self.member(name) for name in NAMES]
        self.alice, self.bob, self.carol, self.dave, self.erin = self.members
        self.mod = self.member("Mod", manage_messages=True)

    @property
    def bot(self):
        return self.env.bot

    @property
    def backend(self):
        return self.env.backend

    @property
    def live(self):
        """The channel's table, or else the newest private one."""
        private = (each for each in list(self.bot.tables)[::-1] if each.session.private)
        return self.bot.tables.in_channel(self.channel.id) or next(private, None)

    @property
    def game(self):
        return self.live.table.game.game

    @property
    def board(self):
        """The newest public message of a table."""
        return to_discord_message(self.env, self._public()[-1])

    def boards(self):
        return [to_discord_message(self.env, each) for each in self._public()]

    def _public(self):
        stored = self.backend.messages.get(self.channel.id, {})
        return [m for _, m in sorted(stored.items()) if m.flags & _LAID_OUT and m.visible_to(None)]

    def private(self, member):
        return [m for m in self.channel.history(viewer=member) if m.flags.ephemeral]

    def own(self, member):
        """Their newest private view of a game."""
        return [m for m in self.private(member) if any(p["type"] == 12 for p in parts(m))][-1]

    def seen_by(self, member):
        """The message that they would press on."""
        live = self.live
        own = live and live.session.private and live.personal.get(member.id)
        return self.own(member) if own and own.private.message_id else self.board

    def picture(self):
        (attachment,) = self.board.attachments
        return self.backend.cdn.get(attachment.url)

    def frame(self):
        """What the bot would show now."""
        with self.env.as_bot():
            return self.live.frame()

    def member(self, name, **permissions):
        granted = discord.Permissions(**permissions)
        roles = [self.guild.create_role(name, permissions=granted)] if permissions else []
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    def holder(self, direction):
        table = self.live.table
        seat = table.seats[table.game.tiles[Direction(direction)]]
        return next(member for member in self.members if member.id == seat.id)

    @contextlib.contextmanager
    def requests(self):
        """The requests made inside the block."""
        made, start = [], len(self.env.http_requests)
        yield made
        made.extend(self.env.http_requests[start:])

    async def permit(self, **permissions):
        """Change what the bot may do, everywhere."""
        guild = self.backend.get_guild(self.guild.id)
        for role in guild.roles.values():
            if role.managed or (role.id == guild.id and not any(permissions.values())):
                changed = discord.Permissions(role.permissions)
                changed.update(**permissions)
                self.backend.edit_role(guild.id, role.id, {"permissions": changed.value})
        await self.env.settle()

    async def wait(self, seconds=1.5):
        """By default, long enough for an edit through the channel."""
        if seconds > 3 * _LAST_SECONDS:
            # Until near the end, spare the bot a write for every second of a running game.
            with patch.object(watchdog, "_BEAT_MS", 1000 * _LAST_SECONDS // 2):
                await self.env.advance_time(seconds - _LAST_SECONDS)
            seconds = _LAST_SECONDS
        await self.env.advance_time(seconds)

    async def steps_won(self, member):
        return set(await self.bot.core.progress.read(member.id, "magic-maze"))

    async def thread(self):
        with self.env.as_bot():
            parent = self.bot.get_channel(self.channel.id)
            await parent.create_thread(name="side", type=discord.ChannelType.public_thread)
        await self.env.settle()
        return self.channel.threads[-1]

    async def send(self, member, verb, on=None):
        """A press whose answer may be yet to come."""
        message = on or self.seen_by(member)
        return await member.click(message, custom_id=controls(message)[verb]["custom_id"])

    async def press(self, member, verb, on=None):
        result = await self.send(member, verb, on)
        assert result.acknowledged
        return result

    async def pick(self, member, verb, *values, on=None):
        message = on or self.seen_by(member)
        result = await member.select(
            message, values, custom_id=controls(message)[verb]["custom_id"]
        )
        assert result.acknowledged
        return result

    async def menu(self, member):
        return (await self.press(member, "menu")).response

    async def from_menu(self, member, verb):
        result = await self.press(member, verb, on=await self.menu(member))
        if verb in ("leave", "stop"):
            result = await self.confirm(member, result)
        await self.wait()
        return result

    async def confirm(self, member, result):
        """Go ahead, if a press was answered with a question."""
        try:
            asked = [verb for verb in controls(result.response) if verb.endswith(":sure")]
        except (AttributeError, simcord.BackendError):
            return result
        return await self.press(member, asked[0], on=result.response) if asked else result

    async def stop(self, member):
        await self.confirm(member, await member.slash(self.channel, "maze stop"))

    async def lobby(self, players=1, **options):
        await self.members[0].slash(self.channel, "magicmaze play", **options)
        for member in self.members[1:players]:
            await self.press(member, "join")

    async def start(self, players=1, **options):
        await self.lobby(players, **options)
        await self.press(self.members[0], "start")

    async def move(self, pawn, direction):
        """Whoever holds the direction moves the pawn, with the controls that the table has."""
        member, state = self.holder(direction), self.live.table.game
        if self.live.session.private:
            if f"move:{pawn}:{direction}" in controls(self.own(member)):
                return await self.press(member, f"move:{pawn}:{direction}")
            await self.press(member, f"pick:{pawn}")
            return await self.press(member, f"step:{direction}")
        if state.options.controls == "reactions":
            index = state.choosable.index(pawn) + len(Direction)
            if state.chosen(state.tiles[direction]) != pawn:
                await self.toggle(member, index)
            return await self.toggle(member, list(Direction).index(direction))
        if pawn not in state.choosable:
            return await self.press(member, f"move:{pawn}:{direction}")
        if state.chosen(state.tiles[direction]) != pawn:
            await self.pick(member, "choose", pawn.value)
        return await self.press(member, f"move:creature:{direction}")

    async def toggle(self, member, index):
        board = self.board
        reaction = self.backend.get_message(self.channel.id, board.id).reactions[index]
        await member.set_reaction(board, reaction.emoji, reacted=member.id not in reaction.user_ids)

    async def _move_in_the_core(self, pawn, direction):
        by = Actor(self.holder(direction).id, "")
        with self.env.as_bot():
            acting = asyncio.create_task(self.live.act(Move(direction, pawn), by))
        assert await acting is None

    async def win(self):
        """For a test that only needs a won game. Just the first and last moves are presses."""
        await self.play(between=self._move_in_the_core)

    async def play(self, until=lambda: False, between=None):
        """Press the solver's moves until the game is over, or something else has happened."""
        live, moves = self.live, once(solver.solve, self.game).moves
        for number, (pawn, direction) in enumerate(moves, 1):
            if self.game.glass:
                # A flip leaves only the sand that has run, so some has to.
                await self.wait(0.2)
            await (between if between and 1 < number < len(moves) else self.move)(pawn, direction)
            if live.table.game.game.potion and not until():
                await self.pour()
            if live.table.ending or until():
                return
        raise AssertionError("the solver's moves did not end the game")

    async def pour(self):
        member = next(each for each in self.members if self.live.table.seats_of(each.id))
        await self.wait(0 if "pour" in controls(self.seen_by(member)) else 1.5)
        await self.press(member, "pour")

    def panel(self, member):
        """Their newest private message."""
        return self.private(member)[-1]

    async def push(self, member, label, on=None):
        """By a button's label, on their newest private message."""
        message = on or self.panel(member)
        (found,) = (p for p in parts(message) if p["type"] == 2 and label in p.get("label", ""))
        return await member.click(message, custom_id=found["custom_id"])

    async def daily(self, host, *friends):
        await host.slash(self.channel, "magicmaze daily")
        if friends:
            await self.press(host, "unlock")
            await self.wait()
        for friend in friends:
            await self.press(friend, "join", on=self.board)

    async def crash(self, downtime=0):
        await self.env.crash(MazeBot(self.database), downtime=downtime)

    async def terminate(self, downtime=0):
        """Stop as on SIGTERM, then start again."""
        await self.close()
        await self.crash(downtime)

    async def close(self):
        with self.env.as_bot():
            closing = self.bot.loop.create_task(self.bot.close())
        await self.env.settle()
        while not closing.done():
            await self.wait(0.25)
        closing.result()
