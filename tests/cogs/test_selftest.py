"""`/maze selftest`: what it reports, and that it leaves nothing behind."""

import asyncio
import re

import discord
import pytest
import sqlalchemy as sa
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.silence.remote import Remote
from bot.store import schema
from bot.store.engines.faults import NotStored
from bot.store.mute_record import VOICE, Overwrite, Target
from bot.words import LANGUAGES, words_in
from cogs.selftest.steps import Step, Why
from tests.support.postgres import on_both
from tests.support.world import alt_text, controls, said, text

WIDTH = 30
SEND = discord.Permissions(send_messages=True).value
FILES = discord.Permissions(attach_files=True).value
WRITING = (
    SEND
    | discord.Permissions(
        add_reactions=True,
        send_messages_in_threads=True,
        create_public_threads=True,
        create_private_threads=True,
    ).value
)
CHANNEL_STEPS = ["Channel picture", "Channel edit", "Channel clean-up"]


class Trial:
    def __init__(self, world, quiet):
        self.world, self.quiet, self.channel = world, quiet, world.channel
        self.boss = world.member("Boss", manage_guild=True, read_message_history=True)

    async def begin(self, *, voice=True):
        if voice:
            await self.boss.join_voice(self.quiet.room)
        return await self.boss.slash(self.channel, "maze selftest")

    async def run(self, seconds=4, **options):
        await self.begin(**options)
        await self.world.wait(seconds)

    @property
    def messages(self):
        return [m for m in self.channel.history(viewer=self.boss) if m.flags.ephemeral]

    @property
    def panel(self):
        return [m for m in self.messages if m.flags.components_v2][-1]

    @property
    def advice(self):
        return text(self.panel)

    @property
    def report(self):
        (report,) = (m.content for m in self.messages if m.content.startswith("```"))
        return report

    def marked(self, mark):
        return re.findall(rf"^{re.escape(mark)} (\D+?)(?: +\d+ ms)?$", self.report, re.M)

    def left_in_view(self):
        places = (self.channel, self.boss.user.dm_channel)
        return [m for place in places for m in place.history() if not m.flags.ephemeral]

    async def records(self):
        read = self.world.bot.core.database.read
        return [*await read(sa.select(schema.mutes)), *await read(sa.select(schema.announcements))]

    async def left_nothing(self):
        free = self.quiet.everyone_is_free() and not self.quiet.muted(self.boss)
        return free and not self.left_in_view() and not await self.records()


@pytest.fixture
def trial(world, quiet):
    return Trial(world, quiet)


@pytest.fixture
def slow(world, monkeypatch):
    """Makes the answers to some requests late. They take effect at once, unless they are lost."""

    def delay(method, path, seconds, *, lost=False):
        request = world.bot.http.request

        async def late(route, **options):
            if route.method != method or path not in route.path:
                return await request(route, **options)
            answer = None if lost else await request(route, **options)
            await asyncio.sleep(seconds)
            return answer

        monkeypatch.setattr(world.bot.http, "request", late)

    return delay


@on_both
async def test_every_step_passes_on_the_caller_alone_and_nothing_is_left(
    world, quiet, trial, request
):
    await world.alice.join_voice(quiet.room)
    with world.requests() as made:
        await trial.run()

    assert trial.marked("✓") == [
        *("Private answer", "Private picture", "Database"),
        *("Channel picture", "Channel edit", "Echo of the edit", "Channel clean-up"),
        *("Direct message", "DM edit", "DM clean-up"),
        *("Text mute", "Text unmute", "Voice mute", "Voice unmute"),
    ]
    assert "14 steps passed, none failed" in trial.advice
    database = "PostgreSQL" if "postgres" in request.node.name else "SQLite"
    assert re.search(rf"^{database} [\d.]+$", trial.report, re.M)
    overwrite = f"/channels/{world.channel.id}/permissions/{trial.boss.id}"
    member = f"/guilds/{world.guild.id}/members/{trial.boss.id}"
    mutes = [r for r in made if r.method != "GET" and re.search("permissions|members", r.path)]
    assert [(r.method, r.path) for r in mutes] == [
        *(("PUT", overwrite), ("DELETE", overwrite), ("PATCH", member), ("PATCH", member))
    ]
    assert await trial.left_nothing()


