"""A game in progress at which a test plays the people and watches the computers."""

from dataclasses import replace

from games.grid import Direction
from games.magic_maze.computer import hints, teammate
from games.magic_maze.rules import MagicMaze, State
from games.magic_maze.verbs import Move
from games.table.computer import REACTION
from games.table.rules import Turn
from tests.support.magic_maze.diagrams import presses

RULES = MagicMaze()


class Team:
    """`seats` holds the seat of north, south, west and east. Seat 0 is the only person."""

    def __init__(self, game, seats=(0, 0, 1, 1), at=0):
        self.state = State(game.options, dict(zip(Direction, seats, strict=True)), game=game)
        self.seated = tuple(sorted({0, *seats}))
        self.computers = self.seated[1:]
        self.clock, self.times = at, []
        self.state = replace(self.state, moved_at=at)

    def do(self, verb, seat=0):
        self.state = RULES.catch_up(self.state, self.clock)
        turn = Turn((seat,), self.seated, self.clock, self.clock + 1, 0, self.computers)
        self.state = RULES.apply(self.state, verb, turn)
        return self

    def press(self, text, pace=500):
        """Each press is made by whoever holds its tile, too soon for a computer to cut in."""
        for pawn, direction in presses(text):
            self.clock += pace
            self.do(Move(direction, pawn), self.state.tiles[direction])
        return self

    def watch(self, seconds, luck=350):
        """What the computers press in this time, as `presses` would read it. `times` says when."""
        end, made, self.times = self.clock + int(seconds * 1000), [], []
        start, looks = self.clock, dict.fromkeys(self.computers, self.clock + REACTION)
        while looks and not self.game.result and min(looks.values()) <= end:
            seat = min(looks, key=looks.get)
            self.clock = looks.pop(seat)
            self.state = RULES.catch_up(self.state, self.clock)
            choice = teammate.choose(self.state, seat, self.computers, self.clock, luck)
            if choice.verb:
                self.do(choice.verb, seat)
                made.append((choice.verb.pawn, choice.verb.direction))
                self.times.append(self.clock - start)
                looks = dict.fromkeys(self.computers, self.clock + REACTION)
            if choice.wait is not None:
                assert choice.wait > 0
                looks[seat] = self.clock + choice.wait
        self.clock = end
        return made

    def hint(self):
        self.state = RULES.catch_up(self.state, self.clock)
        return hints.next_move(self.state, self.clock, self.computers)

    @property
    def game(self):
        return self.state.game

    @property
    def sand(self):
        return self.game.glass.left(self.clock)
