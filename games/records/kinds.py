"""Which games are alike. A kind's key is stored and is in button ids, so its form is fixed."""

from dataclasses import dataclass, replace
from functools import lru_cache

from games.magic_maze import catalogue, daily
from games.magic_maze.game import Game
from games.magic_maze.options import CUSTOM, DAILY, ENDLESS, Difficulty, Flip, Options, Talk
from games.maze_racers.run import ROLLING

MAGIC_MAZE, RACERS, TRIAL = GAMES = ("magic-maze", "maze-racers", "maze-trial")
"""The games' stored names, which are also the keys of their totals."""
DAILIES, PAR, DUELS, TEAMS = "dailies", "par", "duels", "teams"
"""The keys of the standings that span kinds: daily streaks, the par score and the two ratings."""


@dataclass(frozen=True)
class MazeKind:
    options: Options
    """Whatever has no bearing on the game is at its default."""
    people: int

    @classmethod
    def of(cls, game: Game, people: int) -> "MazeKind":
        options, usual = game.options, Options()
        options = replace(options, controls=usual.controls)
        if game.board.goal:
            options = replace(options, cards=usual.cards)
        if not game.board.rules.sandglass:
            options = replace(options, glass=usual.glass, minutes=usual.minutes)
        if options.board not in ENDLESS:
            options = replace(options, difficulty=usual.difficulty)
        return cls(options if options.board == DAILY else replace(options, day=None), people)

    @property
    def dealt_at_random(self) -> bool:
        """Then moves mean nothing until they are set against the deal's par."""
        board = self.options.board
        return board in ENDLESS or (board in catalogue.KEYS and not catalogue.board(board).goal)

    @property
    def full_length(self) -> bool:
        """A shorter game is too easy to play perfectly."""
        return self.options.cards >= Options.cards

    @property
    def key(self) -> str:
        o = self.options
        board = (o.board, o.difficulty, o.day, o.cards, o.glass, o.minutes)
        challenges = (o.talk, int(o.pass_tiles), int(o.never_run_out), o.glasses)
        return _key("maze", *board, *challenges, self.people)


@dataclass(frozen=True)
class RaceKind:
    size: int
    advanced: bool
    fog: bool
    own: int
    rivals: int
    """With `own`, how many are on each side."""
    rolling: int = 0
    """Milliseconds a cell. Times are compared only between balls of one speed."""
    touch: bool = False

    @property
    def key(self) -> str:
        board = (self.size, int(self.advanced), int(self.fog))
        return _key("race", *board, self.own, self.rivals, *_steering(self))

    @property
    def pool(self) -> str:
        return DUELS if self.own == self.rivals == 1 else TEAMS


@dataclass(frozen=True)
class TrialKind:
    width: int
    height: int
    rolling: int = 0
    touch: bool = False

    @property
    def key(self) -> str:
        return _key("trial", self.width, self.height, *_steering(self))


@dataclass(frozen=True)
class CourseKind:
    """Runs of one daily or shelved maze."""

    number: int
    daily: bool
    rolling: int = ROLLING
    touch: bool = False

    @property
    def key(self) -> str:
        return _key("course", self.number, int(self.daily), *_steering(self))


@dataclass(frozen=True)
class PlainKind:
    """Every game of a sort that has no kinds of its own."""

    game: str

    @property
    def key(self) -> str:
        return _key("game", self.game)


Kind = MazeKind | RaceKind | TrialKind | CourseKind | PlainKind


def game_of(kind: Kind) -> str:
    if isinstance(kind, PlainKind):
        return kind.game
    return {MazeKind: MAGIC_MAZE, RaceKind: RACERS}.get(type(kind), TRIAL)


def of_day(day: int) -> list[str]:
    """The keys of one daily puzzle, for each number of people."""
    options = replace(daily.options_for(day), difficulty=Options.difficulty)
    return [MazeKind(options, people).key for people in range(1, 5)]


def of_course(number: int, *, daily: bool) -> list[str]:
    """The keys of one ranked maze: with buttons, and by touch."""
    return [CourseKind(number, daily, touch=touch).key for touch in (False, True)]


@lru_cache(maxsize=1024)
def parse(key: str) -> Kind:
    """The kind with this key, or ValueError."""
    match key.split("/"):
        case ["maze", board, level, day, cards, glass, minutes, talk, passing, never, most, people]:
            if board not in (*catalogue.KEYS, *ENDLESS, CUSTOM, DAILY):
                raise ValueError(f"{board!r} is no board")
            options = Options(
                board,
                cards=int(cards),
                glass=Flip(glass),
                minutes=int(minutes),
                talk=Talk(talk),
                pass_tiles=passing == "1",
                never_run_out=never == "1",
                glasses=int(most) if most else None,
                difficulty=Difficulty(level),
                day=int(day) if day else None,
            )
            return MazeKind(options, int(people))
        case ["race" | "trial" | "course", *_, "touch"]:
            kind = parse(key.removesuffix("/touch"))
            if isinstance(kind, RaceKind | TrialKind | CourseKind) and not kind.touch:
                return replace(kind, touch=True)
        case ["race", size, advanced, fog, own, rivals, *speed] if len(speed) < 2:
            rolling = int(speed[0]) if speed else 0
            return RaceKind(int(size), advanced == "1", fog == "1", int(own), int(rivals), rolling)
        case ["trial", width, height, *speed] if len(speed) < 2:
            return TrialKind(int(width), int(height), int(speed[0]) if speed else 0)
        case ["course", number, of_a_day, rolling]:
            return CourseKind(int(number), of_a_day == "1", int(rolling))
        case ["game", name]:
            return PlainKind(name)
    raise ValueError(f"{key!r} is no kind of game")


def _steering(kind: RaceKind | TrialKind | CourseKind) -> list[object]:
    return list(filter(None, [kind.rolling, kind.touch and "touch"]))


def _key(*parts: object) -> str:
    return "/".join("" if part is None else str(part) for part in parts)
