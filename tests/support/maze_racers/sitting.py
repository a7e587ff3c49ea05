"""A Maze Racers table that tests talk to, through nothing but `apply` and `view`."""

from dataclasses import replace

from games.grid import Direction
from games.maze_racers import text
from games.maze_racers.ball import Push
from games.maze_racers.computer.chooser import Design, choose
from games.maze_racers.editing import Paste, Step
from games.maze_racers.maze import Quadrant
from games.maze_racers.options import Options
from games.maze_racers.rules import Accept, Begin, MazeRacers, Propose, Ready, State
from games.maze_racers.run import Shown, Steer
from games.maze_racers.view import view
from games.table.actions import Action, AddComputer, Join, Timeout
from games.table.apply import apply, deadline
from games.table.computer import REACTION, computer_in
from games.table.seating import open_table
from tests.support.magic_maze.sitting import ANA, BEN, EPOCH, PLAYERS

RULES = MazeRacers()
NW, NE, SW, SE = Quadrant
WAYS = {direction[0]: direction for direction in Direction}
SECOND, MINUTE = 1_000, 60_000

# On an empty board, two tilts reach the far corner and two come back.
OUT, BACK = "ES", "WN"
HOOK = text.read("""
    +-+-+-+-+-+-+
    |S          |
    + +-+-+-+-+ +
    | |         |
    + + + + + + +
    | |         |
    + + + + + + +
    |           |
    + + + + + + +
    |           |
    + + + + + + +
    |          F|
    +-+-+-+-+-+-+
""").maze
SEALED = text.read("""
    +-+-+-+-+-+-+
    |S  |       |
    +-+-+ + + + +
    |           |
    + + + + + + +
    |           |
    + + + + + + +
    |           |
    + + + + + + +
    |           |
    + + + + + +-+
    |         |F|
    +-+-+-+-+-+-+
""").maze


class Sitting:
    """Ana and Cal are side 0, Ben and Dee side 1. Time passes only by `wait`."""

    def __init__(self, players=2, luck=0, begin=True, computers=0, **options):
        self.options = Options(**{"size": 6, "paste": True} | options)
        self.now, self.luck = EPOCH, luck
        self.table = open_table(RULES, State(self.options), ANA, language="en", at=EPOCH, luck=0)
        for player in PLAYERS[1:players]:
            self.must(player, Join())
        self.must(ANA, *[AddComputer()] * computers)
        if begin:
            self.must(ANA, Begin())

    def do(self, by, verb, ago=0):
        """The refusal, if any."""
        outcome = apply(RULES, self.table, Action(verb, self.now - ago, by, self.luck))
        self.table = outcome.table
        return outcome.refusal

    def must(self, by, *verbs):
        for verb in verbs:
            assert self.do(by, verb) is None, verb
        return self

    def refusal(self, by, verb):
        """Why the press was refused, having made sure that it changed nothing."""
        before = self.table
        refusal = self.do(by, verb)
        assert self.table == before
        return refusal

    def wait(self, milliseconds):
        self.now += milliseconds
        return self.must(None, Timeout())

    def let_computers(self, limit, until=lambda: False):
        """Give every computer its looks, as the host does, for this long at most."""
        end = self.now + limit
        while self.now < end and not until():
            waits = [end - self.now]
            if (due := deadline(RULES, self.table)) is not None:
                waits.append(due - self.now)
            for seat in self.table.computers if self.table.running else ():
                choice = choose(self.match, seat, self.table.play_time(self.now))
                choice = choice() if isinstance(choice, Design) else choice
                if choice.verb:
                    self.must(computer_in(seat), choice.verb)
                if choice.verb or choice.wait:
                    waits.append(choice.wait or REACTION)
            self.wait(max(1, min(waits)))
        return self

    def agree(self, quadrants=(NW, SE)):
        return self.must(ANA, Propose(quadrants)).must(BEN, Accept())

    def build(self, quadrants=(NW, SE)):
        return self.agree(quadrants).wait(3 * SECOND)

    def swap(self, anas=None, bens=None):
        self.build()
        for player, maze in ((ANA, anas), (BEN, bens)):
            self.must(player, *([Paste(maze)] if maze else []), Ready(anyway=True))
        return self

    def race(self, anas=None, bens=None):
        """Up to the moment when both clocks start."""
        self.swap(anas, bens).wait(3 * SECOND)
        return self.show(*(PLAYERS[seat] for seat in self.seen().runners))

    def show(self, *players):
        return self.must(None, *(Shown(PLAYERS.index(p), self.match.round) for p in players))

    def walk(self, by, ways):
        return self.must(by, *(Step(WAYS[way]) for way in ways))

    def steer(self, by, ways):
        """A capital is a tilt, and a small letter a roll."""
        return self.must(by, *map(steer, ways))

    def win(self, player):
        """A whole round on empty boards."""
        return self.race().wait(SECOND).steer(player, OUT + BACK).wait(2 * SECOND)

    def seen(self, by=None):
        return view(self.table, self.now, by and PLAYERS.index(by)).game

    def tray(self, by):
        return self.seen(by).scene.panels[0].tray

    def walls_seen(self, by=None):
        scene = self.seen(by).scene
        panels = [panel for panel in (*scene.panels, scene.rival) if panel and panel.tray]
        return frozenset().union(*(panel.tray.walls for panel in panels))

    def maze(self, side=0):
        return self.match.drafts[side].maze

    @property
    def match(self):
        return self.table.game.match

    @property
    def phase(self):
        return self.match.phase

    @property
    def result(self):
        return self.match.result


class Instant(Sitting):
    """Its balls roll in no time, as in matches stored without one, so a test sets each time."""

    def __init__(self, *players, **options):
        super().__init__(*players, **options)
        if self.match:
            self.stop_rolling()

    def stop_rolling(self):
        state = replace(self.table.game, match=replace(self.match, rolling=0))
        self.table = replace(self.table, game=state)


def steer(way):
    return Steer(Push.TILT if way.isupper() else Push.ROLL, WAYS[way.lower()])


def walls(drawing):
    return text.read(drawing).maze.walls
