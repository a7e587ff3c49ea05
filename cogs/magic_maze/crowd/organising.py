"""The organiser's private panel, and what its controls do. The caller has checked who presses."""

from collections.abc import Iterator
from dataclasses import replace

from discord import ButtonStyle, ui

from bot.client import MazeBot
from bot.game import UnknownButton
from bot.messages.live import Live
from bot.messages.press import Press
from bot.specs.magic_maze.workshop import Workshop
from bot.words import LANGUAGES
from cogs.magic_maze import lobby, wording
from cogs.magic_maze.crowd.messages import PREFIX
from cogs.magic_maze.presses import Presses
from cogs.table.answering import (
    may_arrange,
    number,
    one_of,
    only,
    perform,
    perform_and_close,
    refuse,
)
from cogs.widgets import Item, button, custom_id, layout, row, select
from games.magic_maze import catalogue
from games.magic_maze.crowd import Crowd, CrowdBar, CrowdPace, Mode, Pace
from games.magic_maze.options import CARDS, ENDLESS, Difficulty
from games.magic_maze.rules import State
from games.table.actions import Pause, Report, Resume, Translate

_BOARDS = (*catalogue.KEYS, *ENDLESS)
_SECONDS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 45, 60)
_SAND = (3, 5, 10, 15, 20, 30, 45, 60)
_NAMED = 20


class Organising:
    """One press by the organiser or a moderator."""

    def __init__(self, bot: MazeBot, press: Press, live: Live[State], workshop: Workshop) -> None:
        self._bot = bot
        self._press = press
        self._live = live
        self._workshop = workshop

    async def handle(self, asked: list[str]) -> None:
        bot, press, live = self._bot, self._press, self._live
        match asked:
            case ["start"]:
                await Presses(bot, press, live, self._workshop).handle("start", [])
                return
            case ["resume"] if not press.on_panel:
                await perform_and_close(bot, press, live, Resume())
                return
            case ["panel"]:
                done = True
            case ["pause" | "resume" as verb]:
                done = await perform(bot, press, live, Pause() if verb == "pause" else Resume())
            case ["language"] if only(press.values) in LANGUAGES:
                done = await perform(bot, press, live, Translate(only(press.values)))
            case ["bar" | "unbar" as verb]:
                done = await self._report(CrowdBar(number(only(press.values)), verb == "bar"))
            case ["mode" | "seconds" | "sand" as name]:
                done = await self._report(CrowdPace(self._pace(name, only(press.values))))
            case ["board" | "difficulty" | "cards" | "another" as name]:
                done = await self._configure(name)
            case _:
                raise UnknownButton
        if done:
            await bot.notices.panel(press, self._panel())

    @property
    def _crowd(self) -> Crowd:
        crowd = self._live.table.game.crowd
        assert crowd
        return crowd

    async def _report(self, verb: Report) -> bool:
        async with self._press.deciding():
            refusal = await self._live.act(verb)
        if refusal:
            await refuse(self._bot, self._press, refusal)
        return refusal is None

    def _pace(self, name: str, value: str) -> Pace:
        pace = self._crowd.pace
        try:
            if name == "mode":
                return replace(pace, mode=one_of(Mode, value))
            if name == "sand":
                return replace(pace, sand=number(value) or None)
            return pace.lasting(number(value))
        except ValueError:
            raise UnknownButton from None

    async def _configure(self, name: str) -> bool:
        bot, press, live = self._bot, self._press, self._live
        if not await may_arrange(bot, press, live):
            return False
        if name == "board" and only(press.values) not in _BOARDS:
            raise UnknownButton
        before = live.table.game.options
        options = before if name == "another" else lobby.changed(before, name, press.values, 0)
        anew = name == "another" or (name != "cards" and options != before)
        return await Presses(bot, press, live, self._workshop).rearrange(options, anew=anew)

    def _panel(self) -> ui.LayoutView:
        live, words, barred = self._live, self._press.words, self._crowd.barred
        names = " ".join(f"<@{member}>" for member in barred[-_NAMED:])
        more = " …" if len(barred) > _NAMED else ""
        toggle = "pause" if live.table.running else "resume"
        return layout(
            words("crowd-panel"),
            *(self._set_up() if live.table.in_lobby else ()),
            *self._pacing(),
            words("crowd-barred", count=len(barred), names=names + more) if barred else None,
            self._members("bar"),
            self._members("unbar") if barred else None,
            row(
                None if live.table.in_lobby else self._button(toggle, ButtonStyle.primary),
                button(live.id, "stop", label=words("button-stop"), style=ButtonStyle.danger),
            ),
            row(button(live.id, "bottom", label=words("button-bottom"))),
        )

    def _set_up(self) -> Iterator[Item | None]:
        table, words = self._live.table, self._press.words
        options = table.game.options
        yield self._pick("language", LANGUAGES, table.language)
        yield self._pick(
            "board", {key: wording.title(words, key) for key in _BOARDS}, options.board
        )
        if options.board in ENDLESS:
            levels = {each.value: words(f"difficulty-{each}") for each in Difficulty}
            yield self._pick("difficulty", levels, options.difficulty)
            yield row(self._button("another"))
        if not table.game.board.goal:
            cards = {str(n): words("option-cards", count=n) for n in CARDS}
            yield self._pick("cards", cards, options.cards)

    def _pacing(self) -> Iterator[Item | str]:
        words, pace = self._press.words, self._crowd.pace
        modes = {each.value: words(f"crowd-mode-{each}") for each in Mode}
        yield self._pick("mode", modes, pace.mode)
        lengths = sorted({*_SECONDS, pace.seconds})
        seconds = {str(n): words(f"crowd-seconds-{pace.mode}", seconds=n) for n in lengths}
        yield self._pick("seconds", seconds, pace.seconds)
        yield words(f"crowd-advice-{pace.mode}")
        if self._live.table.game.board.rules.sandglass:
            sand = {"0": words("crowd-sand-suited", minutes=replace(pace, sand=None).minutes)}
            for minutes in sorted({*_SAND, pace.sand or _SAND[0]}):
                sand[str(minutes)] = words("option-minutes", count=minutes)
            yield self._pick("sand", sand, pace.sand or 0)

    def _pick(self, verb: str, labels: dict[str, str], picked: object) -> Item:
        return select(PREFIX, self._live.id, verb, labels=labels, picked=[str(picked)])

    def _button(self, verb: str, style: ButtonStyle = ButtonStyle.secondary) -> Item:
        label = self._press.words(f"button-{verb}")
        return button(PREFIX, self._live.id, verb, label=label, style=style)

    def _members(self, verb: str) -> Item:
        placeholder = self._press.words(f"crowd-{verb}")
        return ui.ActionRow(
            ui.UserSelect(custom_id=custom_id(PREFIX, self._live.id, verb), placeholder=placeholder)
        )
