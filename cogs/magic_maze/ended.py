"""The message that a table leaves behind."""

from discord import ButtonStyle, ui

from bot.words import minutes_seconds, plain
from cogs.magic_maze import wording
from cogs.magic_maze.screen import Screen
from cogs.widgets import button, layout, lines, row
from games.magic_maze import path
from games.magic_maze.game import Result
from games.magic_maze.options import Talk


def ended(screen: Screen) -> ui.LayoutView:
    table, view, words = screen.table, screen.view, screen.words
    result = view.scene.result
    if result is None:
        started = table.zero is not None
        reason = words(f"ended-{table.ending}", phase="game" if started else "lobby")
        text = lines(f"**{screen.title}**", reason, words("ended-play-again"))
        return layout(text, screen.picture() if started else None)

    score = words("result-score", time=minutes_seconds(view.seconds or 0), moves=view.moves)
    if view.options.talk is not Talk.FREE:
        score += f" · {words('result-fouls', count=view.fouls)}"
    following = path.following(view.options) if result is Result.WON else None
    next_line = None
    if following:
        names = [
            words(f"challenge-{n}", glasses=following.glasses or 0)
            for n in path.challenges(following)
        ]
        next_line = words(
            "result-next", step=names[0] if names else wording.title(words, following.board)
        )
    return layout(
        lines(
            f"### {words(f'result-{result}')}",
            f"**{screen.title}**",
            words.listed(plain(member.name) for member in table.members),
            score,
        ),
        screen.picture(),
        next_line,
        row(
            button(screen.id, "again", label=words("button-again"), style=ButtonStyle.primary),
            button(screen.id, "next", label=words("button-next"), style=ButtonStyle.success)
            if following
            else None,
        ),
    )
