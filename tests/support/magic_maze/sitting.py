"""A table that tests talk to, through nothing but `apply`."""

from games.magic_maze.options import Options
from games.magic_maze.rules import MagicMaze, State
from games.magic_maze.verbs import Begin, Move
from games.table.actions import Action, Actor, Join
from games.table.apply import apply, deadline
from games.table.seating import open_table
from tests.support.magic_maze.diagrams import presses

RULES = MagicMaze()
EPOCH = 1_700_000_000_000
PLAYERS = ANA, BEN, CAL, DEE = [Actor(id, name) for id, name in enumerate("ABCD", 1)]
OUTSIDER = Actor(8, "Outsider")
MODERATOR = Actor(9, "Moderator", moderator=True)


class Sitting:
    """Ana hosts. Times count from the table's opening, which is also when a `deal` starts."""

    def __init__(self, players=1, deal=None, luck=0, **options):
        self.options = Options(**options)
        self.table = open_table(RULES, State(self.options), ANA, language="en", at=EPOCH, luck=luck)
        self.opening, self.log = self.table, []
        for player in PLAYERS[1:players]:
            assert self.do(player, Join(), luck=luck) is None
        if deal:
            assert self.do(ANA, Begin(self.options, deal)) is None

    def do(self, by, verb, at=0, luck=0):
        """The refusal, if any."""
        self.log.append(Action(verb, EPOCH + at, by, luck))
        outcome = apply(RULES, self.table, self.log[-1])
        self.table = outcome.table
        return outcome.refusal

    def press(self, text, at=0):
        """Each press is made by whoever holds its tile."""
        for pawn, direction in presses(text):
            if refusal := self.do(self.holder(direction), Move(direction, pawn), at):
                return refusal
        return None

    def holder(self, direction):
        return PLAYERS[self.table.seats[self.tiles[direction]].id - 1]

    def where(self, pawn):
        return str(self.game.position[pawn])

    def sand(self, at):
        return self.game.glass.left(self.table.play_time(EPOCH + at))

    @property
    def tiles(self):
        return self.table.game.tiles

    @property
    def game(self):
        return self.table.game.game

    @property
    def names(self):
        return "".join(member.name if member else "-" for member in self.table.seats)

    @property
    def deadline(self):
        due = deadline(RULES, self.table)
        return due and due - EPOCH
