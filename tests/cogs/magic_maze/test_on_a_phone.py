"""My controls, the end of a game, the rules in force, and a board that stays in sight."""

import pytest

from bot.words import LANGUAGES, words_in
from cogs.magic_maze import wording
from games.grid import Direction
from games.magic_maze import catalogue, solver
from games.magic_maze.game import News
from games.magic_maze.options import Options
from tests.support.world import alt_text, controls, parts, text


def own(world, member):
    (message,) = world.private(member)
    return message


def rows(message):
    return [part for part in parts(message) if part["type"] == 1]


async def chat(world, lines):
    return [await world.erin.send(world.channel, "hello") for _ in range(lines)]


@pytest.mark.parametrize(
    ("players", "board", "talk"),
    [(1, "D", "silence"), (2, "A", "free"), (3, "B", "silence"), (4, "D", "free")],
)
async def test_my_controls_has_every_pawn_and_only_my_directions(world, players, board, talk):
    await world.start(players, board=board, talk=talk, cards=1)
    for seat, member in enumerate(world.members[:players]):
        message = (await world.press(member, "controls")).response
        held = {way for way, holder in world.live.table.game.tiles.items() if holder == seat}
        words = [verb.split(":") for verb in controls(message)]

        assert {word for each in words for word in each} & set(Direction) == held
        assert {word for each in words for word in each} >= set(world.game.position)
        assert {each[1] for each in words if each[0] == "slide"} == held
        assert len(rows(message)) <= 4
        assert not [part for part in parts(message) if "options" in part]
        assert message.attachments


async def test_two_players_win_on_their_own_boards_and_the_public_one_follows(world):
    await world.start(2, board="C", cards=1)
    for member in (world.alice, world.bob):
        await world.press(member, "controls")
    layout = list(controls(own(world, world.bob)))

    for pawn, way in solver.solve(world.game).moves:
        member = world.holder(way)
        assert list(controls(own(world, world.bob))) == layout
        await world.press(member, f"pick:{pawn}", on=own(world, member))
        await world.press(member, f"step:{way}", on=own(world, member))
    await world.wait()
    assert "The potion is ready" in text(world.board)
    await world.press(world.bob, "pour", on=own(world, world.bob))
    await world.wait()

    for message in (world.board, own(world, world.alice), own(world, world.bob)):
        assert "The frog is a king again" in text(message)


async def test_a_press_on_an_own_board_keeps_it_in_its_kind_after_a_restart(world):
    await world.start(2)
    await world.press(world.alice, "controls")
    await world.from_menu(world.bob, "text")
    await world.crash()

    await world.press(world.alice, "resume")
    for member in (world.alice, world.bob):
        await world.press(member, "hint", on=own(world, member))

    assert own(world, world.alice).attachments
    assert not own(world, world.bob).attachments


async def test_next_starts_a_tutorial_at_once_and_opens_a_lobby_for_a_full_game(world):
    await world.start(2, board="tutorial-2")
    await world.play()
    await world.press(world.bob, "next")
    assert world.live.table.running
    assert "Tutorial 3" in text(world.board)

    await world.play()
    assert "Into the cauldron" in text(world.board)
    await world.press(world.bob, "next")
    assert world.live.table.in_lobby


async def test_the_host_gives_a_chosen_tile_to_a_chosen_seat(world):
    await world.lobby(4)
    way = next(way for way in Direction if world.holder(way) is not world.dave)
    offered = {each["value"]: each["label"] for each in controls(world.board)["give"]["options"]}
    assert offered[f"{way}:3"].endswith(f"{way.title()} to Dave")

    await world.pick(world.alice, "give", f"{way}:3")

    assert world.holder(way) is world.dave


async def test_rules_shows_the_legend(world):
    await world.start()
    page = (await world.from_menu(world.alice, "rules")).response
    assert [file.filename for file in page.attachments] == ["legend.png"]
    assert "numbered rows" in alt_text(page)
    assert "Time token" in text(page)


