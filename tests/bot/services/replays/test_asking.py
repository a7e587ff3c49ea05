"""Members ask for replays."""

import logging
from dataclasses import replace

import discord
from PIL import ImageSequence
from simcord.backend.models import Overwrite

from bot.services import replays as studio
from bot.store import history, schema
from cogs import replays
from cogs.widgets import button, layout, row
from games.magic_maze import verbs
from games.table.actions import Actor
from tests.cogs.maze_racers import test_trial as trials
from tests.support.looking import opened
from tests.support.racing import Racing
from tests.support.world import alt_text, controls, said, text


async def won(world, **options):
    await world.start(1, **{"board": "tutorial-1", **options})
    table = world.live.id
    await world.win()
    return table


async def ask(world, member, table, on=None):
    return await world.press(member, str(table), on=on)


async def stray_button(world, channel, *parts):
    """A button in a place where the bot would not have put it."""
    with world.env.as_bot():
        view = layout(row(button(replays.PREFIX, *parts, label="Replay")))
        await world.bot.get_partial_messageable(channel.id).send(view=view)
    return channel.history()[-1]


def film(world, message):
    (attachment,) = message.attachments
    return world.backend.cdn.get(attachment.url)


def stills(data):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(opened(data))]


def posts(world):
    return [message for message in world.boards() if "Replay" in text(message)]


async def test_a_win_is_replayed_privately_by_a_real_worker(world, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 3)
    table = await won(world)
    board = world.picture()

    await ask(world, world.erin, table)

    (replay,) = world.private(world.erin)
    assert "in 6 moves. At the end, the goal is reached." in alt_text(replay)
    *moves, ending = stills(film(world, replay))
    assert len({still.tobytes() for still in moves}) == 1 + 6
    assert ending.tobytes() == opened(board).convert("RGB").tobytes()
    assert (world.picture(), world.private(world.alice)) == (board, [])


async def test_a_loss_is_replayed_in_french(world, crew, payload):
    await world.start(1, board="D", minutes=1)
    table = world.live.id
    await world.from_menu(world.alice, "stop")
    await world.lobby(1, board="D", minutes=1)
    live = world.live
    with world.env.as_bot():
        options = replace(live.table.game.options, never_run_out=True)
        await live.act(verbs.Configure(options), Actor(world.alice.id))
    await world.press(world.alice, "start")
    await world.wait(65)
    payload["locale"] = "fr"

    await ask(world, world.bob, live.id)

    assert "le sablier est vide" in alt_text(world.private(world.bob)[-1])
    stopped = await stray_button(world, world.channel, table)
    assert "arrêtée avant la fin" in said(await ask(world, world.bob, table, on=stopped))


async def test_a_match_is_replayed_to_a_player_in_direct_messages(world, crew):
    racing = Racing(world)
    await racing.building()
    for last in (False, True):
        await racing.build()
        await racing.race(1)
        if not last:
            await racing.next_round()

    await racing.press(world.bob, str(racing.live.id))

    replay = world.bob.user.dm_channel.history(viewer=world.bob.user)[-1]
    assert replay.flags.ephemeral
    assert "2 rounds" in alt_text(replay)
    assert "the orange side gets the trophy" in alt_text(replay)
    assert controls(replay) == {}
    assert opened(film(world, replay)).size == (820, 524)
    assert opened(film(world, replay)).n_frames > 2 * 2 * 10


async def test_a_match_lost_to_the_computer_is_replayed(world, crew):
    racing = Racing(world)
    await racing.lobby(1)
    await world.press(world.alice, "computer:add")
    await racing.start()
    while not racing.live.table.ending:
        # Alice leaves her maze open, and never moves her ball.
        if "ready" in racing.offers(world.alice) and not racing.match.drafts[0].locked:
            await racing.press(world.alice, "ready")
        await world.wait(20)

    await ask(world, world.alice, racing.live.id)

    replay = world.private(world.alice)[-1]
    assert "the orange side gets the trophy" in alt_text(replay)
    assert opened(film(world, replay)).n_frames > 2 * 2 * 10


async def test_a_time_trial_is_replayed(world, crew):
    await trials.attach(world, trials.MAZE, fog=True)
    table = world.live.id
    await world.press(world.alice, "start")
    await world.wait(3.001)
    presses = await trials.run(world)

    await ask(world, world.alice, table)

    (replay,) = world.private(world.alice)
    assert f"in {presses} presses" in alt_text(replay)
    assert opened(film(world, replay)).n_frames == 1 + 2 * 3 + 1


async def test_the_first_release_s_games_are_replayed(world, crew, restore):
    await restore("release-1.sql")
    live = world.live
    await world.press(world.bob, "resume")
    await world.win()
    await ask(world, world.erin, live.id)
    assert opened(film(world, world.private(world.erin)[-1])).n_frames > live.table.game.game.moves


async def test_the_first_release_s_match_is_replayed(world, crew, restore):
    await restore("release-1-racers.sql")
    live = world.live
    await world.from_menu(world.bob, "leave")
    await ask(world, world.erin, live.id)
    assert opened(film(world, world.private(world.erin)[-1])).n_frames > 20


async def all_at_once(world, crew, presses):
    """No filming starts until every press has had its first answer. Gives those answers."""
    with world.requests() as made:
        start = len(world.env.http_requests)
        crew.may_start = lambda: len(first_answers(world.env.http_requests[start:])) == len(presses)
        with world.env.holding_events():
            for member, table, message in presses:
                await world.send(member, str(table), on=message)
        await world.env.settle()
    crew.may_start = lambda: True
    return sorted(first_answers(made))


