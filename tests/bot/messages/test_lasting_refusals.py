"""Discord says no, and goes on saying it."""

import re

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.messages import surface
from bot.messages.failures import Cause, remedy_for
from bot.words import LANGUAGES, words_in
from cogs.widgets import ARROWS
from tests.cogs.magic_maze.test_crowd import Show
from tests.support import evening as tournament
from tests.support.world import controls, said, text

VIEW = discord.Permissions(view_channel=True).value


async def a_while(world, seconds=40):
    """In steps, since the bot takes one long leap for a frozen machine."""
    for _ in range(seconds // 4):
        await world.wait(4)


def letters(member):
    return " ".join(map(text, member.user.dm_channel.history()))


def with_files(request):
    return bool(request.files)


def in_channel(world):
    return lambda request: request.path.startswith(f"/channels/{world.channel.id}/messages")


async def lock(world, locked=True):
    closed = {"locked": locked, "archived": locked}
    world.backend.edit_channel(world.channel.id, {}, thread_metadata=closed)
    await world.env.settle()


async def deny(world, channel, who, bits):
    world.backend.set_overwrite(channel.id, Overwrite(who, int(who != world.guild.id), 0, bits))
    await world.env.settle()


def private_thread(world):
    made = world.backend.create_thread(world.channel.id, "secret", world.alice.id, type=12)
    world.backend.add_thread_member(made.id, world.alice.id)
    return next(thread for thread in world.channel.threads if thread.id == made.id)


@pytest.mark.parametrize("cause", Cause)
def test_every_cause_has_a_remedy_and_a_sentence_that_does_not_say_try_again(cause):
    assert remedy_for(cause)
    for language in LANGUAGES:
        sentence = words_in(language)(f"cause-{cause}")
        assert " " in sentence
        assert not re.search("try again|réessa", sentence, re.IGNORECASE)


async def test_a_locked_thread_pauses_its_game_until_it_is_opened(world, quiet):
    world.channel = await world.thread()
    await quiet.silent()

    await lock(world)
    await world.wait(4)

    assert not world.live.table.ticking
    assert quiet.everyone_is_free()
    assert "archived or locked" in letters(world.alice)

    await lock(world, False)
    await a_while(world, 8)
    await world.press(world.bob, "resume")
    await world.wait(4)
    assert world.live.table.running
    assert "could not show" not in text(world.board)


async def test_a_lobby_in_a_locked_thread_closes(world):
    world.channel = await world.thread()
    await world.lobby(2)

    await lock(world)

    assert world.live is None
    assert "has closed" in letters(world.alice)


async def test_a_board_that_cannot_be_edited_pauses_and_returns_with_the_permission(world, quiet):
    await quiet.start(talk="no-planning", controls="reactions")
    await a_while(world, 12)
    await world.permit(attach_files=False)

    await quiet.idle_move()
    await a_while(world, 8)

    assert not world.live.table.ticking
    assert quiet.everyone_is_free()
    assert "I lack a permission" in quiet.chat()[-1]

    await world.permit(attach_files=True)
    await a_while(world, 4)
    assert "resume" in controls(world.board)


async def test_a_long_run_of_server_errors_pauses_the_game_and_costs_no_sand(world, quiet):
    await quiet.start(talk="no-planning", controls="reactions")
    await a_while(world, 12)

    with world.strict.refusing(in_channel(world), 503, 0):
        await quiet.idle_move()
        played = world.live.table.play_time(world.live.table.now)
        await a_while(world)
        table = world.live.table
        assert not table.ticking
        assert quiet.everyone_is_free()
        assert table.play_time(table.now) - played < 2_000

    await a_while(world, 80)
    assert "resume" in controls(world.board)


async def test_a_player_who_can_no_longer_see_the_channel_is_not_left_muted(world, quiet):
    await quiet.silent()

    await deny(world, world.channel, world.bob.id, VIEW)
    await world.wait(4)

    assert not quiet.muted(world.bob)
    assert "can no longer see this channel" in text(world.board)
    assert "can no longer see" in said(await world.press(world.alice, "resume"))
    assert not world.live.table.ticking


@pytest.mark.parametrize("voice", [True, False])
async def test_losing_sight_of_the_channel_through_a_role_pauses_too(world, quiet, voice):
    await quiet.silent(voice=voice)
    everyone = world.backend.get_guild(world.guild.id).roles[world.guild.id]

    world.backend.edit_role(
        world.guild.id, everyone.id, {"permissions": everyone.permissions & ~VIEW}
    )
    await world.wait(4)

    assert not world.live.table.ticking
    assert not quiet.muted(world.bob)


async def test_a_lobby_that_the_bot_cannot_see_is_reported_and_does_not_bind_its_host(world):
    await world.lobby()
    other = world.guild.create_text_channel("other")

    await deny(world, world.channel, world.backend.bot_user.id, VIEW)

    assert "View Channel" in letters(world.alice)
    await world.alice.slash(other, "magicmaze play")
    assert world.bot.tables.in_channel(other.id)


async def test_a_player_whose_new_role_lets_them_see_is_not_taken_for_shut_out(world, quiet):
    await quiet.silent()
    role = world.guild.create_role("Players")
    with world.env.holding_events() as unheard:
        for member in (world.alice.id, world.bob.id, world.backend.bot_user.id):
            world.backend.get_member(world.guild.id, member).role_ids.append(role.id)
        unheard.clear()
    world.backend.set_overwrite(world.channel.id, Overwrite(role.id, 0, VIEW, 0))
    world.backend.set_overwrite(world.channel.id, Overwrite(world.backend.bot_user.id, 1, VIEW, 0))

    await deny(world, world.channel, world.guild.id, VIEW)
    await world.wait(4)

    assert world.live.table.running


async def test_a_crowd_is_not_resumed_where_the_bot_cannot_see(world):
    show = Show(world)
    await show.start()
    await show.organise("pause")
    await world.wait()
    await deny(world, world.channel, world.backend.bot_user.id, VIEW)

    assert "View Channel" in said(await show.press(world.alice, "resume"))
    assert not world.live.table.ticking


async def test_a_game_that_was_never_shown_does_not_hold_its_channel(world):
    await world.start()
    await world.play()

    with world.strict.refusing(with_files, 403, 400001):
        await world.press(world.alice, "next")
        await a_while(world, 8)

    assert world.live is None


async def test_a_match_that_nobody_can_be_shown_waits_and_says_why(world, evening, racing):
    await evening.start(2)
    for member in evening.players(1):
        racing.close_dms(member)

    def pictures_of_the_match(request):
        return request.files and str(evening.thread(1).id) in request.path

    with world.strict.refusing(pictures_of_the_match, 403, 400001):
        await evening.arrive(1)
        await a_while(world)
        assert not evening.live(1).table.ticking
        assert "turned uploads off" in text(evening.message)

    await a_while(world, 80)
    assert evening.live(1).table.running


async def test_a_call_in_a_thread_that_is_locked_is_made_again_in_another(world, evening):
    await evening.start(2)
    first = evening.bout(1).thread_id

    world.backend.edit_channel(first, {}, thread_metadata={"locked": True, "archived": True})
    await evening.wait(8)

    assert evening.bout(1).thread_id not in (None, first)


async def test_a_deletion_that_is_refused_is_admitted_and_promised_no_more(world, quiet):
    world.channel = await world.thread()
    await quiet.silent()

    with world.strict.refusing(lambda request: request.method == "DELETE", 403, 60003):
        await world.bob.send(world.channel, "psst")
        await world.wait()
    assert "two-factor" in text(world.board)

    await world.stop(world.alice)
    await world.lobby(2, board="A", talk="silence")
    assert "are deleted" not in text(world.board)


async def test_with_uploads_off_the_host_is_told_and_the_channel_is_not_held(world):
    with world.strict.refusing(with_files, 403, 400001):
        await world.alice.slash(world.channel, "magicmaze play")
        await a_while(world, 8)

    assert "turned uploads off" in text(world.private(world.alice)[-1])
    assert world.live is None


async def test_a_private_thread_without_the_bot_is_named(world):
    await world.permit(manage_threads=False)
    thread = private_thread(world)

    answer = await world.alice.slash(thread, "magicmaze play")

    assert "mention me there" in said(answer)
    assert not list(world.bot.tables)


async def test_the_list_of_tables_leaves_out_a_private_thread(world):
    thread = private_thread(world)
    world.backend.add_thread_member(thread.id, world.backend.bot_user.id)
    await world.alice.slash(thread, "magicmaze play")
    powers = {"manage_messages": True, "manage_channels": True}
    keeper = world.member("Keeper", **powers)
    trusted = world.member("Trusted", **powers, manage_threads=True)

    assert "Alice" in said(await trusted.slash(world.channel, "maze tables"))
    assert "Alice" not in said(await keeper.slash(world.channel, "maze tables"))


async def test_an_install_with_no_bot_member_gets_the_invite(world, monkeypatch):
    monkeypatch.setattr(world.bot, "get_guild", lambda _: None)

    answer = said(await world.alice.slash(world.channel, "magicmaze play"))

    assert "Only my commands were added" in answer
    assert "scope=bot" in answer


async def test_a_button_does_nothing_from_another_server(world, payload):
    await world.lobby()
    payload["guild_id"] = str(world.env.create_guild().id)

    await world.press(world.bob, "join")

    assert len(world.live.table.members) == 1


async def somewhere(world, kind):
    if kind == "thread":
        return await world.thread()
    channel = getattr(world.guild, f"create_{kind}_channel")("here")
    await world.env.settle()
    return channel


@pytest.mark.parametrize("kind", ["news", "voice", "stage", "thread"])
async def test_a_silent_game_is_won_in_every_kind_of_channel(world, kind):
    world.channel = await somewhere(world, kind)
    await world.start(2, board="A", cards=1, talk="silence")
    live = world.live

    await world.play()

    assert live.table.ending == "finished"


@pytest.mark.parametrize("kind", ["news", "voice", "stage", "thread", "no more threads"])
async def test_a_tournament_reaches_its_match_in_every_kind_of_channel(world, evening, kind):
    full = kind == "no more threads"
    world.channel = await somewhere(world, "text" if full else kind)

    with world.strict.refusing(lambda asked: full and asked.path.endswith("/threads"), 400, 160006):
        await evening.start(2)
        await evening.wait(4)
    place = evening.thread(1) if kind == "news" else world.channel
    call = next(each for each in place.history() if "here:1" in tournament.controls(each))
    for member in evening.players(1):
        await evening.press(member, "here:1", on=call)
    await evening.wait(8)

    assert world.bot.tables.get(evening.bout(1).table_id).table.running


async def test_two_presses_on_a_panel_that_is_closing_are_both_answered(world):
    await world.lobby()
    menu = await world.menu(world.alice)

    with world.env.holding_events():
        made = [await world.send(world.alice, verb, on=menu) for verb in ("bottom", "rules")]
    await world.env.settle()
    await world.wait(3)

    assert all(each.acknowledged for each in made)


def arrows_missing(world):
    return set(ARROWS.values()) - {str(reaction.emoji) for reaction in world.board.reactions}


async def test_an_arrow_that_is_taken_off_comes_back(world):
    await world.start(2, board="A", controls="reactions")
    await world.wait(4)
    arrow, bot = str(world.board.reactions[0].emoji), world.backend.bot_user.id

    world.backend.remove_reaction(world.channel.id, world.board.id, arrow, bot)
    await a_while(world, 8)

    assert not arrows_missing(world)


async def test_a_lobby_that_is_covered_in_emoji_starts_on_a_new_message(world):
    await world.lobby(2, board="A", controls="reactions")
    for number in range(19):
        await world.erin.react(world.board, chr(0x1F600 + number))

    await world.press(world.alice, "start")
    await a_while(world, 16)

    assert world.live.table.running
    assert not arrows_missing(world)


async def test_a_game_whose_arrows_are_refused_does_not_run(world):
    await world.lobby(2, board="A", controls="reactions")

    with world.strict.refusing(lambda request: "/reactions/" in request.path, 403, 50013):
        await world.press(world.alice, "start")
        await a_while(world, 8)

    assert not world.live.table.ticking
    assert "I lack a permission" in text(world.board)


async def test_a_player_in_a_closed_voice_room_is_told_the_way_out(world, quiet):
    await quiet.silent()
    den = world.guild.create_voice_channel("Den")
    await deny(world, den, world.backend.bot_user.id, discord.Permissions(connect=True).value)
    await world.bob.join_voice(den)

    await world.stop(world.alice)
    await world.wait()

    assert quiet.muted(world.bob)
    assert "another voice channel" in letters(world.bob)
    await world.bob.join_voice(quiet.room)
    await world.wait()
    assert not quiet.muted(world.bob)


async def test_a_permission_held_in_the_channel_alone_is_left_out_of_a_mute(world, quiet):
    await world.permit(create_private_threads=False)
    private = discord.Permissions(create_private_threads=True).value
    world.backend.set_overwrite(world.channel.id, Overwrite(world.guild.id, 0, private, 0))

    await quiet.silent()

    assert not await quiet.can_write(world.bob)


async def test_a_mute_that_is_refused_is_admitted(world, quiet):
    with world.strict.refusing(lambda request: "/permissions/" in request.path, 400, 30060):
        await quiet.silent()
        await world.wait()

    assert "as many permission entries" in text(world.board)


async def test_a_stale_stamp_on_an_edit_takes_no_time_from_a_racer(world, racing, monkeypatch):
    await racing.building()
    then = round(world.env.now().timestamp() * 1000)
    monkeypatch.setattr(surface, "_stamp_on", lambda _: then)
    await a_while(world, 20)

    await racing.build()
    await racing.race(0)

    assert racing.match.runs[0].time < 20_000


async def test_help_links_the_privacy_policy(world):
    world.bot.application.privacy_policy_url = "https://example.org/privacy"

    assert "https://example.org/privacy" in said(
        await world.alice.slash(world.channel, "maze help")
    )