@pytest.mark.parametrize("locale", LANGUAGES)
async def test_the_report_is_narrow_and_names_nobody(world, trial, payload, locale):
    payload["locale"] = "en-US" if locale == "en" else locale
    await world.permit(manage_roles=False, mute_members=False, send_messages_in_threads=False)
    await trial.run()

    report = trial.report
    assert re.search(r"mazehost \d.*Python 3.*discord\.py 2.*(SQLite|PostgreSQL) \d", report, re.S)
    assert report.count("HTTP 403, code 50013") == 2
    assert max(map(len, report.splitlines())) <= WIDTH
    assert not re.search(r"\d{9}|Boss|games|Lounge|/\w+/", report)
    words = words_in(locale)
    assert max(len(words(f"selftest-step-{step}")) for step in Step) <= WIDTH - len("✓  20000 ms")
    assert max(len(words(f"selftest-why-{why}")) for why in Why) <= WIDTH - 2
    assert all(words(f"selftest-mend-{why}") for why in Why if why is not Why.NOT_PRESSED)


async def test_the_times_are_the_requests_own(world, trial, slow):
    slow("PATCH", "/channels/", 0.25)
    slow("PUT", "/permissions/", 0.5)
    await trial.run(5)

    times = dict(re.findall(r"✓ (\D+?) +(\d+) ms", trial.report))
    assert (times["Channel edit"], times["DM edit"], times["Text mute"]) == ("250", "250", "500")
    assert times["Channel picture"] == times["Text unmute"] == "0"


async def test_presses_are_answered_with_the_picture_and_join_the_report(world, trial):
    await trial.run()
    assert trial.marked("-") == ["Picture on a press"]
    (swap,) = (verb for verb in controls(trial.panel) if verb.startswith("swap"))

    pictures = []
    for _ in range(3):
        with world.requests() as made:
            await world.press(trial.boss, swap, on=trial.panel)
        assert [request.json["type"] for request in made] == [7]
        pictures.append(world.backend.cdn.get(trial.panel.attachments[0].url))
    await world.wait(2)

    assert pictures[0] == pictures[2] != pictures[1]
    assert "Test picture 4" in alt_text(trial.panel)
    assert "Picture on a press" in trial.marked("✓")
    assert "3/3, slowest" in trial.report

    world.env.inject_error("POST", "/interactions/*", status=503)
    for _ in range(2):
        await world.press(trial.boss, swap, on=trial.panel)
    await world.wait(2)
    assert trial.marked("✗") == ["Picture on a press"]
    assert "4/5" in trial.report
    assert "1 step failed" in trial.advice

    await world.crash()
    assert "self-test is over" in said(await world.press(trial.boss, swap, on=trial.panel))


async def test_it_is_for_managers_in_a_server(world, trial):
    with world.requests() as made:
        assert "Manage Server" in said(await world.mod.slash(world.channel, "maze selftest"))
        assert "only in a server" in said(await trial.boss.user.slash("maze selftest"))

    assert len(made) == 2


async def test_one_at_a_time_with_a_rest_between(world, trial):
    other = world.member("Other", manage_guild=True)
    await trial.begin()
    assert "already running" in said(await other.slash(world.channel, "maze selftest"))
    await world.wait(4)
    first = trial.panel
    assert "15 seconds" in said(await world.press(trial.boss, "again", on=first))

    await world.wait(15)
    await world.press(trial.boss, "again", on=first)
    await world.wait(4)

    assert len(trial.marked("✓")) == 14
    assert len(trial.messages) == 3
    assert trial.panel.id != first.id


@pytest.mark.parametrize("role", ["owner", "administrator"])
async def test_an_overwrite_is_not_said_to_bind_those_it_does_not(world, trial, role):
    trial.boss = world.member("Boss", administrator=role == "administrator")
    if role == "owner":
        world.backend.edit_guild(world.guild.id, {"owner_id": trial.boss.id})
    await trial.run()

    assert f"Caller: {role}" in trial.report
    assert "set, but does not bind" in trial.report
    assert "write anyway" in trial.advice
    assert await trial.left_nothing()


async def test_in_a_thread_with_closed_dms_and_no_voice_the_rest_is_tried(world, trial):
    trial.channel = await world.thread()
    path = f"/channels/{trial.boss.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50278)
    await trial.run(voice=False)

    assert "Channel: public_thread" in trial.report
    assert "Channel edit" in trial.marked("✓")
    assert trial.marked("✗") == ["Direct message"]
    assert "HTTP 403, code 50278" in trial.report
    assert trial.marked("-")[:2] == ["Text mute", "Voice mute"]
    for words in ("1 step failed", "Privacy Settings", "in a text channel", "Join a voice"):
        assert words in trial.advice


