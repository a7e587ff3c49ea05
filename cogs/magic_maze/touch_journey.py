"""The map on the touch page, and playing a board from any room."""

from dataclasses import replace

from msgspec import Struct

from bot.core.commands import carry_out
from bot.core.declined import Declined
from bot.core.opening import Opening
from bot.specs.magic_maze import commands, workshop
from bot.specs.magic_maze.journeys import journey_of
from bot.specs.magic_maze.spec import MAGIC_MAZE
from bot.web.play.rooms import Answer, Room, Stay
from bot.web.play.screen import Button, Screen, Value, lines_of
from cogs.magic_maze import wording
from games.grid import Cell
from games.magic_maze import path
from games.magic_maze.board import Board
from games.magic_maze.journey import PLACES, SIDE
from games.magic_maze.options import Options
from games.magic_maze.rules import State
from games.magic_maze.verbs import Begin, Configure
from games.table.actions import Actor
from render.magic_maze.journey import MARGIN
from render.touch import boards


class Map(Struct, tag="map", tag_field="kind", kw_only=True):
    width: int = SIDE
    height: int = SIDE
    margin: float = MARGIN
    picture: str
    stops: list[tuple[str, str, Cell]]
    """Each step, with its name and its place."""
    complete: bool


class JourneyRoom(Room):
    icon = "atlas"

    async def answer(self, stay: Stay, values: list[Value]) -> Answer:
        steps, words = (*path.STEPS, path.BEYOND), stay.words
        if values:
            options = path.at_step(steps[steps.index(values[0])])
            return await play(
                stay, options, await workshop.board(stay.core, stay.caller.actor.id, options)
            )
        journey = await journey_of(stay.core, stay.key.member_id)
        here = wording.step_title(words, journey.here)
        return Screen(
            title=words("journey-title"),
            status=lines_of(wording.progress(words, journey)),
            buttons=[Button("room", here, ["journey", journey.here], "play", main=True)],
            board=Map(
                picture=stay.gallery.name(boards.journey, journey),
                stops=[(s, wording.starred(words, s, journey), PLACES[s]) for s in steps],
                complete=journey.complete,
            ),
        )


async def play(
    stay: Stay, options: Options, board: Board | None, *, at_once: bool = False
) -> Opening[State] | None:
    """In the member's lobby, or else at a new table. A guest only puts the board out."""
    core, session, caller, member = stay.core, stay.session, stay.caller, stay.key.member_id
    if session and commands.takes_another_board(session, member):
        host = replace(caller, actor=Actor(member)) if stay.key.for_guest else caller
        await carry_out(core, session, host, Configure(options, board))
        if at_once and not stay.key.for_guest:
            await commands.Start().run(core, session, caller)
        return None
    if stay.key.for_guest:
        raise Declined("touch-guest-needs-lobby")
    state, after = State(options, brought=board), None
    if session and session.spec is MAGIC_MAZE and session.table.ending and not session.private:
        after = session.table
    # A tutorial has nothing to choose in a lobby.
    at_once = at_once or state.board.goal is not None
    begin = Begin(options, await workshop.deal(core, member, state)) if at_once else None
    return Opening(MAGIC_MAZE, state, after=after, begin=begin)