def first_answers(requests):
    return [r.json["data"]["content"] for r in requests if r.path.endswith("/callback")]


async def test_members_hear_at_once_and_share_one_making(world, crew):
    ended = await won(world), world.board

    presses = [(member, *ended) for member in (world.alice, world.bob, world.bob)]
    twice, *answers = await all_at_once(world, crew, presses)
    await world.wait(20)
    await ask(world, world.carol, *ended)

    assert "already being made" in twice
    assert all("Making the replay" in answer for answer in answers)
    films = {film(world, *world.private(member)) for member in world.members[:3]}
    assert (len(films), crew.jobs) == (1, 1)


async def test_a_full_queue_refuses(world, crew, monkeypatch):
    monkeypatch.setattr(studio, "MOST_QUEUED", 2)
    presses = [(member, await won(world), world.board) for member in world.members[:3]]

    answers = await all_at_once(world, crew, presses)

    assert ["Too many replays" in answer for answer in answers] == [True, False, False]
    assert sum(bool(world.private(member)[-1].attachments) for member, *_ in presses) == 2


async def test_the_cache_forgets_the_least_recently_watched(world, crew, monkeypatch):
    ended = [(await won(world), world.board) for _ in range(3)]
    await ask(world, world.bob, *ended[0])
    monkeypatch.setattr(studio, "CACHE_BYTES", 2 * len(film(world, *world.private(world.bob))))
    await world.crash()
    jobs = []
    for which in (0, 1, 0, 2, 0, 1):
        await ask(world, world.bob, *ended[which])
        jobs.append(crew.jobs)
    assert jobs == [2, 3, 3, 4, 4, 5]


async def test_the_upload_limit_is_kept(world, crew, payload):
    table = await won(world, board="A")
    await ask(world, world.alice, table)
    limit = payload["attachment_size_limit"] = len(film(world, *world.private(world.alice))) - 1
    await ask(world, world.bob, table)
    assert len(film(world, *world.private(world.bob))) <= limit

    payload["attachment_size_limit"] = 10_000
    await ask(world, world.carol, table)
    assert "upload limit" in text(*world.private(world.carol))


async def test_a_damaged_log_is_reported(world, crew, caplog):
    table = await won(world)
    await world.bot.core.database.write((schema.log.update(), {"entry": "{}"}))
    await ask(world, world.bob, table)
    assert "could not be made" in text(*world.private(world.bob))
    assert [r.levelno for r in caplog.records if "replay of table" in r.message] == [logging.ERROR]
    caplog.clear()


async def test_a_failed_upload_is_reported(world, crew):
    table = await won(world)
    world.env.inject_error("POST", "/webhooks/*", status=413, code=40005)
    await ask(world, world.bob, table)
    assert "larger than this server takes" in text(*world.private(world.bob))


async def test_what_cannot_be_replayed_is_refused(world, crew):
    table = await won(world)
    await world.bot.core.database.write((schema.tables.update(), {"sequence": 200_001}))
    await world.start(1)
    for parts, reason in (
        ([world.live.id], "not over yet"),
        ([12345], "no such game"),
        ([table], "more than 200,000 actions"),
        (["first"], "button"),
        ([table, "twice"], "button"),
    ):
        message = await stray_button(world, world.channel, *parts)
        assert reason in said(await ask(world, world.bob, ":".join(map(str, parts)), on=message))
    assert crew.jobs == 0


async def test_outside_its_server_only_a_player_gets_it(world, crew):
    table = await won(world)
    elsewhere = world.env.create_guild()
    channel = elsewhere.create_text_channel("other")
    player, stranger = (elsewhere.add_member(m.user) for m in (world.alice, world.bob))
    message = await stray_button(world, channel, table)

    assert "no such game" in said(await ask(world, stranger, table, on=message))
    await ask(world, player, table, on=message)

    replay = channel.history(viewer=player)[-1]
    assert replay.attachments
    assert controls(replay) == {}


async def test_a_replay_is_posted_in_the_channel_once(world, crew):
    table = await won(world)
    for member in (world.alice, world.bob):
        await ask(world, member, table)
    (own,) = world.private(world.bob)
    watched = film(world, own)

    await world.press(world.bob, f"{table}:post", on=own)
    again = await world.press(world.alice, f"{table}:post", on=world.private(world.alice)[0])

    (post,) = posts(world)
    assert "Posted by Bob" in text(post)
    assert (film(world, post), crew.jobs, world.private(world.bob)) == (watched, 1, [])
    assert "already been posted" in said(again)


async def test_a_member_who_may_not_send_files_cannot_post_one(world, crew):
    table = await won(world)
    await ask(world, world.bob, table)
    denied = discord.Permissions(attach_files=True).value
    world.backend.set_overwrite(world.channel.id, Overwrite(world.bob.id, 1, 0, denied))
    answer = await world.press(world.bob, f"{table}:post", on=world.private(world.bob)[0])
    assert "must be allowed" in said(answer)
    assert posts(world) == []


async def test_a_daily_puzzle_s_replay_cannot_be_posted(world, crew):
    await world.alice.slash(world.channel, "magicmaze daily")
    table = world.live.id
    await world.press(world.alice, "start")
    await world.win()

    await ask(world, world.alice, table, on=world.own(world.alice))

    assert controls(world.private(world.alice)[-1]) == {}
    message = await stray_button(world, world.channel, table, "post")
    assert "give the puzzle away" in said(
        await ask(world, world.alice, f"{table}:post", on=message)
    )
