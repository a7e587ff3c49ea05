"""Magic Maze Kids for someone who cannot see the picture."""

import re
from collections import deque

import pytest

from bot.words import words_in
from cogs.magic_maze import in_words, telling
from games.grid import Cell, Direction
from games.magic_maze import catalogue, solver
from games.magic_maze.board import Board
from games.magic_maze.pieces import Pawn
from games.magic_maze.rule_sets import RuleSet
from games.magic_maze.scene import Scene
from tests.support.world import controls, parts, said, text


def view_of(world, member):
    return next(
        m for m in reversed(world.private(member)) if "map" in controls(m) or not controls(m)
    )


async def open_view(world, member):
    await world.from_menu(member, "text")
    (view,) = world.private(member)
    return view


def labelled(message, label):
    return next(verb for verb, part in controls(message).items() if part.get("label") == label)


def way_on(description, start, target):
    """Directions from the map's words alone."""
    walkable = set()
    for first, last, ground in re.findall(r"([a-z]\d+)(?: to ([a-z]\d+))? ([^,.]+)", description):
        if ground not in ("forest", "river"):
            (left, y), (right, _) = Cell.parse(first), Cell.parse(last or first)
            walkable |= {Cell(x, y) for x in range(left, right + 1)}
    queue = deque([(start, [])])
    while queue[0][0] != target:
        cell, ways = queue.popleft()
        for way in Direction:
            if (ahead := cell.step(way)) in walkable:
                walkable.remove(ahead)
                queue.append((ahead, [*ways, way]))
    return queue[0][1]


async def test_a_game_is_won_from_the_words_alone(world):
    await world.lobby(board="tutorial-2")
    view = await open_view(world, world.alice)
    description = said(await world.press(world.alice, "map", on=view))
    await world.press(world.alice, "start", on=view)

    told = text(view_of(world, world.alice))
    assert "To do: the princess fetches the orchid." in told
    start = Cell.parse(re.search(r"Princess\*\* on (\w+)", told)[1])
    for way in way_on(description, start, Cell.parse(re.search(r"Target on (\w+)", told)[1])):
        view = view_of(world, world.alice)
        start = start.step(way)
        assert re.search(rf"Can go .*{way} to {start}", text(view))
        await world.press(world.alice, labelled(view, f"Princess {way}"), on=view)

    await world.wait()
    assert "You found the orchid!" in text(world.private(world.alice)[0])
    assert "You found the orchid!" in text(world.board)


@pytest.mark.parametrize("controls_", ["buttons", "reactions"])
@pytest.mark.parametrize("locale", ["en-US", "fr"])
async def test_board_d_is_told_and_played_with_no_picture_or_emoji(
    world, payload, locale, controls_
):
    payload["locale"] = locale
    await world.start(board="D", cards=1, glass="refill", controls=controls_, language="en")
    view = await open_view(world, world.alice)
    words, buttons = words_in(locale[:2]), list(controls(view))

    for pawn, way in solver.solve(world.game).moves:
        view = view_of(world, world.alice)
        assert list(controls(view)) == buttons
        assert not view.attachments
        assert not [part for part in parts(view) if part.get("emoji")]
        assert all(ord(letter) < 0x2100 for letter in text(view))
        for who, cell in world.game.position.items():
            assert re.search(rf"\*\*{words(f'pawn-{who}')}\*\* \w+ {cell}\.", text(view))
        if pawn in world.live.table.game.choosable:
            await world.pick(world.alice, "choose", pawn.value, on=view)
            view = view_of(world, world.alice)
        label = f"{words(f'pawn-{pawn}')} {words(f'direction-{way}').lower()}"
        await world.press(world.alice, labelled(view, label), on=view)
    await world.press(world.alice, "pour", on=world.private(world.alice)[0])

    assert words("result-king")[2:].replace("\u00a0", " ") in text(world.private(world.alice)[0])


async def test_it_has_only_my_directions_and_follows_the_others_moves(world):
    await world.start(4, board="tutorial-1")
    mover, listener = world.holder("east"), world.holder("north")
    view = await open_view(world, listener)
    assert [verb for verb in controls(view) if "move" in verb] == ["move:prince:north"]
    assert "You hold north.\n" in text(view)
    assert f"{mover.name} holds east." in text(view)

    await world.press(listener, "move:prince:north", on=view)
    assert "Last press: Prince cannot go north" in text(view_of(world, listener))
    await world.move("prince", "east")
    await world.wait()
    assert "Last move: Prince went east to d4." in text(view_of(world, listener))

    await world.press(listener, "hint", on=view)
    assert "Hint for" in text(view_of(world, listener))


def test_a_pawn_s_line_gives_each_open_way_and_who_blocks_the_others():
    board = Board("x", RuleSet.C, ("#w#", ".g.", "#.#", "#.#"))
    position = {Pawn.PRINCE: Cell(1, 2), Pawn.KNIGHT: Cell(1, 3), Pawn.GRIFFIN1: Cell(1, 1)}
    scene = Scene(board, tuple(position.items()))

    assert [telling.pawn(words_in("en"), scene, pawn) for pawn in position] == [
        "**Prince** on b3. Can go north by a jump to b1 (the spider's web). Knight blocks south.",
        "**Knight** on b4. Cannot move. Prince blocks north.",
        "**Light griffin** on b2. Cannot move.",
    ]


async def test_it_comes_back_to_life_after_a_restart(world):
    await world.start(board="tutorial-1")
    view = await open_view(world, world.alice)
    await world.crash()

    await world.press(world.alice, "move:prince:east", on=view)
    view = view_of(world, world.alice)
    assert "Paused" in text(view)
    await world.press(world.alice, "resume", on=view)
    await world.press(world.alice, "move:prince:east", on=view_of(world, world.alice))

    assert "Prince went east" in text(view_of(world, world.alice))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_busiest_map_comes_in_pages_that_discord_takes(language):
    def pages(board):
        found = (in_words.map_page(1, board, words_in(language), page) for page in range(4))
        return list(dict.fromkeys(layout.children[0].content for layout in found))

    busy = pages(Board("x", RuleSet.D, ("fbfbfbfbfbfbf",) * 13))

    assert max(map(len, busy)) <= 4000
    assert len(re.findall(r"\b[a-m]\d+\b", " ".join(busy))) == 169
    assert len(pages(catalogue.board("D"))) == 1


async def test_pointing_is_told_and_its_pad_is_in_words(world):
    await world.start(2, board="A", talk="silence")
    view = await open_view(world, world.alice)

    pad = (await world.press(world.alice, "point", on=view)).response
    await world.press(world.alice, labelled(pad, "Princess"), on=pad)
    await world.press(world.alice, labelled(pad, "North"), on=pad)
    await world.wait()

    assert "Someone points at: Princess, north." in text(view_of(world, world.alice))


async def test_next_carries_the_view_on_to_the_next_table(world):
    await world.start(board="tutorial-1")
    await open_view(world, world.alice)
    await world.play()
    await world.wait()

    await world.press(world.alice, "next", on=world.private(world.alice)[0])
    await world.wait()

    (view,) = world.private(world.alice)
    assert "Tutorial 2" in text(view)
    assert "Tutorial 2" in text(world.board)
    assert "More than one path" in text(view)
    assert not view.attachments


async def test_names_keep_their_emoji(world):
    await world.lobby(board="A")
    await world.press(world.member("🐸🐸"), "join")
    await world.press(world.alice, "computer:add")

    told = text(await open_view(world, world.alice))

    assert "🐸🐸 holds" in told
    assert "🤖 Zig holds" in told
