"""The real process on a real PostgreSQL: a silent game outlives a crash of each."""

import asyncio

from games.magic_maze import solver
from tests.support.wire.cluster import PASSWORD
from tests.support.wire.party import Party, answer_to, until
from tests.support.wire.process import Bot
from tests.support.wire.server import Wire


async def test_a_silent_game_outlives_a_database_crash_and_a_kill(cluster, tmp_path):
    async with Wire() as wire:
        guild = wire.discord.add_guild(1)
        channel, room = guild.channels[0], guild.channels[-1]
        with cluster.database() as url:
            party = Party(bot := Bot(wire, tmp_path, DATABASE_URL=url), channel, "magicmaze", 2)
            guild.rooms = dict.fromkeys(party.members, room.id)

            def muted():
                return guild.muted == set(channel.overwrites) == set(party.members)

            def free():
                return not guild.muted and not channel.overwrites

            def next_move():
                if party.table.game.game.potion:
                    return party.members[0], "pour"
                pawn, direction = solver.solve(party.table.game.game).moves[0]
                return party.holders()[direction], f"move:{pawn}:{direction}"

            async def play(done):
                async with asyncio.timeout(180):
                    while not done():
                        if (table := party.table).running:
                            await answer_to(party.press(*next_move()))
                        elif not table.ticking:
                            await answer_to(party.press(party.members[0], "resume"))
                        await asyncio.sleep(0.3)

            async def fall_silent():
                await play(lambda: party.table.running and not party.table.game.game.may_talk)
                await until(muted)

            async with bot:
                await party.start(board="A", cards=3, talk="no-planning", glass="refill")
                await fall_silent()
                before, move = party.table.game.game.moves, next_move()

                await asyncio.to_thread(cluster.stop, "immediate")
                try:
                    party.press(*move)
                    await until(free)
                    # After a briefer outage, the game would run on and mute them again.
                    await until(lambda: "the game is held" in str(party.board().body))
                finally:
                    await asyncio.to_thread(cluster.start)

                await until(lambda: bot.query("SELECT * FROM mutes") == [])
                assert party.table.game.game.moves == before
                await play(lambda: party.table.game.game.moves > before)
                await fall_silent()
                before = party.table.game.game.moves

            assert muted()
            assert len(bot.query("SELECT * FROM mutes")) == 4
            async with bot:
                await until(free)
                assert party.table.paused
                assert party.table.game.game.moves == before
                await play(lambda: party.table.ending)
                await until(lambda: len(bot.query("SELECT * FROM records WHERE won")) == 2)
                assert await bot.stop(gently=True) == 0

            assert free()
            assert bot.query("SELECT * FROM mutes") == []
            assert party.history()[-1][1] == party.table
            assert " ERROR " not in bot.log
            assert PASSWORD not in bot.log