async def test_a_server_that_wants_no_voice_mutes_gets_none(world, trial):
    await world.bot.core.servers.change(world.guild.id, mute_voice=False)
    await world.permit(mute_members=False)
    with world.requests() as made:
        await trial.run()

    assert "turned off in settings" in trial.report
    assert "Missing permissions: none" in trial.report
    assert not any("/members/" in request.path for request in made)


@pytest.mark.parametrize(
    ("lacking", "mark", "steps", "named"),
    [
        ("manage_roles", "✗", ["Text mute"], "Manage Roles"),
        ("mute_members", "✗", ["Voice mute"], "Mute Members"),
        ("send_messages", "✗", ["Channel picture", "Text mute"], "Send Messages"),
        ("read_message_history", "?", CHANNEL_STEPS, "Read Message History"),
    ],
)
async def test_a_missing_permission_is_named(world, trial, lacking, mark, steps, named):
    await world.permit(**{lacking: False})
    await trial.run()

    assert trial.marked(mark) == steps
    assert f"\n  {named}\n" in trial.report
    assert f"**{named}**" in trial.advice
    assert ("**Manage Permissions**" in trial.advice) == (lacking == "manage_roles")
    assert await trial.left_nothing()


async def test_a_voice_mute_that_a_game_would_not_try_does_not_pass(world, quiet, trial):
    await trial.boss.join_voice(quiet.room)
    await world.permit(connect=False)
    await trial.run(voice=False)

    assert trial.marked("✗") == ["Voice mute"]
    assert "**Connect**" in trial.advice
    assert await trial.left_nothing()


@pytest.mark.parametrize(
    ("status", "code", "mend"),
    [(403, 60003, "two-factor"), (503, 0, "discordstatus"), (400, 50035, "please report it")],
)
async def test_a_refusal_gives_its_status_its_code_and_a_way_out(world, trial, status, code, mend):
    world.env.inject_error("PUT", "*/permissions/*", status=status, code=code, message="secret")
    await trial.run(10)

    assert trial.marked("✗") == ["Text mute"]
    assert f"HTTP {status}, code {code}" in trial.report
    assert mend in trial.advice
    assert "secret" not in trial.report + trial.advice
    assert await trial.left_nothing()


@pytest.mark.parametrize(
    ("method", "path", "step"),
    [
        ("PUT", "/permissions/", "Text mute"),
        ("DELETE", "/permissions/", "Text unmute"),
        ("PATCH", "/members/", "Voice mute"),
        ("DELETE", "/messages/", "Channel clean-up"),
    ],
)
async def test_a_request_that_is_taken_but_does_nothing_fails(trial, slow, method, path, step):
    slow(method, path, 0, lost=True)
    await trial.run()

    assert trial.marked("✗")[0] == step
    assert "it read back otherwise" in trial.report


async def test_an_edit_that_leaves_the_old_picture_fails(world, trial, monkeypatch):
    async def ignored(channel_id, message_id, **_):
        return await world.bot.http.get_message(channel_id, message_id)

    monkeypatch.setattr(world.bot.http, "edit_message", ignored)
    await trial.run()

    assert trial.marked("✗") == ["Channel edit", "DM edit"]


async def test_an_edit_with_no_echo_fails(world, trial):
    await trial.begin()
    with world.env.holding_events() as events:
        await world.wait(10)
        events.clear()

    assert trial.marked("✗") == ["Echo of the edit"]


@pytest.mark.parametrize(
    ("method", "path", "step"),
    [
        ("PUT", "/permissions/", "Text mute"),
        ("POST", "/users/@me/channels", "Direct message"),
        ("PATCH", "/channels/", "Channel edit"),
    ],
)
async def test_a_request_that_hangs_is_given_up_and_undone(world, trial, slow, method, path, step):
    slow(method, path, 3600)
    await trial.run(30)

    assert trial.marked("✗")[0] == step
    assert "TimeoutError" in trial.report
    assert await trial.left_nothing()


async def test_a_failed_first_answer_still_brings_the_report(world, trial):
    world.env.inject_error("POST", "/interactions/*", status=503)
    await trial.run()

    assert trial.marked("✗") == ["Private answer"]
    assert list(controls(trial.panel)) == ["again"]


async def test_a_failed_unmute_is_reported_and_made_later(world, quiet, trial):
    world.env.inject_error("DELETE", "*/permissions/*", status=503, times=2)
    await trial.run(3)
    assert trial.marked("✗") == ["Text unmute"]
    assert "may still be muted" in trial.advice

    await world.wait(5)
    assert await trial.left_nothing()


