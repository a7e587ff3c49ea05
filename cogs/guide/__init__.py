"""`/maze help`: a private guide. Its ids are `help:page:KEY` and the select `help:jump`."""

import asyncio
from io import BytesIO

import discord
from discord import ButtonStyle

from bot.client import MazeBot
from bot.messages.press import Press, UnknownButton
from bot.words import Words
from cogs.guide.pages import CONTENTS, PAGES, picture
from cogs.table.answering import only
from cogs.widgets import Item, button, illustration, layout, lines, row, select

PREFIX = "help"
_KEYS = tuple(PAGES)


async def show(bot: MazeBot, press: Press, key: str = CONTENTS) -> None:
    file = discord.File(BytesIO(await asyncio.to_thread(picture, key)), f"{key}.png")
    page = _contents(bot, press.words) if key == CONTENTS else _page(press.words, key)
    await bot.notices.panel(press, page, [file])


async def turn(bot: MazeBot, press: Press, arguments: list[str]) -> None:
    match arguments:
        case ["page", key] if key in PAGES:
            await show(bot, press, key)
        case ["jump"] if only(press.values) in PAGES:
            await show(bot, press, only(press.values))
        case _:
            raise UnknownButton


def _contents(bot: MazeBot, words: Words) -> discord.ui.LayoutView:
    def opens(key: str, label: str) -> Item | None:
        emoji = PAGES[key].emoji
        return row(
            button(PREFIX, "page", key, label=words(label), emoji=emoji, style=ButtonStyle.primary)
        )

    policy = bot.application and bot.application.privacy_policy_url
    return layout(
        _illustration(words, CONTENTS),
        words("help-magic-maze"),
        opens("directions", "help-button-magic-maze"),
        words("help-maze-racers"),
        opens("building", "help-button-maze-racers"),
        words("help"),
        words("help-privacy-link", link=policy) if policy else words("help-privacy"),
        _index(words),
    )


def _page(words: Words, key: str) -> discord.ui.LayoutView:
    """The controls are under the picture and the text, and Next leads round to the contents."""
    place = _KEYS.index(key)
    earlier, later = _KEYS[place - 1], _KEYS[(place + 1) % len(_KEYS)]
    onward = words("help-title-contents" if later == CONTENTS else "help-button-next")
    return layout(
        lines(
            f"### {PAGES[key].emoji} {words(f'help-title-{key}')}",
            words("help-place", part=words(PAGES[key].part), page=place, pages=len(_KEYS) - 1),
        ),
        _illustration(words, key),
        words(f"help-text-{key}"),
        row(
            button(PREFIX, "page", earlier, label=words("help-button-previous"), emoji="⬅️"),
            button(PREFIX, "page", later, label=onward, emoji="➡️", style=ButtonStyle.primary),
        ),
        _index(words),
    )


def _illustration(words: Words, key: str) -> Item:
    return illustration(f"{key}.png", words(f"help-alt-{key}"))


def _index(words: Words) -> Item:
    return select(
        PREFIX,
        "jump",
        labels={key: words(f"help-title-{key}") for key in PAGES},
        emoji={key: page.emoji for key, page in PAGES.items()},
        descriptions={key: words(page.part) for key, page in PAGES.items() if key != CONTENTS},
        placeholder=words("help-jump"),
    )
