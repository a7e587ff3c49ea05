"""Talking, voice and overwrites in a test world."""

import simcord
from simcord.backend.models import Overwrite

from games.magic_maze.board import TIME_SPACES
from games.magic_maze.moves import legal_moves


class Quiet:
    def __init__(self, world, monkeypatch):
        self.world = world
        self.room = world.guild.create_voice_channel("Lounge")
        backend = world.backend
        prepare, edit = backend.prepare_voice_state, backend.edit_member

        def keeping_the_mute(guild_id, user_id, channel_id, **flags):
            # Discord keeps a server mute across a rejoin, and simcord does not.
            flags.setdefault("mute", backend.get_member(guild_id, user_id).mute)
            return prepare(guild_id, user_id, channel_id, **flags)

        def only_in_voice(guild_id, user_id, changes, **options):
            if "mute" in changes and user_id not in backend.get_guild(guild_id).voice_states:
                raise simcord.BackendError(400, 40032, "Target user is not connected to voice.")
            return edit(guild_id, user_id, changes, **options)

        monkeypatch.setattr(backend, "prepare_voice_state", keeping_the_mute)
        monkeypatch.setattr(backend, "edit_member", only_in_voice)
        # Nor does Discord's role hierarchy apply to voice mutes.
        monkeypatch.setattr(backend, "require_hierarchy", lambda *_: None)

    async def start(self, players=2, *, voice=True, talk="silence", board="A", **options):
        for member in self.world.members[:players] if voice else ():
            await member.join_voice(self.room)
        await self.world.start(players, talk=talk, board=board, **options)

    async def silent(self, *arguments, **options):
        await self.start(*arguments, **options)
        await self.close_window()
        assert not self.world.game.may_talk

    async def close_window(self):
        await self.world.wait(3)
        await self.idle_move()
        await self.world.wait()

    async def idle_move(self):
        """A move that finishes no mission and flips no glass."""
        game = self.world.game

        def idle(move):
            after = {**game.position, move.pawn: move.end}
            done = any(game.board.satisfies(mission, after) for mission in game.deck[0])
            return not done and game.board.mark(move.end) not in TIME_SPACES

        move = next(filter(idle, legal_moves(game.board, game.position)))
        await self.world.move(move.pawn, move.direction)

    async def can_write(self, member):
        try:
            await member.send(self.world.channel, "psst")
        except simcord.BackendError as error:
            if error.status != 403:
                raise
            return False
        return True

    def muted(self, member):
        return self.world.backend.get_member(self.world.guild.id, member.id).mute

    def overwrites(self):
        channel = self.world.backend.get_channel(self.world.channel.id)
        return {each.target_id: (each.allow, each.deny) for each in channel.overwrites}

    async def set_overwrite(self, member, allow, deny):
        self.world.backend.set_overwrite(
            self.world.channel.id, Overwrite(member.id, 1, allow, deny)
        )
        await self.world.env.settle()

    async def set_muted(self, member, muted):
        self.world.backend.edit_member(self.world.guild.id, member.id, {"mute": muted})
        await self.world.env.settle()

    def everyone_is_free(self):
        return not self.overwrites() and not any(map(self.muted, self.world.members))

    def chat(self):
        return [
            m.content for m in self.world.channel.history() if m.content and not m.flags.ephemeral
        ]