async def test_with_no_record_nobody_is_muted(world, trial, monkeypatch):
    async def refuse(*_, **__):
        raise NotStored

    monkeypatch.setattr(world.bot.core.database, "write", refuse)
    with world.requests() as made:
        await trial.run()

    assert trial.marked("✗") == ["Text mute", "Voice mute"]
    assert "mazehost doctor" in trial.advice
    assert not any(r.method != "GET" and re.search("permissions|members", r.path) for r in made)


async def test_leaving_voice_while_muted_is_settled_on_return(world, quiet, trial, slow):
    slow("PATCH", "/members/", 3)
    await trial.run()
    await trial.boss.leave_voice()
    await world.wait(3)
    assert "left voice while muted" in trial.advice

    await trial.boss.join_voice(quiet.room)
    await world.wait(4)
    assert await trial.left_nothing()


@pytest.mark.parametrize("stop", ["crash", "close"])
@pytest.mark.parametrize("during", ["picture", "direct message", "text mute", "voice mute"])
async def test_stopping_in_the_middle_leaves_nothing(world, quiet, trial, slow, stop, during):
    if "mute" in during:
        slow(*(("PUT", "/permissions/") if "text" in during else ("PATCH", "/members/")), 3)
    await trial.run({"picture": 0.5, "direct message": 2}.get(during, 4))
    assert trial.left_in_view() or quiet.overwrites() or quiet.muted(trial.boss)

    await getattr(world, stop)()

    assert (trial.left_in_view(), quiet.overwrites(), quiet.muted(trial.boss)) == ([], {}, False)
    await world.crash()
    assert await trial.left_nothing()


@pytest.mark.parametrize("deny", [FILES, WRITING | 1 << 60])
async def test_a_moderators_mute_and_overwrite_survive(world, quiet, trial, deny):
    allow = SEND & ~deny
    await trial.boss.join_voice(quiet.room)
    await quiet.set_muted(trial.boss, True)
    await quiet.set_overwrite(trial.boss, allow, deny)
    before = quiet.overwrites()
    await trial.run(voice=False)

    assert quiet.muted(trial.boss)
    assert quiet.overwrites() == before
    assert trial.marked("-")[:-1] == ["Text mute", "Voice mute"][bool(allow) :]
    assert "A moderator has muted you" in trial.advice


@pytest.mark.parametrize("playing", [True, False])
async def test_a_silent_game_is_left_alone(world, quiet, trial, playing):
    if playing:
        world.members[1] = trial.boss
    await quiet.silent()
    table = world.live.table

    with world.requests() as made:
        await trial.run()

    assert world.live.table is table
    assert quiet.muted(world.members[1])
    assert not any(re.search(f"/guilds/|/channels/{world.channel.id}", r.path) for r in made)
    assert ("Direct message" in trial.marked("✓")) != playing
    assert trial.marked("✗") == []


async def test_a_silence_that_falls_in_mid_test_stays(world, quiet, trial, slow):
    world.members[1] = trial.boss
    await quiet.silent()
    await world.from_menu(world.alice, "pause")
    await world.wait(10)
    trial.channel = world.guild.create_text_channel("other")
    slow("PATCH", "/members/", 6)
    await trial.run(3)
    assert quiet.muted(trial.boss)

    await world.press(world.alice, "resume")
    with world.requests() as made:
        await world.wait(14)

    assert quiet.muted(trial.boss)
    assert not any(r.json == {"mute": False} for r in made)
    assert "Voice unmute" in trial.marked("-")


async def test_rate_limits_are_read_from_discords_headers(monkeypatch):
    async def answer(request):
        limit, reset = ("10", "9.5") if request.method == "PATCH" else ("5", "2")
        headers = {"Limit": limit, "Remaining": "3", "Reset-After": reset, "Bucket": limit}
        headers = {f"X-RateLimit-{name}": value for name, value in headers.items()}
        return web.Response(body=b"{}", content_type="application/json", headers=headers)

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", answer)
    async with TestServer(app) as server, discord.Client(intents=discord.Intents.none()) as client:
        monkeypatch.setattr(discord.http.Route, "BASE", str(server.make_url("/api")))
        await client.http.static_login("token")
        remote, voice, written = Remote(client), Target(1, VOICE, 3), Target(1, 2, 3)
        assert remote.rate_limit(voice) is None

        await remote.set_muted(voice, True, "test")
        await remote.set_overwrite(written, Overwrite(), "test")

        assert (remote.rate_limit(voice), remote.rate_limit(written)) == ((10, 9.5), (5, 2))
