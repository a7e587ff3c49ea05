"""What admins, bans and late rulings do to seats and records."""

import pytest

from bot.store.amendments import AmendmentStore
from bot.store.backup.backup import back_up
from bot.store.backup.restore import restore
from bot.store.engines.faults import NotStored
from games.records.kinds import DUELS
from tests.support.books import Panel, duel, put, records, server_page, sql, win
from tests.support.postgres import on_both
from tests.support.traces import forget, traces
from tests.support.world import controls, said, text


@pytest.fixture
def admin(world):
    return world.member("Ada", manage_guild=True)


def ratings(world):
    return dict(
        sql(
            world, "SELECT member_id, rating FROM standings WHERE kind = ? AND member_id > 0", DUELS
        )
    )


async def void(world, admin, member, which):
    panel = await Panel.open(world, admin, member=member)
    await panel.press("Games")
    assert "Void this game" in await panel.pick(f"{which}. ")
    return await panel.press("Void it")


async def bar(world, admin, member, verb="bar"):
    panel = (await admin.slash(world.channel, "maze settings")).response
    await admin.select(panel, [member], custom_id=f"settings:{verb}")
    await world.wait(3)


async def ban(world, member):
    world.backend.apply_ban(world.guild.id, member.id, None)
    await world.wait(4)


@on_both
async def test_voiding_a_match_rates_the_later_ones_as_if_it_had_never_been(world, admin):
    alice, bob, carol = world.members[:3]
    await put(world, [duel(alice, bob, 1), duel(alice, carol, 2)])
    assert ratings(world) == {alice.id: 1031, bob.id: 984, carol.id: 985}

    assert "Voided" in await void(world, admin, bob, 1)

    assert ratings(world) == {alice.id: 1016, carol.id: 984}
    assert "Won **1** of 1" in (await Panel.open(world, alice)).text


async def test_a_void_outlives_a_crash_before_the_recount_and_a_restore(world, admin, tmp_path):
    async def refuse(*_):
        raise NotStored("full")

    await put(world, [duel(world.alice, world.bob, 1)])
    await back_up(world.database, tmp_path / "backup.db")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(AmendmentStore, "_recount", refuse)
        await void(world, admin, world.bob, 1)
        await world.crash()
    await world.wait(5)
    assert ratings(world) == {}

    await world.close()
    await restore(world.database, tmp_path / "backup.db", replace=True)
    await world.crash()
    await world.wait(5)

    assert ratings(world) == {}


@on_both
async def test_a_reset_empties_one_leaderboard_for_good_and_keeps_the_games(world, admin):
    await put(world, [win(world.bob.id, "Bob", 5), duel(world.alice, world.bob, 1)])
    panel = await server_page(world, admin)
    await panel.pick("First Steps")
    await panel.press("Reset this leaderboard")

    await panel.press("Reset it")

    assert [each["label"] for each in panel.leaderboards] == ["Duel rating", "Maze Racers · 6 × 6"]
    await world.wait()
    await world.start()
    await world.win()
    await void(world, admin, world.alice, 2)
    ranking = await (await server_page(world, admin)).pick("First Steps")
    assert ("Alice" in ranking, "Bob" in ranking) == (True, False)
    assert "Won **1** of 1" in (await Panel.open(world, world.bob)).text


async def test_mending_takes_manage_server_at_the_moment_of_the_press(world, admin):
    await put(world, [duel(world.alice, world.bob, 1)])
    ordinary = await Panel.open(world, world.mod, member=world.bob)
    await ordinary.press("Games")
    assert not any(verb.startswith("void") for verb in controls(ordinary.message))
    panel = await Panel.open(world, admin, member=world.bob)
    await panel.press("Games")
    await panel.pick("1. ")

    world.backend.get_member(world.guild.id, admin.id).role_ids.clear()

    assert "Manage Server" in await panel.press("Void it")
    assert len(ratings(world)) == 2


