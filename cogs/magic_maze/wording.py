"""The game's things in words: boards, missions, options, and the picture's alt text."""

import datetime
from functools import lru_cache

from babel.dates import format_date

from bot.words import Words, minutes_seconds, plain
from games.grid import Cell
from games.magic_maze import catalogue, path
from games.magic_maze.board import INGREDIENTS, Board
from games.magic_maze.journey import Journey
from games.magic_maze.missions import Mission
from games.magic_maze.options import CUSTOM, DAILY, ENDLESS, Controls, Options
from games.magic_maze.scene import Prize, Scene


def title(words: Words, key: str) -> str:
    if key in ENDLESS:
        return words("title-endless", letter=ENDLESS[key].value)
    if key in (CUSTOM, DAILY):
        return words(f"title-{key}")
    kind, _, number = key.partition("-")
    name = words(f"board-{key}")
    if number:
        return words("title-tutorial", number=number, name=name)
    return words("title-board", letter=kind, name=name)


def full_title(words: Words, options: Options, board: Board) -> str:
    """With what tells this board from others of its kind."""
    parts = [title(words, options.board)]
    if options.board == CUSTOM:
        parts.append(plain(board.name))
    elif options.day is not None:
        parts.append(date(words, options.day))
    elif options.board in ENDLESS:
        parts.append(words(f"difficulty-{options.difficulty}"))
    return " · ".join(filter(None, parts))


def date(words: Words, day: int) -> str:
    when = datetime.date(1970, 1, 1) + datetime.timedelta(days=day)
    return format_date(when, "medium", locale=words.locale)


def stars(earned: int) -> str:
    return "⭐" * earned


def mission(words: Words, wanted: Mission) -> str:
    hero, ingredient = words(f"the-{wanted.hero}"), words(f"the-{wanted.ingredient}")
    if wanted.partner:
        return words("mission-meet", hero=hero, partner=words(f"the-{wanted.partner}"))
    return words("mission-collect", hero=hero, ingredient=ingredient)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def verdict(words: Words, scene: Scene) -> str:
    if scene.outcome is Prize.INGREDIENTS and not scene.gathered:
        return words("result-flips")
    found = words.listed(words(f"the-{each}") for each in dict.fromkeys(scene.gathered))
    return words(f"result-{scene.outcome}", ingredients=found)


def challenge(words: Words, options: Options, number: int) -> str:
    name = words(f"challenge-{number}", glasses=options.glasses or 0)
    return f"**{name}** — {words(f'challenge-{number}-about')}"


def summary(words: Words, options: Options, board: Board | None = None) -> str:
    """The options that are not challenges, on one line."""
    board = board or catalogue.board(options.board)
    parts = [] if board.goal else [words("option-cards", count=options.cards)]
    if board.rules.sandglass:
        parts += [words("option-minutes", count=options.minutes), words(f"option-{options.glass}")]
    return " · ".join([*parts, words(f"option-{options.controls}")])


def running_out(options: Options, board: Board | None = None) -> str:
    """Which rule is in force when the sand runs out (K24, K36, K43, K44)."""
    if board and board.goal:
        return "start-over"
    if options.never_run_out or options.glasses == 1:
        return "sudden-loss"
    return "last-glass" if options.glasses else "penalty"


def rules(words: Words, options: Options, board: Board | None = None) -> str:
    """The rules that this table plays by, and no others."""
    board = board or catalogue.board(options.board)
    options = options.on(board)
    keys = {
        "rules-basics": True,
        "rules-buttons": options.controls is Controls.BUTTONS,
        "rules-reactions": options.controls is Controls.REACTIONS,
        "rules-missions": True,
        "rules-potion": not board.goal,
        "rules-any-order": board.any_order,
        "rules-fixed-order": not board.any_order,
        "rules-creatures": any(not pawn.is_hero for pawn in board.pawns),
        "rules-abilities": board.rules.abilities,
        f"rules-{options.glass}": board.rules.sandglass,
        f"rules-{running_out(options, board)}": board.rules.sandglass,
        "rules-stars": True,
    }
    paragraphs = [words(key) for key, applies in keys.items() if applies]
    paragraphs += [challenge(words, options, number) for number in path.challenges(options)]
    return "\n\n".join([f"### {full_title(words, options, board)}", *paragraphs])


def alt_text(words: Words, scene: Scene) -> str:
    """What matters most comes first, since Discord keeps only 1,024 characters."""
    board = scene.board
    parts = [words("alt-board", width=board.width, height=board.height)]
    if scene.outcome:
        parts.append(words(f"alt-{scene.outcome}"))
    if wanted := scene.wanted:
        parts.append(words("alt-missions", list="; ".join(mission(words, m) for m in wanted)))
    if scene.sand:
        left = minutes_seconds(scene.sand.left)
        parts.append(words("alt-sand", left=left, token=str(scene.sand.token)))
    sought = {each.ingredient for each in wanted}
    parts += (_place(words, f"pawn-{pawn}", cell) for pawn, cell in scene.pawns)
    parts += (
        _place(words, f"the-{ingredient}", cell)
        for mark, ingredient in INGREDIENTS.items()
        if ingredient in sought
        for cell in board.cells(mark)
    )
    return " ".join(parts)


@lru_cache(maxsize=2_000)
def _place(words: Words, thing: str, cell: Cell) -> str:
    return words("alt-place", thing=sentence(words(thing)), cell=str(cell))


def step_title(words: Words, step: str) -> str:
    """Of a step of the learning path, or of any other entry in the list of boards."""
    if step in path.STEPS and step not in catalogue.KEYS:
        return words(step, glasses=path.at_step(step).glasses or 0)
    return title(words, step)


def starred(words: Words, step: str, journey: Journey) -> str:
    best = journey.stars(step)
    return step_title(words, step) + ("" if best is None else f" {stars(best) or '✔️'}")


def progress(words: Words, journey: Journey) -> str:
    steps = len(path.STEPS)
    if journey.complete:
        return words("journey-complete", stars=journey.total, most=3 * steps)
    return words("journey-so-far", won=len(journey.won), steps=steps, stars=journey.total)
