"""`/maze stats`, after games played to their end."""

import re
from dataclasses import replace

import pytest

from bot.words import LANGUAGES, plain, words_in
from cogs.records.wording import unranked
from cogs.widgets import button, layout, row
from games.magic_maze.options import Flip, Talk
from games.records import results
from games.records.marks import Mark
from tests.support.books import Panel, games_of, put, records, server_page, win
from tests.support.world import controls, said, text


async def tutorial(world, member, seconds):
    await member.slash(world.channel, "magicmaze play", board="tutorial-1")
    await world.press(member, "start")
    await world.wait(seconds)
    await world.win()


async def match(racing, *winners, players=2):
    await racing.building(players)
    for number, winner in enumerate(winners):
        if number:
            await racing.next_round()
        await racing.build()
        await racing.race(winner)


async def test_every_page_is_friendly_before_the_first_game(world):
    panel = await Panel.open(world, world.alice)

    assert "Your story here has yet to begin" in panel.text
    assert "every record is up for grabs" in await panel.press("Server and leaderboards")
    other = await Panel.open(world, world.alice, member=world.bob)
    assert other.text.startswith("## Bob\n🐸 No finished game")


async def test_wins_times_and_stars_reach_the_members_pages_and_the_leaderboard(world):
    for member, seconds in ((world.alice, 70), (world.bob, 8), (world.carol, 8), (world.alice, 75)):
        await tutorial(world, member, seconds)

    panel = await Panel.open(world, world.dave, member=world.alice)
    assert "Won **2** of 2\n⭐ 6 stars\n🔥 Winning streak: **2** (best 2)" in panel.text
    assert "First Steps\n**1:10.0** · 🥉 · 2 wins\n-# Solo" in await panel.press("Times")
    assert re.findall(r"Won\*\* · (\S+)", await panel.press("Games")) == ["1:15.0", "1:10.0"]
    assert "4 games · 3 players" in await panel.press("Server and leaderboards")
    assert "🥇 Bob · 8.0 s\n🥇 Carol · 8.0 s\n🥉 Alice · 1:10.0" in await panel.pick("First Steps")
    assert "🥇 Alice · 2 wins\n🥈 Bob · 1 win\n🥈 Carol · 1 win" in await panel.pick("By wins")
    assert "🥇 Alice · 6 stars" in await panel.pick("By stars")
    assert "🥇 Alice · 2 in a row" in await panel.pick("winning streak")
    assert "has yet to begin" in await panel.press("My records")


async def test_a_pair_is_not_ranked_against_a_player_alone(world):
    await tutorial(world, world.carol, 5)
    await world.start(2, board="tutorial-1")
    await world.win()

    panel = await server_page(world, world.erin)

    assert re.findall(r"🥇 (\w+)", await panel.pick("2 players")) == ["Alice", "Bob"]
    assert "Alice" not in await panel.pick("Solo")


async def test_a_paused_and_hinted_win_counts_says_why_and_enters_no_leaderboard(world):
    await world.start()
    await world.press(world.alice, "hint")
    await world.from_menu(world.alice, "pause")
    await world.press(world.alice, "resume")
    await world.win()

    panel = await Panel.open(world, world.alice)

    assert "Won **1** of 1" in panel.text
    assert "-# Unranked: hints and a pause" in await panel.press("Games")
    assert "No ranked time yet" in await panel.press("Times")
    assert "No leaderboard yet" in await panel.press("Server and leaderboards")


async def test_a_match_gives_ratings_and_race_times_that_outlive_a_restart(
    world, racing, monkeypatch
):
    monkeypatch.setattr(results, "is_worth_timing", lambda _: True)
    await match(racing, 0, 1, 0)
    panel = await Panel.open(world, world.bob)
    assert "Won **0** of 1\n⚔️ Duel rating: **984** · 🥈" in panel.text

    await world.crash()

    assert re.search(r"\*\*Lost\*\* · [\d.]+ s · rating −16", await panel.press("Games"))
    await panel.press("Server and leaderboards")
    assert "🥇 Alice · 1016\n🥈 **Bob · 984**" in await panel.pick("Duel rating")
    assert len(re.findall(r" · [\d.]+ s", await panel.pick("6 × 6"))) == 2


async def test_teams_have_a_rating_of_their_own(world, racing):
    await match(racing, 1, 1, players=4)

    panel = await server_page(world, world.erin)

    assert "Duel rating" not in [option["label"] for option in panel.leaderboards]
    ranks = re.findall(r"(\S+) (\w+) · (\d+)", await panel.pick("Team rating"))
    assert [" ".join(rank) for rank in ranks] == [*("🥇 Bob 1016", "🥇 Dave 1016", "🥉 Alice 984")]
    assert "Unranked: no move made" in await games_of(world, world.carol)


async def test_stopping_a_match_that_one_is_losing_dodges_nothing(world, racing):
    await match(racing, 1)

    await world.confirm(world.alice, await world.alice.slash(world.channel, "maze stop"))

    assert "**Forfeited** · rating −16" in await games_of(world, world.alice)
    assert "rating +16" in await games_of(world, world.bob)


