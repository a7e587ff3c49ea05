"""Members' journeys along the learning path."""

from dataclasses import dataclass

from bot.core.core import Core
from bot.specs.magic_maze.spec import MAGIC_MAZE
from games.magic_maze import catalogue, path
from games.magic_maze.journey import Journey
from games.magic_maze.rules import State
from games.table.state import Table


@dataclass(frozen=True)
class Company:
    """What a lobby shows of its players' journeys. Guests share their member's."""

    hosts: Journey
    suits: str | None
    """The step that suits everyone seated, if the table is at another step."""


async def journey_of(core: Core, member_id: int) -> Journey:
    return Journey.of(await core.progress.read(member_id, MAGIC_MAZE.name))


def company(core: Core, table: Table[State]) -> Company:
    won = {m.id: core.progress.last_read(m.id, MAGIC_MAZE.name) for m in table.accounts}
    step, options = path.next_step(*won.values()), table.game.options
    elsewhere = options.board in catalogue.KEYS and step != path.step_of(options)
    return Company(Journey.of(won.get(table.host, {})), step if elsewhere else None)
