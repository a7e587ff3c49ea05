"""The shelf on the touch page."""

from collections.abc import Sequence

from bot.core.declined import Declined
from bot.core.opening import Opening
from bot.services import shelving
from bot.specs.maze_racers.spec import TRIAL
from bot.web.play.rooms import Answer, Room, Stay
from bot.web.play.screen import Button, Dialog, Screen, Value, lines_of
from bot.words import plain
from cogs.magic_maze.touch_journey import play
from games.magic_maze.board import Board
from games.magic_maze.options import CUSTOM, Options
from games.shelf import BOARD, Keepsake, Shelved
from render.shelf import thumbnail

_PAGE = 4


class ShelfRoom(Room):
    icon = "books"

    async def answer(self, stay: Stay, values: list[Value]) -> Answer:
        match values:
            case []:
                return await _page(stay, 0)
            case ["page", str(page)] if page.isdecimal():
                return await _page(stay, int(page[:6]))
            case ["keep", *title]:
                return await _keep_the_tables(stay, title)
            case [str(verb), str(id_)] if id_.isdecimal():
                item = await shelving.find(stay.core, stay.key.guild_id, int(id_) % 2**63)
                return await _with(stay, verb, item)
        raise ValueError(values)


async def keep(
    stay: Stay, keepsake: Keepsake, again: Sequence[Value], title: Sequence[Value], *seen_by: int
) -> Dialog:
    """A member is asked for a title, which comes back after the values `again`. A guest is not."""
    core, key, words = stay.core, stay.key, stay.words
    number = await shelving.require_room(core, key.guild_id, key.member_id, keepsake)
    name = shelving.untitled(words, keepsake, number)
    if key.for_guest:
        name = f"{stay.caller.actor.name} · {name}"
    elif title:
        name = str(title[0]).strip() or name
    else:
        yes = Button("room", words("button-shelve"), again, "books", main=True)
        return Dialog(lines_of(words("shelf-ask-title")), [yes], asks=name)
    item = await shelving.keep(core, key.guild_id, key.member_id, keepsake, name, seen_by)
    return Dialog(lines_of(words("shelf-kept-here", title=plain(item.title))))


async def _keep_the_tables(stay: Stay, title: list[Value]) -> Dialog:
    if session := stay.session:
        table = session.table
        for keepsake in session.spec.keepsakes(table, table.seats_of(stay.caller.actor.id)):
            seen_by = (member.id for member in table.accounts)
            return await keep(stay, keepsake, ["shelf", "keep"], title, *seen_by)
    raise Declined("shelf-nothing-to-keep")


async def _page(stay: Stay, page: int) -> Screen:
    core, key, words = stay.core, stay.key, stay.words
    items, buttons = await core.shelf.page(key.guild_id, page * _PAGE, _PAGE + 1), []
    for item in items[:_PAGE]:
        hidden = await shelving.is_hidden(core, item, key.member_id)
        picture = stay.gallery.name(thumbnail, item.read(), hidden)
        buttons.append(Button("room", item.title, ["shelf", "show", str(item.id)], picture))
    ways = {"earlier": page - 1, "later": page + 1 if len(items) > _PAGE else -1}
    for way, to in ways.items():
        if to >= 0:
            buttons.append(Button("room", words(f"button-{way}"), ["shelf", "page", str(to)]))
    status = lines_of(None if items else words("shelf-empty"))
    return Screen(title=words("shelf-title"), status=status, buttons=buttons)


async def _with(stay: Stay, verb: str, item: Shelved) -> Answer:
    core, words, actor, id_ = stay.core, stay.words, stay.caller.actor, str(item.id)
    down = words("button-take-down")
    match verb:
        case "show":
            buttons = [Button("room", words("button-play"), ["shelf", "play", id_], "play", True)]
            if item.kind == BOARD:
                copy = ["maker", "shelved", id_]
                buttons.append(Button("room", words("maker-paint-copy"), copy, "brush"))
            if shelving.may_take_down(item, actor):
                buttons.append(Button("room", down, ["shelf", "down", id_]))
            return Dialog(lines_of(plain(item.title)), buttons)
        case "down":
            question = lines_of(words("shelf-ask-down", title=plain(item.title)))
            return Dialog(question, [Button("room", down, ["shelf", "down-sure", id_])])
        case "down-sure":
            await shelving.take_down(core, item, actor)
            return await _page(stay, 0)
        case "play":
            if isinstance(kept := item.read(), Board):
                return await play(stay, Options(CUSTOM), kept)
            return Opening(TRIAL, await shelving.trial_of(core, item, kept, actor.id))
    raise ValueError(verb)
