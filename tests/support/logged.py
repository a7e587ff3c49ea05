"""Tables that keep a log as the bot does, and are judged from it as the recorder does."""

from bot.services.records.reading import abridged
from bot.store.codec import Codec
from games.magic_maze import catalogue, dealing, rules, solver, verbs
from games.magic_maze.options import Options
from games.maze_racers import rules as racers
from games.records import results
from games.table import actions
from games.table.actions import Action
from tests.support.magic_maze import sitting as maze
from tests.support.maze_racers import sitting as racing
from tests.support.maze_racers.sitting import BACK, OUT, SECOND


class Logged:
    entries = ()

    def do(self, by, verb, *more, **keywords):
        before = self.table
        self.entries = self.entries or [self.codec.write_entry(None, None, before)]
        refusal = super().do(by, verb, *more, **keywords)
        if self.table is not before:
            self.entries.append(self.codec.write_entry(self.action(by, verb), before, self.table))
        return refusal

    @property
    def outcome(self):
        result = self.judge(list(self.codec.read_log(abridged(self.entries))))
        assert result == self.judge(list(self.codec.read_log(self.entries)))
        return result

    @property
    def marks(self):
        return {share.member.name: share.marks for share in self.outcome.shares}

    @property
    def fates(self):
        shares = self.outcome.shares if self.outcome else ()
        return {
            s.member.name: "won" if s.won else "forfeit" if s.forfeit else "lost" for s in shares
        }


class Match(Logged, racing.Instant):
    codec, judge = Codec(racers.State, racers.VERBS), staticmethod(results.of_racers)

    def action(self, by, verb):
        return Action(verb, self.now, by)

    def runner(self, side):
        return maze.PLAYERS[self.table.seats[self.match.runner(side)].id - 1]

    def round_to(self, player, seconds=1):
        """Everyone sets off, and only this player's side gets home."""
        self.race().wait(seconds * SECOND)
        winners = self.match.side_of(self.table.seats_of(player.id)[0])
        self.steer(self.runner(1 - winners), "E")
        self.steer(self.runner(winners), OUT).steer(self.runner(winners), BACK).wait(2 * SECOND)
        return self if self.table.ending else self.must(player, racers.NextRound())


class Game(Logged, maze.Sitting):
    codec, judge = Codec(rules.State, verbs.VERBS), staticmethod(results.of_magic_maze)

    def __init__(self, players=1, board="tutorial-1", **options):
        deal = dealing.deal_with_par(catalogue.board(board), Options(board, **options), 0)
        super().__init__(players, deal, board=board, **options)

    def action(self, by, verb):
        return self.log[-1]

    def win(self, at=12_345):
        self.play(at=at)
        self.do(None, actions.Timeout(), at + rules.POUR_WITHIN)
        return self.outcome

    def play(self, most=None, at=0):
        """The solver's moves. A negative number stops short of the last ones."""
        for pawn, direction in solver.solve(self.game).moves[:most]:
            seat = self.table.seats[self.tiles[direction]]
            assert self.do(actions.Actor(seat.id), verbs.Move(direction, pawn), at) is None
        return self
