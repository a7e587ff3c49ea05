"""The narrow cases of muting and unmuting."""

import asyncio
from types import SimpleNamespace

import discord

from bot.core.tasks import BackgroundTasks
from bot.messages.pacer import Pacer
from bot.silence.reconciler import Reconciler
from bot.silence.remote import Remote
from bot.silence.switch import Switch
from bot.store.mute_record import VOICE, Mute, Overwrite, Target, Wish
from bot.store.mutes import MuteStore
from tests.bot.silence.test_giving_back import owed
from tests.support.world import said, text


def flips(made):
    return [r.json["mute"] for r in made if r.method == "PATCH" and "/members/" in r.path]


def test_a_bit_that_a_moderator_has_cleared_is_left_as_they_set_it():
    mute = Mute("", bits=0b11, before=Overwrite(allow=0b11))

    assert mute.undone(Overwrite(0, 0b10)) == Overwrite(0b10, 0)
    assert mute.undone(Overwrite(0, 0)) == Overwrite(0, 0)
    assert mute.undone(None) is None


async def test_a_moderators_own_mute_spares_the_member_for_one_silence_only():
    async def muted(_target):
        return True

    remote, store = SimpleNamespace(muted=muted, blind=lambda _: False), SimpleNamespace(held={})
    switch = Switch(Target(1, VOICE, 2), store, remote, Pacer())
    switch.want(Wish(""))
    await switch.hold()
    assert not switch.needs_hold

    switch.want(None)
    switch.want(Wish(""))

    assert switch.needs_hold


async def test_one_change_that_frees_one_member_and_mutes_another_frees_first(monkeypatch):
    order, leaver, joiner = [], Target(1, 5, 3), Target(1, 5, 2)
    store, tasks = SimpleNamespace(held={leaver: Mute("")}), BackgroundTasks()

    async def note(switch):
        order.append(switch.target)
        await asyncio.Event().wait()

    monkeypatch.setattr(Switch, "hold", note)
    monkeypatch.setattr(Switch, "release", note)
    reconciler = Reconciler(store, None, Pacer(), tasks, print, print)

    reconciler.want(1, {joiner: Wish(""), leaver: Wish("")})
    await asyncio.sleep(0)
    await tasks.close()

    assert order == [leaver, joiner]


async def test_a_mute_that_discord_refused_costs_no_moderator_theirs(world, quiet):
    world.env.inject_error("PATCH", "/guilds/*/members/*", status=403, code=50013)
    with world.requests() as made:
        await quiet.silent(1)
    assert flips(made) == [True]

    await quiet.set_muted(world.alice, True)
    await world.from_menu(world.alice, "stop")

    assert quiet.muted(world.alice)


async def test_a_member_freed_by_hand_is_no_longer_ours_to_unmute(world, quiet):
    await quiet.silent(1)
    await world.permit(mute_members=False)
    await world.from_menu(world.alice, "stop")

    await quiet.set_muted(world.alice, False)
    await quiet.set_muted(world.alice, True)
    await world.permit(mute_members=True)
    await world.wait()

    assert quiet.muted(world.alice)
    assert owed(world) == 0


async def test_a_mute_that_is_out_of_date_by_the_time_it_is_stored_is_not_sent(
    world, quiet, monkeypatch
):
    add = MuteStore.add

    async def slowly(*arguments):
        await asyncio.sleep(1)
        await add(*arguments)

    monkeypatch.setattr(MuteStore, "add", slowly)
    with world.requests() as made:
        await quiet.start(talk="no-planning")
        await world.from_menu(world.alice, "pause")

    assert flips(made) == []
    assert [request for request in made if request.method == "PUT"] == []
    assert owed(world) == 0


async def test_a_mute_that_lands_after_its_request_has_failed_is_still_lifted(
    world, quiet, monkeypatch
):
    await world.alice.join_voice(quiet.room)
    with monkeypatch.context() as patch:

        async def time_out(*_):
            raise TimeoutError

        patch.setattr(Remote, "set_muted", time_out)
        await quiet.start(1, talk="no-planning")
        await world.from_menu(world.alice, "stop")

    await quiet.set_muted(world.alice, True)
    await world.wait(5)

    assert not quiet.muted(world.alice)


async def test_a_hung_unmute_is_given_up_and_sent_again(world, quiet, monkeypatch):
    await quiet.silent(1, voice=False)
    with monkeypatch.context() as patch:
        patch.setattr(world.bot.http, "get_channel", lambda _: asyncio.sleep(300))
        await world.from_menu(world.alice, "stop")

    await world.wait(16)

    assert quiet.everyone_is_free()


async def test_unmutes_are_sent_before_mutes_that_became_due_with_them(world, quiet):
    await quiet.start(4, talk="no-planning")
    await world.wait()
    for _ in range(3):
        await world.from_menu(world.dave, "leave")
        await world.press(world.dave, "join", on=await world.menu(world.dave))
    await world.from_menu(world.dave, "leave")
    await world.erin.join_voice(quiet.room)

    with world.requests() as made:
        await world.from_menu(world.erin, "join")
        await world.from_menu(world.alice, "leave")
        await world.wait(20)

    assert flips(made) == [False, True]


async def test_a_deleted_channel_leaves_no_record(world, quiet):
    await quiet.silent()

    world.backend.delete_channel(world.channel.id)
    await world.wait(5)

    assert owed(world) == 0
    assert not quiet.muted(world.bob)


async def test_players_who_gather_during_the_first_window_are_muted_where_they_gather(world, quiet):
    await quiet.start()
    await world.bob.join_voice(world.guild.create_voice_channel("Games"))

    await quiet.close_window()

    assert quiet.muted(world.bob)


async def test_an_administrators_chat_keeps_no_abandoned_game_alive(world, quiet, monkeypatch):
    monkeypatch.setattr("games.table.state.GAME_IDLE", 60_000)
    boss = world.members[1] = world.member("Boss", administrator=True)
    await quiet.silent()

    for _ in range(3):
        await boss.send(world.channel, "anyone here?")
        await world.wait(25)

    assert "left alone" in text(world.board)
    assert quiet.everyone_is_free()


async def test_a_crash_leaves_no_announcement_up(world, quiet):
    await quiet.start()
    assert quiet.chat()

    await world.crash()

    assert quiet.chat() == []


async def test_managing_one_channel_frees_nobody_else(world, quiet):
    await quiet.silent()
    powers = discord.PermissionOverwrite(manage_channels=True)
    den = world.guild.create_text_channel("den", overwrites={world.erin: powers})

    assert "no record of a mute on you" in said(await world.erin.slash(den, "maze unmute"))
    assert quiet.muted(world.bob)
