"""A backup destroys no other, and a restore undoes nothing that was decided after it."""

import pytest

from bot.config.setup_error import SetupError
from bot.store import identity
from bot.store.backup.backup import back_up
from bot.store.backup.restore import restore
from bot.store.engines import copies
from tests.cogs.test_shelf import keep_board, keep_maze, visit
from tests.support.postgres import on_both, sql
from tests.support.quiet import Quiet
from tests.support.stored import fixture, opened
from tests.support.traces import days_later, forget, traces, use, win
from tests.support.world import controls, text


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.db"


async def put_back(world, file):
    await world.close()
    done = await restore(world.database, file, replace=True)
    await world.crash()
    await world.wait(10)
    return done


@on_both
async def test_a_moderators_later_mute_and_stop_both_stand(world, monkeypatch, file):
    quiet = Quiet(world, monkeypatch)
    await quiet.silent(2)
    await back_up(world.database, file)
    await world.mod.slash(world.channel, "maze stop")
    await world.wait(15)
    await quiet.set_muted(world.bob, True)

    await put_back(world, file)

    assert quiet.muted(world.bob)
    assert world.live is None


async def test_a_game_that_went_on_is_shown_as_the_backup_has_it(world, file):
    await world.start(2, board="B")
    await world.press(world.alice, "pause", on=await world.menu(world.alice))
    await world.wait()
    await back_up(world.database, file)
    await world.press(world.alice, "resume")

    await put_back(world, file)

    assert "resume" in controls(world.board)


@on_both
@pytest.mark.parametrize("in_mid_game", [False, True])
async def test_an_erased_member_stays_erased(world, file, in_mid_game):
    await win(world)
    if in_mid_game:
        await world.start(2, board="B")
    await world.wait(5)
    await back_up(world.database, file)
    await forget(world, world.bob)

    await put_back(world, file)

    if in_mid_game:
        assert not world.live.table.seats_of(world.bob.id)
        await world.mod.slash(world.channel, "maze stop")
        await world.wait(10)
    assert await traces(world, world.bob) == set()
    assert "records" in await traces(world, world.alice)


async def test_a_member_who_came_back_is_not_erased_by_a_later_backup(world, file):
    await forget(world, world.bob)
    await win(world)
    await world.wait(5)
    await back_up(world.database, file)

    await put_back(world, file)

    assert "records" in await traces(world, world.bob)


async def test_a_game_won_since_keeps_its_records(world, file):
    await world.start(2)
    table = world.live.id
    await back_up(world.database, file)
    await world.win()
    await world.wait(5)
    log = await world.bot.core.store.log(table)

    await put_back(world, file)

    assert await world.bot.core.store.log(table) == log
    assert await traces(world, world.bob) >= {"records", "standings", "wins"}


async def test_a_backup_that_is_newer_than_the_database_knows_better(world, monkeypatch, file):
    quiet = Quiet(world, monkeypatch)
    await world.bot.core.servers.change(world.guild.id, language="fr")
    await back_up(world.database, stale := file.with_name("stale.db"))
    await world.bot.core.servers.change(world.guild.id, language="en")
    await quiet.silent(2)
    await back_up(world.database, file)

    done = await restore(stale, file, replace=True)

    assert done.now.owed_unmutes == 4
    assert '"en"' in sql(stale, "SELECT settings FROM servers")[0][0]


@on_both
async def test_the_shelf_comes_back_whole_less_what_was_taken_down_since(world, file):
    await keep_board(world, "Gone")
    await keep_maze(world)
    await back_up(world.database, file)
    assert sql(file, "SELECT count(*) FROM shelf") == [(2,)]
    ((gone,),) = sql(world.database, "SELECT id FROM shelf WHERE title = 'Gone'")
    await world.bot.core.shelf.remove(gone)
    await visit(world, world.bob, "Export")
    await world.push(world.bob, "Export")

    await put_back(world, file)

    assert sql(world.database, "SELECT title FROM shelf") == [("Twisty",)]
    assert "fog" not in text(await visit(world, world.bob))
    assert "fog" in text(await visit(world, world.carol))


async def test_a_setting_changed_since_stays(world, file):
    await back_up(world.database, file)
    await world.bot.core.servers.change(world.guild.id, mute_voice=False)

    await put_back(world, file)

    assert not world.bot.core.servers.get(world.guild.id).mute_voice


async def test_the_copy_of_what_was_replaced_goes_after_30_days(world, file):
    await win(world)
    await back_up(world.database, file)
    kept = (await put_back(world, file)).kept
    await use(world)

    await days_later(world, 29)
    assert copies.found(world.database) == [kept]
    await days_later(world, 2)
    assert not kept.exists()
    assert file.exists()


@on_both
async def test_only_a_backup_of_the_same_database_is_overwritten(address, tmp_path, file):
    for each in (address, other := tmp_path / "other.db"):
        async with opened(each) as database:
            await identity.adopt(database)
    await back_up(address, file)
    await back_up(address, file, overwrite=True)
    good = file.read_bytes()

    with pytest.raises(SetupError, match="a backup of a different database"):
        await back_up(other, file, overwrite=True)

    assert file.read_bytes() == good


async def test_the_last_releases_backup_is_known_by_its_games(tmp_path, file):
    words = ("GUILD", "CHANNEL", "ALICE", "BOB", "CAROL", "DAVE", "ERIN")
    live = fixture("release-2.sql", tmp_path / "live.db", **{w: n for n, w in enumerate(words, 1)})
    await back_up(live, file)
    for each in (live, empty := tmp_path / "empty.db"):
        async with opened(each) as database:
            await identity.adopt(database)

    with pytest.raises(SetupError, match="a backup of a different database"):
        await back_up(empty, file, overwrite=True)
    await back_up(live, file, overwrite=True)

    assert sql(file, "SELECT * FROM identity") == sql(live, "SELECT * FROM identity")
