"""A daily puzzle's result, to share. It tells nothing of the board or the cards."""

from bot.words import Words, minutes_seconds
from cogs.magic_maze import wording
from cogs.records.wording import unranked
from cogs.widgets import lines
from games.magic_maze.game import Game
from games.records.marks import Mark


def result(words: Words, game: Game, seconds: int, streak: int, marks: tuple[Mark, ...]) -> str:
    hints = [words("result-hints", count=game.hints)] if game.hints else []
    against_par = None
    if game.stars and game.par is not None:
        over = game.moves - game.par
        side = "over" if over > 0 else "under" if over else "level"
        against_par = (
            f"{wording.stars(game.stars)} {words('share-par', side=side, count=abs(over))}"
        )
    return lines(
        words("share-title", date=wording.date(words, game.options.day or 0)),
        against_par,
        " · ".join([f"⏱️ {minutes_seconds(seconds)}", *hints]),
        words("share-streak", count=streak),
        unranked(words, marks),
    )