async def test_leaving_a_match_against_the_computer_is_an_unranked_loss(world, racing):
    await racing.lobby(1)
    await world.press(world.alice, "computer:add")
    await racing.start()

    await world.from_menu(world.alice, "leave")

    assert records(world, "name, won, forfeit, marks, points") == [
        ("Alice", 0, 1, "computer", None)
    ]


async def test_nothing_from_one_server_shows_in_another_or_in_direct_messages(world):
    await tutorial(world, world.alice, 5)
    elsewhere = world.env.create_guild()
    channel, alice = elsewhere.create_text_channel("games"), elsewhere.add_member(world.alice.user)

    panel = await Panel.open(world, alice, channel)

    assert "has yet to begin" in panel.text
    assert "Nobody has finished" in await panel.press("Server and leaderboards")
    direct = await world.alice.user.slash("maze stats")
    assert "only in a server" in said(direct)


async def test_a_long_leaderboard_is_paged_and_always_shows_ones_own_place(world):
    crowd = [win(number, f"P{number}", 100 + number // 2) for number in range(2, 24)]
    await put(world, [*crowd, win(world.alice.id, "Alice", 500)])
    panel = await server_page(world, world.alice)

    first = await panel.pick("First Steps")

    assert re.findall(r"#(\d+) ", first) == ["5", "5", "7", "7", "9", "9", "23"]
    assert "#11 P12 · 10.6 s" in await panel.press("▶️")
    assert (await panel.press("▶️")).count("Alice") == 1
    assert await panel.press("▶️") == first


async def test_every_kind_can_be_reached_and_the_longest_fits_discord(world, payload):
    hardest = {"talk": Talk.NO_COMMUNICATION, "pass_tiles": True, "never_run_out": True}
    hardest |= {"board": "endless-D", "glass": Flip.REFILL, "glasses": 3}
    kinds = [
        {"cards": cards, "minutes": minutes} for cards in range(1, 11) for minutes in (8, 9, 10)
    ]
    me = world.alice.id
    await put(world, [win(me, "Alice", 900, at, **hardest, **k) for at, k in enumerate(kinds)])
    panel = await server_page(world, world.alice)
    offered = {option["value"] for option in panel.leaderboards}
    await panel.pick("More leaderboards")
    offered |= {option["value"] for option in panel.leaderboards}
    assert len(offered - {"more-0", "more-1"}) == len(kinds)

    await panel.pick("1 card · 8 min")
    assert "2 stars" in await panel.pick("By stars")
    assert sum(option["default"] for option in panel.leaderboards) == 1

    payload["locale"] = "fr"
    assert "**30** victoires sur 30" in await panel.press("My records")
    for tab in ("Temps", "Parties"):
        assert "défis 2, 4, 5, 7 · 3 sabliers · 10 cartes" in await panel.press(tab)
        assert "1 carte · sablier de 8 min, rempli" in await panel.press("◀️")
    assert "1:30,0 · 20 coups · ⭐⭐" in panel.text
    assert "30 parties · 1 joueur" in await panel.press("Serveur et classements")


async def test_names_are_the_latest_stay_text_and_ping_nobody(world):
    name = "@everyone **{ $x }** <@1>"
    await put(world, [win(world.bob.id, "Old", 50, at=1), win(world.bob.id, name, 60, at=2)])

    with world.requests() as made:
        panel = await Panel.open(world, world.alice, member=world.bob)
        assert plain(name) in await panel.press("Games")
        await panel.press("Server and leaderboards")
        assert f"{plain(name)} · 5.0 s" in await panel.pick("First Steps")

    assert {tuple(r.json["data"]["allowed_mentions"]["parse"]) for r in made} == {()}


async def test_a_daily_is_ranked_by_moves_and_its_streaks_by_days(world):
    days = [win(1, "Una", 900, board="daily", day=day) for day in (20_000, 20_001)]
    await put(world, [*days, replace(win(2, "Duo", 50, board="daily", day=20_001), moves=31)])
    panel = await server_page(world, world.alice)

    assert "🥇 Una · 20 moves\n🥈 Duo · 31 moves" in await panel.pick("Oct 5, 2024")
    assert "🥇 Duo · 5.0 s" in await panel.pick("By best time")
    assert "🥇 Una · 2 days\n🥈 Duo · 1 day" in await panel.pick("Daily streaks")


@pytest.mark.parametrize(
    "id_", ["member:0:games", "member:5:feats", "board:chess:wins:0", "board:duels:tenths:0"]
)
async def test_a_button_of_another_release_is_refused(world, id_):
    with world.env.as_bot():
        channel = world.bot.get_channel(world.channel.id)
        await channel.send(view=layout(row(button("stats", id_, label="?"))))
    (verb,) = controls(world.board)

    assert "do not know that button" in text((await world.press(world.alice, verb)).response)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_mark_has_its_words(language):
    words = words_in(language)

    assert unranked(words, ()) is None
    assert len({unranked(words, (mark,)) for mark in Mark}) == len(Mark)
