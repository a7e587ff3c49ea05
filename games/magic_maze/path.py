"""The learning path (K37): every board in turn, then the seven challenges on the last one."""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

from games.magic_maze import catalogue
from games.magic_maze.options import ENDLESS, Options, Talk
from games.magic_maze.pieces import Ingredient

_LAST_BOARD = catalogue.KEYS[-1]
_CHALLENGES = {
    "challenge-1": Options(_LAST_BOARD, talk=Talk.SILENCE),
    "challenge-2": Options(_LAST_BOARD, talk=Talk.NO_COMMUNICATION),
    "challenge-3": Options(_LAST_BOARD, talk=Talk.NO_PLANNING),
    "challenge-4": Options(_LAST_BOARD, pass_tiles=True),
    # With three cards a practised table is done before the first glass is.
    "challenge-5": Options(_LAST_BOARD, cards=8, never_run_out=True),
    "challenge-6": Options(_LAST_BOARD, cards=9, glasses=4),
    "challenge-7": Options(_LAST_BOARD, cards=10, glasses=3),
}
_STEPS = {key: Options(key) for key in catalogue.KEYS} | _CHALLENGES
STEPS = tuple(_STEPS)
BEYOND = f"endless-{_LAST_BOARD}"
"""Where the path leads on to."""


def challenges(options: Options) -> tuple[int, ...]:
    """The numbers of the challenges that these options ask for."""
    asked = (
        options.talk is Talk.SILENCE,
        options.talk is Talk.NO_COMMUNICATION,
        options.talk is Talk.NO_PLANNING,
        options.pass_tiles,
        options.never_run_out,
        options.glasses == 4,
        options.glasses in (1, 2, 3),
    )
    return tuple(number for number, wanted in enumerate(asked, 1) if wanted)


def step_of(options: Options) -> str:
    if options.board == _LAST_BOARD and (numbers := challenges(options)):
        return f"challenge-{numbers[-1]}"
    return options.board


def step_earned(options: Options) -> str:
    """What a win completes. A challenge takes as many cards as the path deals for it."""
    step = step_of(options)
    short = step in _CHALLENGES and options.cards < _CHALLENGES[step].cards
    return options.board if short else step


def at_step(step: str, tastes: Options | None = None) -> Options:
    """A step's game, or the one beyond the last, with the table's own tastes kept."""
    game, tastes = Options(step) if step == BEYOND else _STEPS[step], tastes or Options()
    return replace(
        game,
        controls=tastes.controls,
        cards=tastes.cards if game.cards == Options.cards else max(game.cards, tastes.cards),
        glass=tastes.glass,
        minutes=tastes.minutes,
    )


def following(options: Options) -> Options | None:
    """The game after this one. None at the end of the path."""
    index = STEPS.index(step_of(options)) + 1
    return at_step(STEPS[index], options) if index < len(STEPS) else None


def onward(options: Options, *, won: bool) -> Options | None:
    """What Next opens: the path's next step and, past its end, endless boards."""
    if options.board in ENDLESS:
        return options
    if not won or options.board not in catalogue.KEYS:
        return None
    return following(options) or replace(options, board=BEYOND)


def brewed_after(key: str) -> tuple[Ingredient, ...]:
    """What the tutorials since the last full game gathered, if this is the last of them."""
    gathered: list[Ingredient] = []
    for step, then in pairwise(catalogue.KEYS):
        goal = catalogue.board(step).goal
        gathered = [*gathered, *(each.ingredient for each in goal.missions)] if goal else []
        if step == key and not catalogue.board(then).goal:
            return tuple(gathered)
    return ()


def next_step(*won: Collection[str]) -> str:
    """The first that any of these players has yet to win."""
    return next((step for step in STEPS if not all(step in each for each in won)), BEYOND)


def board_for(options: Options) -> str:
    """The first board, from the chosen one on, where all the chosen challenges apply."""
    if options.board == BEYOND:
        return BEYOND
    onward = catalogue.KEYS[catalogue.KEYS.index(options.board) :]
    return next(key for key in onward if options.on(catalogue.board(key)) == options)


def endless_like(step: str) -> str:
    """The endless boards that have this step's rules."""
    return f"endless-{catalogue.board(step).rules}" if step in catalogue.KEYS else BEYOND
