"""The sessions and the guards of the commands, with no Discord."""

import asyncio
import subprocess
import sys
from dataclasses import replace
from unittest.mock import Mock, PropertyMock

import pytest

from bot.core.declined import CoreRefusal, Declined
from bot.core.sessions import InTheWay
from bot.services.tournaments.commands import organise
from bot.services.tournaments.tournaments import Tournaments
from bot.specs.magic_maze import commands as magic_maze
from bot.specs.magic_maze import workshop
from bot.specs.magic_maze.spec import MAGIC_MAZE
from bot.specs.maze_racers import commands as racers
from bot.store.database import Database
from bot.store.ids import stamp_of
from games.grid import Direction
from games.magic_maze import daily, verbs
from games.magic_maze.crowd import Crowd, CrowdBar
from games.magic_maze.options import Options
from games.magic_maze.pieces import Pawn
from games.magic_maze.rules import State
from games.maze_racers import rules
from games.table.actions import Actor, Join, Lock, Pause, Stop
from games.table.refusals import Refusal, Refused
from games.tournament.actions import Cancel
from games.tournament.settings import Settings
from tests.support import ROOT
from tests.support.core_alone import ALICE, BOB, CAROL, SERVER, playing


@pytest.fixture
async def players(address, quick_start):
    async with playing(address, most_tables=3) as players:
        yield players


@pytest.fixture
def no_slow_work(monkeypatch):
    for job in ("board", "deal", "hint"):
        monkeypatch.setattr(workshop, job, None)


async def why(asking):
    with pytest.raises((Refused, Declined)) as caught:
        await asking
    return caught.value.args[0]


def test_each_game_is_played_to_its_end_and_recorded_with_no_discord_loaded(tmp_path):
    command = [sys.executable, "-m", "tests.support.core_alone", tmp_path / "core.db"]

    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)

    assert done.stdout.splitlines() == [
        "magic-maze finished None",
        "maze-racers finished None",
        "maze-trial finished None",
        "3 records",
        "[]",
    ], done.stderr


async def test_ids_are_in_the_order_of_time(players):
    first, second = await players.forest(ALICE), await players.forest(BOB)

    assert first.id < second.id
    assert first.table.now <= stamp_of(first.id) <= players.core.clock.now()


@pytest.mark.parametrize(
    ("seconds", "struggling", "refusals"),
    [
        (1.2, False, [None, None]),
        (2, False, [CoreRefusal.OVERLOADED, None]),
        (2, True, [CoreRefusal.NOT_STORED] * 2),
    ],
)
async def test_a_queue_at_a_table_is_blamed_on_the_database_only_if_that_is_slow(
    players, monkeypatch, seconds, struggling, refusals
):
    session, loop = await players.forest(), asyncio.get_running_loop()
    await players.do(session, ALICE, magic_maze.Start())
    move = verbs.Move(Direction.EAST, Pawn.PRINCE)
    now = loop.time()
    monkeypatch.setattr(loop, "time", lambda: now)

    async with session.lock:
        waiting = asyncio.gather(*(session.act(verb, Actor(ALICE)) for verb in (move, Pause())))
        await asyncio.sleep(0)
        now += seconds
        monkeypatch.setattr(Database, "struggling", PropertyMock(return_value=struggling), False)

    assert await waiting == refusals


async def test_a_subscriber_that_raises_harms_neither_the_move_nor_the_others(players, caplog):
    session, told = await players.forest(), []
    players.core.sessions.on_change.add(lambda _: 1 / 0, told.append)

    await players.do(session, BOB, Join())

    assert told == [session]
    assert (await players.core.store.get(session.id)).sequence == 1
    assert "ZeroDivisionError" in caplog.text


async def test_restored_tables_are_announced(address, quick_start):
    async with playing(address) as players:
        opened = await players.forest()
    told = []

    async with playing(address, subscriber=told.append):
        assert [(each.id, each.channel_id) for each in told] == [(opened.id, None)]


async def test_another_servers_moderator_has_no_powers_here(players):
    session = await players.forest()

    assert await why(players.do(session, BOB, Stop(), moderator=True, server=7)) == "host-only"
    await players.do(session, BOB, Stop(), moderator=True)
    assert session.table.ending


async def test_an_action_given_for_an_older_state_is_refused(players):
    session = await players.forest()
    older = session.table
    await players.do(session, BOB, Join())

    assert await session.act(Lock(True), Actor(ALICE), given=older) is Refusal.STALE


async def test_a_barred_member_neither_joins_nor_opens(players):
    session = await players.forest()
    await players.core.servers.change(SERVER, barred=(BOB,))

    assert await why(players.do(session, BOB, Join())) == "barred-here"
    assert await why(players.forest(BOB)) == "barred-here"


async def test_a_member_plays_one_match_at_a_time(players):
    first, second = await players.match(ALICE, CAROL), await players.match(BOB)

    with pytest.raises(InTheWay) as caught:
        await players.do(second, CAROL, Join())
    assert caught.value.session is first

    await second.act(Join(), Actor(CAROL, "Carol"))
    assert await why(players.do(second, BOB, racers.Start())) == "racers-busy"


async def test_a_table_needs_a_server_room_and_a_bot_that_is_not_stopping(players):
    state = State(Options())
    assert await why(players.open(MAGIC_MAZE, state, server=None)) == "servers-only"
    for host in (ALICE, BOB, CAROL):
        await players.forest(host)
    with pytest.raises(InTheWay):
        await players.forest(ALICE)
    assert await why(players.forest(CAROL + 1)) == "too-many-tables"
    await players.core.pause()
    assert await why(players.forest(CAROL + 1)) == "closing"


