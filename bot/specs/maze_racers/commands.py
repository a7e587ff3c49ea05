"""What a racer can ask that is more than one verb."""

from bot.core.commands import Caller, carry_out, require_lobby_host, require_seated
from bot.core.core import Core
from bot.core.declined import Declined
from bot.core.opening import Opening
from bot.core.session import Session
from bot.specs.maze_racers import courses
from games.maze_racers import rules, trial
from games.maze_racers.match_state import SIDES, Phase
from games.maze_racers.maze import Maze
from games.maze_racers.refusals import RacersRefusal
from games.maze_racers.rules import State
from games.maze_racers.trial import Trial
from games.shelf import id_of
from games.table.refusals import Refusal, Refused, require


class Start:
    async def run(self, core: Core, session: Session[State], caller: Caller) -> None:
        # Two Joins at once, at two tables, can both get through.
        for member in session.table.present:
            if core.sessions.in_match(member.id, besides=session.id):
                raise Declined("racers-busy", name=member)
        table = session.table
        online = (member.id for member in table.members if session.pages.get(member.id))
        on_pages = tuple(seat for member in online for seat in table.seats_of(member))
        await carry_out(core, session, caller, rules.Begin(on_pages))


class Export:
    """By side, the mazes that this member has built."""

    async def run(self, core: Core, session: Session[State], caller: Caller) -> dict[int, Maze]:
        table, match = session.table, session.table.game.match
        require_seated(session, caller)
        require(not table.paused, Refusal.PAUSED)
        if match is None or match.phase not in (Phase.BUILD, Phase.RESULT):
            raise Refused(RacersRefusal.NOT_NOW)
        by_turns = match.options.by_turns
        # It would still be on the screen when that is passed.
        require(not (by_turns and match.phase is Phase.BUILD), RacersRefusal.NOT_NOW)
        sides = SIDES if by_turns else (match.side_of(table.seats_of(caller.actor.id)[0]),)
        return {side: match.drafts[side].maze for side in sides}


class Rematch:
    async def run(self, core: Core, session: Session[State], caller: Caller) -> Opening[State]:
        table, state = session.table, session.table.game
        require(table.event is None, Refusal.EVENT)
        require(table.ending is not None, Refusal.STARTED)
        # Handicaps belong to the sides, so they go on only with the same company.
        same = table.seats_of(caller.actor.id)
        rematch = State(state.options, state.teams) if same else State(state.options.level())
        return Opening(session.spec, rematch, after=table)


class StartTrial:
    """It spends the ranked run of a daily maze, or of one that is on the shelf however it came."""

    async def run(self, core: Core, session: Session[Trial], caller: Caller) -> None:
        require_lobby_host(session, caller)
        state, guild_id, runner = session.table.game, session.guild_id, session.table.host
        shelved, course, first = id_of(guild_id, state.maze), state.course, False
        # A second press of Start must not count as a second try.
        async with core.dailies.starting:
            require(session.table.in_lobby, Refusal.STARTED)
            if course and course.daily:
                first = await core.shelf.show_to(runner, course.number, 0)
            elif await core.shelf.get(guild_id, shelved):
                first = await core.shelf.show_to(runner, shelved, guild_id)
            await carry_out(core, session, caller, trial.Begin(bool(course) and not first))


class RunAgain:
    async def run(self, core: Core, session: Session[Trial], caller: Caller) -> Opening[Trial]:
        state, member = session.table.game, caller.actor.id
        require(session.table.ending is not None, Refusal.STARTED)
        again = Trial(state.maze, state.fog, ends=state.ends, fresh=state.fresh)
        if state.course:
            again = await courses.ranked(core, session.guild_id, member, state.maze, state.course)
        return Opening(session.spec, again, after=session.table)