async def test_a_barred_member_loses_their_seat_and_their_rank_until_the_bar_is_lifted(
    world, admin, evening
):
    await put(world, [win(world.bob.id, "Bob", 5), win(world.carol.id, "Carol", 6)])
    await evening.open(2)
    await world.lobby(2)

    await bar(world, admin, world.bob)

    assert not world.live.table.seats_of(world.bob.id)
    assert not evening.state.entrant(world.bob.id)
    assert "barred you" in said(await world.press(world.bob, "join"))
    assert "barred you" in said(await evening.press(world.bob, "enter"))
    assert "barred you" in said(await world.bob.slash(await world.thread(), "magicmaze daily"))
    assert "Bob" not in await (await server_page(world, world.alice)).pick("First Steps")
    await bar(world, admin, world.bob, "unbar")
    assert "Bob" in await (await server_page(world, world.alice)).pick("First Steps")


async def test_an_admin_cannot_bar_their_own_rival(world, racing, admin, evening):
    await evening.open(players=0)
    for member in (admin, world.bob):
        await evening.press(member, "enter")
    await evening.organise("start")
    await racing.lobby(1)
    await world.press(admin, "join")
    await racing.start()

    for rival in (world.alice, world.bob):
        await bar(world, admin, rival)

    assert world.bot.core.servers.get(world.guild.id).barred == ()


async def test_a_ban_calls_the_match_off_and_hides_the_member_until_it_is_lifted(world, racing):
    await put(world, [win(world.bob.id, "Bob", 5), win(world.carol.id, "Carol", 6)])
    await racing.building()

    await ban(world, world.bob)
    await ban(world, world.erin)

    assert (racing.live.table.ending, len(records(world))) == ("stopped", 2)
    assert await traces(world, world.erin) == set()
    assert "Bob" not in await (await server_page(world, world.alice)).pick("First Steps")
    world.backend.remove_ban(world.guild.id, world.bob.id)
    await world.wait()
    assert "Bob" in await (await server_page(world, world.alice)).pick("First Steps")


async def test_again_does_not_carry_a_banned_member_over(world):
    await world.start(2)
    await world.win()
    await ban(world, world.bob)

    await world.press(world.alice, "again")

    assert [member.name for member in world.live.table.members] == ["Alice"]


async def test_a_racer_who_has_gone_unannounced_cannot_play_on_by_direct_message(world, racing):
    await world.permit(view_audit_log=False)
    await racing.building()
    world.env.inject_error("GET", f"/guilds/*/members/{world.bob.id}", status=404, code=10007)

    await racing.walk(world.bob, "e")
    await world.wait()

    assert not racing.live.table.seats_of(world.bob.id)


async def test_a_late_ruling_voids_what_it_undoes_and_the_match_after_it_is_counted(world, evening):
    await evening.start(3)
    await evening.play_out(1)
    await evening.play_out(2)
    assert len(ratings(world)) == 3

    await evening.overrule(1, 1)
    await evening.wait(4)
    assert ratings(world) == {}
    winner, loser = evening.players(2)
    await evening.play_out(2)

    assert ratings(world) == {winner.id: 1016, loser.id: 984}


async def test_a_match_that_both_missed_gives_no_medal_and_can_be_called_again(world, evening):
    await evening.start(2)
    await evening.wait(evening.state.settings.wait + 4)
    assert "Nobody turned up" in text(evening.message)
    assert "🥈" not in text(evening.message)

    await evening.manage(1, "recall:1", "recalled:1")
    await evening.wait(3)
    await evening.play_out(1)

    assert [text(evening.message).count(medal) for medal in "🥇🥈"] == [1, 1]
    assert len(ratings(world)) == 2


async def test_a_rival_who_is_being_erased_is_still_worth_their_rating(world, evening):
    await put(world, [duel(world.alice, world.bob, 1)])
    await evening.start(2)
    winner, loser = evening.players(1)
    for member, rating in ((winner, 1000), (loser, 1400)):
        sql(
            world,
            "UPDATE standings SET rating = ? WHERE kind = 'duels' AND member_id = ?",
            rating,
            member.id,
        )
    await forget(world, loser)
    await world.crash()
    await evening.wait(4)

    await evening.play_out(1)
    await evening.wait(12)

    assert ratings(world) == {winner.id: 1029}
    assert await traces(world, loser) == set()