async def test_a_server_may_choose_the_channels(players):
    await players.core.servers.change(SERVER, channels=(5,))
    state = State(Options())

    assert await why(players.open(MAGIC_MAZE, state, channels=frozenset({6}))) == "other-channels"
    await players.open(MAGIC_MAZE, state, channels=frozenset({5, 6}))


async def test_the_daily_needs_no_host_role_and_cannot_be_turned_into_a_game_that_does(players):
    await players.core.servers.change(SERVER, roles=(5,))
    assert await why(players.forest()) == "other-roles"

    options = daily.options_for(daily.day_of(players.core.clock.now()))
    board = await workshop.board(players.core, ALICE, options)
    session = await players.open(MAGIC_MAZE, State(options, brought=board))

    other = magic_maze.Rearrange(Options("A"), anew=False)
    assert await why(players.do(session, ALICE, other)) == "options-daily"


async def test_no_slow_work_is_done_for_someone_who_would_be_refused(players, no_slow_work):
    session, anew = await players.forest(ALICE, BOB), magic_maze.Rearrange(Options(), anew=True)

    assert await why(players.do(session, BOB, magic_maze.Start())) == "host-only"
    assert await why(players.do(session, BOB, anew)) == "host-only"
    assert await why(players.do(session, CAROL, magic_maze.AskForHint())) == "not-seated"
    assert await why(players.do(session, BOB, magic_maze.AskForHint())) == "not-started"
    assert await why(players.ask(session, BOB, magic_maze.PlayOn(True))) == "unknown-button"
    await players.do(session, ALICE, Stop())
    assert await why(players.do(session, ALICE, anew)) == "started"


async def test_a_board_made_for_options_that_have_changed_is_not_used(players, monkeypatch):
    session = await players.forest()

    async def meanwhile(*_):
        await players.do(session, ALICE, verbs.Configure(Options("B")))

    monkeypatch.setattr(workshop, "board", meanwhile)

    anew = magic_maze.Rearrange(Options("A"), anew=True)
    assert await why(players.do(session, ALICE, anew)) == "options-changed"


async def test_a_member_gets_one_slow_job_at_a_time(players):
    jobs = (players.core.workers.run_for(member, int) for member in (ALICE, ALICE, BOB))

    first, second, other = await asyncio.gather(*jobs, return_exceptions=True)

    assert (first, second.key, other) == (0, "one-moment", 0)


async def test_only_the_organiser_runs_a_crowd(players):
    session, bar = await players.forest(crowd=Crowd()), magic_maze.Organise(CrowdBar(CAROL, True))

    assert "organiser" in await why(players.do(session, BOB, bar))
    await players.do(session, ALICE, bar)
    assert session.table.game.crowd.barred == (CAROL,)


async def test_a_maze_is_exported_only_by_its_builder_while_building_and_never_in_a_pause(players):
    session, export = await players.match(ALICE, BOB), racers.Export()
    await players.do(session, ALICE, racers.Start())
    assert "not-now" in await why(players.ask(session, BOB, export))
    await players.build(session)

    assert list(await players.ask(session, BOB, export)) == [1]
    assert await why(players.ask(session, CAROL, export)) == "not-seated"
    await players.do(session, ALICE, Pause())
    assert await why(players.ask(session, BOB, export)) == "paused"


async def test_on_one_screen_no_maze_is_exported_before_the_race(players):
    session = await players.match(by_turns=True)
    await players.do(session, ALICE, racers.Start())
    await players.build(session)
    await players.do(session, ALICE, rules.TakeScreen())
    await players.wait(session)
    assert session.table.game.match.phase == "build"

    assert "not-now" in await why(players.ask(session, ALICE, racers.Export()))


async def test_a_tournaments_match_has_no_rematch(players):
    session = await players.match()
    session.table = replace(session.table, event=1)

    assert await why(players.ask(session, ALICE, racers.Rematch())) == "event"


async def test_an_organiser_is_told_when_the_table_refuses(players):
    session = await players.forest(crowd=Crowd())
    await players.do(session, ALICE, Stop())

    assert await why(players.do(session, ALICE, magic_maze.Organise(CrowdBar(BOB, True)))) == "over"


async def test_a_daily_does_not_start_if_somebody_joins_during_its_checks(players, monkeypatch):
    options = daily.options_for(daily.day_of(players.core.clock.now()))
    board = await workshop.board(players.core, ALICE, options)
    session = await players.open(MAGIC_MAZE, State(options, brought=board))

    await players.do(session, ALICE, Lock(False))

    async def meanwhile(*_):
        await players.do(session, BOB, Join())

    monkeypatch.setattr(players.core.dailies, "has_tried", meanwhile)

    assert await why(players.do(session, ALICE, magic_maze.Start())) == "daily-company-changed"


async def test_only_an_organiser_opens_or_runs_a_tournament(players):
    tournaments, venue = Tournaments(players.core), Mock()
    await tournaments.load(lambda *_: venue)
    organiser, member = players.caller(ALICE, manages_channel=True), players.caller(BOB)
    assert await why(tournaments.open(member, Settings(), 1, 2)) == "tournament-organisers-only"
    event = await tournaments.open(organiser, Settings(), 1, 2)

    assert await why(organise(event, member, Cancel())) == "tournament-organisers-only"

    await organise(event, organiser, Cancel())
    assert event.state.ended
