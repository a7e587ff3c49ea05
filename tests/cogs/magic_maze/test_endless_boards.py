"""Boards that are not in the box: generated, attached, and the day's."""

import re
import subprocess
import sys
from importlib.resources import files

import pytest

from bot.store.records import RecordStore
from games.magic_maze import daily
from tests.bot.services.replays.test_asking import stray_button
from tests.support.world import controls, said, text

DAY = 24 * 3600
POND = (files("games.magic_maze") / "boards" / "c.toml").read_text(encoding="utf-8")


async def attach(world, content, **options):
    data = content if isinstance(content, bytes) else content.encode()
    return await world.alice.slash(
        world.channel, "magicmaze play", file=("board.toml", data), **options
    )


@pytest.mark.parametrize("rules", "ABCD")
async def test_an_endless_board_is_won_and_next_brings_another(world, rules):
    await world.start(2, board=f"endless-{rules}", difficulty="easy", cards=1)
    board = world.game.board
    assert board.rules == rules

    await world.win()
    assert f"Endless {rules} · Easy" in text(world.board)
    assert await world.steps_won(world.alice) == set()

    won = world.board
    await world.press(world.alice, "again")
    assert world.live.table.game.board == board
    await world.stop(world.alice)
    await world.press(world.alice, "next", on=won)
    assert world.live.table.game.board != board
    assert f"Endless {rules} · Easy" in text(world.board)


async def test_the_lobby_offers_endless_boards_and_plays_the_one_it_shows(world):
    await world.lobby(2)
    assert "set:difficulty" not in controls(world.board)
    pictures = [world.picture()]

    await world.pick(world.alice, "set:board", "endless-A")
    await world.pick(world.alice, "set:rules", "endless-C")
    pictures.append(world.picture())
    await world.pick(world.alice, "set:difficulty", "hard")
    pictures.append(world.picture())
    await world.press(world.alice, "another")
    pictures.append(world.picture())
    assert len(set(pictures)) == 4
    assert "Only the host" in said(await world.press(world.bob, "another"))

    shown = world.live.table.game.board
    await world.pick(world.alice, "set:board", "endless-C")
    panel = (await world.press(world.alice, "options")).response
    await world.pick(world.alice, "set:cards", "2", on=panel)
    await world.crash()
    await world.press(world.alice, "start")
    assert (world.game.board, len(world.game.deck)) == (shown, 2)
    assert "Endless C · Hard" in text(world.board)


async def test_going_back_to_a_built_in_board_puts_the_endless_one_away(world):
    await world.lobby(difficulty="hard")
    assert "Endless A · Hard" in text(world.board)

    await world.pick(world.alice, "set:board", "B")
    await world.press(world.alice, "start")

    assert world.game.board.name == "Dozing Dragon Wood"


async def test_a_member_s_own_board_is_played_and_its_name_stays_text(world):
    named = re.sub(r'name = ".*"', 'name = "**@everyone** [x](y)"', POND)
    await attach(world, named.replace("\n", "\r\n").encode("utf-16"), cards=1)
    assert "Your board · \\*\\*\\@\u200beveryone\\*\\* \\[x\\]\\(y\\)" in text(world.board)
    assert "Abilities" in text((await world.from_menu(world.alice, "rules")).response)

    await world.press(world.alice, "start")
    await world.win()

    assert "Unranked" in text(world.board)
    assert "next" not in controls(world.board)
    await world.press(world.alice, "again")
    assert "Your board" in text(world.board)


async def test_a_member_s_own_tutorial_is_played(world):
    await attach(world, (files("games.magic_maze") / "boards" / "tutorial-4.toml").read_bytes())
    await world.press(world.alice, "start")

    await world.win()

    assert "3 stars" in text(world.board)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"x" * 70_000, "That file has 69 kB, and a board file may have 64 kB."),
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "text"),
        (POND.replace('rules = "C"', 'rules = "E"'), "rules"),
        (
            'name = "Cut off"\nrules = "A"\nmap = """\n. # m\n"""\n[start]\nprince = "a1"\n'
            '[goal]\nmissions = ["prince collects mushroom"]',
            "impossible",
        ),
    ],
    ids=["oversized", "empty", "picture", "bad", "unwinnable"],
)
async def test_a_file_that_cannot_be_played_is_refused_with_the_reason(world, content, reason):
    assert reason in said(await attach(world, content))
    assert world.live is None


async def test_the_refusal_is_in_the_member_s_language(world, payload):
    payload["locale"] = "fr"

    assert "Ce fichier fait 69 ko" in said(await attach(world, b"x" * 70_000))


async def play_daily(world):
    await world.alice.slash(world.channel, "magicmaze daily")
    await world.press(world.alice, "start")
    dealt = world.game
    await world.win()
    return dealt, text(
        (await world.press(world.alice, "share", on=world.own(world.alice))).response
    )


