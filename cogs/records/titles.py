"""Kinds of game, times and ranks in words."""

from bot.words import Words, plain
from cogs.magic_maze import wording as magic_maze
from cogs.maze_racers import wording as racers
from cogs.records.pages import TODAY
from games.magic_maze import catalogue, path
from games.magic_maze.options import ENDLESS, Options
from games.maze_racers.trial import Course
from games.records import kinds
from games.records.kinds import (
    DAILIES,
    DUELS,
    PAR,
    TEAMS,
    CourseKind,
    MazeKind,
    RaceKind,
    TrialKind,
)

EMBLEMS = {kinds.MAGIC_MAZE: "🐸", kinds.RACERS: "🏁", kinds.TRIAL: "⏱️"}
ANY_GAME = "🎲"
SPANNING = {TODAY: "🧩", PAR: "⭐", DUELS: "⚔️", TEAMS: "🤝", DAILIES: "📅"}
"""The main leaderboards, which are not of one kind of game."""
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def emblem(key: str) -> str:
    if key in SPANNING:
        return SPANNING[key]
    game = kinds.game_of(kinds.parse(key))
    return EMBLEMS.get(kinds.RACERS if game == kinds.TRIAL else game, ANY_GAME)


def title(words: Words, key: str) -> str:
    if key in SPANNING:
        return words(f"stats-{key}")
    match kinds.parse(key):
        case MazeKind(options):
            name = magic_maze.title(words, options.board)
            if options.day is not None:
                return f"{name} · {magic_maze.date(words, options.day)}"
            if options.board in ENDLESS:
                return f"{name} · {words(f'difficulty-{options.difficulty}')}"
            return name
        case RaceKind(size, touch=touch):
            return words("stats-race", size=size) + f" · {words('stats-by-touch')}" * touch
        case TrialKind(width, height, touch=touch):
            name = words("stats-trial", width=width, height=height)
            return name + f" · {words('stats-by-touch')}" * touch
        case CourseKind(number, daily, touch=touch):
            name = course_title(words, Course(number, daily))
            return name + f" · {words('stats-by-touch')}" * touch
        case kinds.PlainKind(game):
            return words(f"game-{game}" if words.knows(f"game-{game}") else "stats-any-game")


def course_title(words: Words, course: Course) -> str:
    if course.daily:
        return f"{words('title-daily-maze')} · {magic_maze.date(words, course.number)}"
    return " · ".join(filter(None, [words("title-shelved-maze"), plain(course.name)]))


def details(words: Words, key: str) -> str:
    """What tells this kind from others with its title, the most telling first."""
    if key in SPANNING:
        return words(f"stats-{key}-about")
    match kinds.parse(key):
        case MazeKind(options, people):
            parts = [words("stats-people", count=people), *_set_up(words, options)]
        case RaceKind() as race:
            parts = [words("stats-sides", own=race.own, rivals=race.rivals)]
            parts += [words(f"racers-{v}") for v in ("advanced", "fog") if getattr(race, v)]
            parts += [] if race.rolling else [words("stats-no-rolling")]
        case TrialKind(rolling=rolling) | CourseKind(rolling=rolling):
            parts = [words("stats-people", count=1)]
            parts += [] if rolling else [words("stats-no-rolling")]
        case kinds.PlainKind():
            parts = [words("stats-any-game")]
    return " · ".join(parts)


def time(words: Words, tenths: int) -> str:
    minutes, rest = divmod(tenths, 600)
    if not minutes:
        return racers.time(words, tenths)
    return words("stats-minutes", minutes=minutes, seconds=f"{rest // 10:02}", tenth=rest % 10)


def rank(words: Words, number: int) -> str:
    # Discord would take "4." for a list, and renumber ties.
    return _MEDALS.get(number) or words("stats-rank", rank=number)


def _set_up(words: Words, options: Options) -> list[str]:
    parts = []
    if numbers := path.challenges(options):
        listed = ", ".join(map(str, numbers))
        parts.append(words("stats-challenges", count=len(numbers), numbers=listed))
    if options.glasses:
        parts.append(words("stats-glasses", count=options.glasses))
    board = catalogue.board(options.board) if options.board in catalogue.KEYS else None
    if not (board and board.goal):
        parts.append(words("stats-cards", count=options.cards))
    rules = board.rules if board else ENDLESS.get(options.board)
    if rules and rules.sandglass:
        parts.append(words(f"stats-{options.glass}", minutes=options.minutes))
    return parts
