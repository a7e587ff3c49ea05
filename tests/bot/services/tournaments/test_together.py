"""Matches that share an evening, and evenings that stand still."""

import pytest


async def test_two_matches_run_side_by_side(evening):
    await evening.start(4)
    await evening.arrive(1)
    first = evening.live(1)
    await evening.arrive(2)

    assert evening.live(1) is first
    assert first.table.running
    assert evening.live(2).table.running


@pytest.mark.parametrize("outage", [False, True])
async def test_half_an_hours_standstill_forfeits_nobody(world, evening, outage):
    await evening.start(2)
    await evening.arrive(1)
    if outage:
        await world.crash(downtime=31 * 60)
    else:
        await evening.organise("pause")
        await world.wait(31 * 60)
        await evening.organise("resume")
    await evening.wait(20)

    assert evening.bout(1).verdict is None
    assert evening.live(1).table.running


async def test_one_who_answered_and_sat_down_elsewhere_has_time_to_come_back(world, evening):
    await evening.start(2, wait=60)
    await evening.arrive(1, sides=[0])
    await evening.players(1)[0].slash(world.guild.create_text_channel("other"), "mazeracers play")
    await evening.wait(52)
    await evening.arrive(1, sides=[1])
    await evening.wait(8)
    assert evening.bout(1).verdict is None

    await evening.wait(60)
    assert evening.bout(1).winner == 1


async def test_players_are_pinged_again_after_a_pause(world, evening):
    await evening.start(2)
    first = evening.call(1).id
    await evening.organise("pause")
    await world.wait(20 * 60)

    await evening.organise("resume")
    await evening.wait(4)

    assert evening.call(1).id != first
    await evening.arrive(1)
    assert evening.live(1)