async def test_the_daily_puzzle_is_the_same_in_another_server_and_new_the_next_day(world):
    await world.wait(DAY - world.bot.clock.now() / 1000 % DAY + 60)
    today, shared = await play_daily(world)
    assert "🔥 1 day" in shared

    guild = world.env.create_guild()
    channel = guild.create_text_channel("elsewhere")
    zoe = guild.add_member(world.env.create_user("Zoe"))
    await world.env.settle()
    lobby = (await zoe.slash(channel, "magicmaze play")).response
    await world.pick(zoe, "set:board", "daily", on=lobby)
    await world.press(zoe, "start", on=channel.history(viewer=zoe)[-1])
    assert world.game == today

    await world.wait(DAY)
    tomorrow, shared = await play_daily(world)
    assert tomorrow.board != today.board
    assert "🔥 2 days in a row" in shared

    await world.wait(2 * DAY)
    assert "🔥 1 day" in (await play_daily(world))[1]


async def test_the_shared_result_spoils_nothing_and_is_posted_once(world):
    _, shared = await play_daily(world)

    assert re.fullmatch(
        r"\*\*Alice\*\*\n🐸 Magic Maze Kids · \w+ \d+, \d{4}\n"
        r"⭐+ (\d+ over par|Right on par!)\n⏱️ \d:\d\d\n🔥 1 day",
        shared,
    )
    again = await world.press(world.alice, "share", on=world.own(world.alice))
    assert said(again) in shared
    assert [text(each) for each in world.channel.history(viewer=world.bob)] == [shared]


async def test_an_old_puzzle_s_again_opens_today_s(world):
    dealt, _ = await play_daily(world)
    await world.wait(3 * DAY)

    await world.press(world.alice, "again", on=world.own(world.alice))

    assert world.live.table.game.options.day == dealt.options.day + 3


async def test_the_daily_puzzle_has_no_options_that_change_it(world):
    await world.lobby(board="D")
    old_panel = (await world.press(world.alice, "options")).response
    await world.pick(world.alice, "set:board", "daily")
    options = world.live.table.game.options

    panel = (await world.pick(world.alice, "set:cards", "1", on=old_panel)).response

    assert world.live.table.game.options == options
    assert set(controls(panel)) == {"language"}


def test_the_daily_puzzle_is_the_same_in_every_process():
    code = "from games.magic_maze import daily; print(daily.puzzle(20_812, 20_812))"
    for seed in ("1", "2"):
        made = subprocess.run(
            [sys.executable, "-X", "utf8", "-c", code],
            env={"PYTHONHASHSEED": seed},
            capture_output=True,
            encoding="utf-8",
            check=True,
        )
        assert made.stdout.strip() == str(daily.puzzle(20_812, 20_812))


@pytest.mark.parametrize("giving_up", ["stop", "leave"])
async def test_a_daily_puzzle_that_was_given_up_was_a_try(world, giving_up):
    await world.alice.slash(world.channel, "magicmaze daily")
    await world.press(world.alice, "start")
    await world.from_menu(world.alice, giving_up)

    _, shared = await play_daily(world)

    assert "Unranked: not a first try" in text(world.own(world.alice))
    assert "Unranked: not a first try" in shared
    records = await RecordStore(world.bot.core.database).history(
        world.guild.id, world.alice.id, 0, 5
    )
    assert [(each.won, each.marks) for each in records.values()] == [
        (True, ("retry",)),
        (False, ()),
    ]


async def test_today_s_replay_is_kept_from_those_who_have_yet_to_play(world):
    await world.wait(DAY - world.env.now().timestamp() % DAY + 60)
    await play_daily(world)
    replay = next(verb for verb in controls(world.own(world.alice)) if verb.isdigit())
    # The last release left such a button in the channel.
    old = await stray_button(world, world.channel, replay)

    assert "Play it to its end first" in said(await world.press(world.bob, replay, on=old))
    await world.wait(DAY + 3600)
    await world.press(world.bob, replay, on=old)
    assert world.private(world.bob)[-1].attachments


@pytest.mark.parametrize("command", ["magicmaze play", "magicmaze crowd"])
async def test_a_difficulty_for_a_board_that_has_none_is_refused(world, command):
    result = await world.alice.slash(world.channel, command, board="B", difficulty="hard")

    assert "Only endless boards" in said(result)


def test_a_seed_s_puzzle_stays_the_same_from_release_to_release():
    """A host can upgrade in mid-day, and its leaderboard must compare like with like."""
    dealt = daily.puzzle(20_812, 20_812)

    assert (
        " ".join(dealt.board.rows)
        == "b##df.## uuud|.## uu#d...# #.##m#.# #..ggg.w ~=~~=~~~ #.o...-f #####..."
    )
    assert " ".join(map(str, dealt.position.values())) == "g3 f8 f3 e3 e5 d2 a2 b3 e6"
    assert [str(card[0]) for card in dealt.deck] == [
        "princess meets knight",
        "princess collects feather",
    ]