@pytest.mark.parametrize(
    ("options", "penalty", "loss"),
    [
        ({}, True, False),
        ({"never_run_out": True}, False, True),
        ({"glasses": 1}, False, True),
        ({"glasses": 2}, True, True),
        ({"glasses": 4, "never_run_out": True}, False, True),
    ],
)
@pytest.mark.parametrize("board", ["D", "endless-D"])
async def test_the_lobby_and_rules_say_what_an_empty_glass_does(
    world, board, options, penalty, loss
):
    await world.lobby(board=board, **options)
    lesson = text(world.board).splitlines()[2]
    page = text((await world.from_menu(world.alice, "rules")).response)
    (rule,) = (each for each in page.splitlines() if each.startswith("**Running out"))

    assert ("one more card" in lesson, "you lose" in lesson) == (penalty, loss)
    assert ("a new card" in rule, "you lose" in rule) == (penalty, loss)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_rules_fit_a_message_with_their_legend(language):
    words = words_in(language)
    options = Options("D", talk=Options.talk.SILENCE, pass_tiles=True, glasses=2)
    page = wording.rules(words, options, catalogue.board("D"))
    assert len(page + words("rules-legend")) < 4_000


async def test_a_board_that_chat_has_pushed_away_comes_down_in_a_lull(world):
    await world.start()
    await world.wait(20)
    first = world.board.id
    await chat(world, 3)
    await world.wait(10)
    assert world.board.id == first

    await chat(world, 1)
    await world.wait()

    assert world.channel.history()[-1].id == world.board.id != first
    assert len(world.boards()) == 1


async def test_it_never_comes_down_between_two_quick_presses(world):
    await world.start()
    await world.wait(20)
    await world.move("prince", "south")
    first = world.board.id
    await chat(world, 6)
    for _ in range(10):
        await world.wait(4)
        await world.move("prince", "south")
    assert world.board.id == first

    await world.wait(5.1)

    assert world.board.id != first


async def test_deleted_chat_and_a_pause_bring_nothing_down(world):
    await world.start()
    first = world.board.id
    await world.erin.delete((await chat(world, 4))[0])
    await world.wait(30)
    await world.from_menu(world.alice, "pause")
    await chat(world, 4)
    await world.wait(30)
    assert world.board.id == first


async def test_an_own_board_in_use_comes_down_below_the_public_one_and_still_follows(world):
    await world.start(2)
    for member in (world.alice, world.bob):
        await world.press(member, "controls")
    await world.press(world.bob, "hint")
    unused = own(world, world.bob).id
    await chat(world, 4)
    await world.wait(25)
    assert own(world, world.alice).id > world.board.id > own(world, world.bob).id == unused

    await world.move("prince", "east")
    await world.wait()

    assert "Prince on d4" in alt_text(own(world, world.alice))


async def test_no_announcement_lands_under_my_controls(world):
    await world.start(2, board="C", talk="silence", cards=2)
    for member in (world.alice, world.bob):
        await world.press(member, "controls")
    await world.wait(5)
    moves = iter(solver.solve(world.game).moves)
    while News.CARD_DONE not in world.game.news:
        pawn, way = next(moves)
        for verb in (f"pick:{pawn}", f"step:{way}"):
            await world.press(world.holder(way), verb, on=own(world, world.holder(way)))
    await world.wait()
    assert world.channel.history(viewer=world.bob)[-1].id == own(world, world.bob).id


async def test_a_second_next_brings_my_controls_to_the_new_table(world):
    await world.start(2, board="tutorial-2")
    await world.press(world.bob, "controls")
    await world.play()
    await world.wait()
    await world.press(world.alice, "next")

    await world.press(world.bob, "next", on=own(world, world.bob))
    await world.wait(4)

    ids = {part["custom_id"].partition(":")[0] for part in controls(own(world, world.bob)).values()}
    assert ids == {str(world.live.id)}
    assert own(world, world.bob).id > world.board.id


async def test_an_onlookers_next_opens_a_lobby_that_the_players_can_join(world):
    await world.start(2, board="tutorial-2")
    await world.play()
    await world.press(world.erin, "next")
    assert "join" in controls(world.board)


@pytest.mark.parametrize(
    ("last", "pointed"), [("point:north", "north"), ("point:stop-pointing", None)]
)
async def test_pointing_takes_the_place_of_my_controls_for_a_moment(world, last, pointed):
    await world.start(2, board="D", talk="silence")
    await world.press(world.alice, "controls")
    before = list(controls(own(world, world.alice)))

    for verb in ("point", "point:knight", last):
        await world.press(world.alice, verb, on=own(world, world.alice))
        assert len(rows(own(world, world.alice))) <= 4

    assert list(controls(own(world, world.alice))) == before
    pointer = world.live.table.game.signals.pointer
    assert (pointer.pawn, pointer.direction) == ("knight", pointed)
