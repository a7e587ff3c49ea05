"""An audience plays Magic Maze Kids."""

import pytest

from games.grid import Direction
from games.magic_maze import solver
from games.magic_maze.moves import legal_moves
from games.magic_maze.pieces import Pawn
from tests.bot.core.test_overload import swamp
from tests.support.world import parts, said, text

N, S, W, E = Direction


class Show:
    """Alice organises. Bob, Carol, Dave and Erin take north, south, west and east."""

    def __init__(self, world):
        self.world = world
        self.teams = dict(zip(Direction, world.members[1:], strict=True))

    @property
    def tally(self):
        return self.world.bot.core.stage.tallies.get(self.world.channel.id)

    @property
    def sizes(self):
        return [size for _, size in self.tally.teams]

    @property
    def legal(self):
        game = self.world.game
        return [(s.pawn, s.direction) for s in legal_moves(game.board, game.position)]

    @property
    def last(self):
        return self.world.game.last.pawn, self.world.game.last.direction

    def control(self, message, verb):
        ids = (part["custom_id"] for part in parts(message) if "custom_id" in part)
        return next(each for each in ids if each.endswith(f":{verb}"))

    async def press(self, member, verb, on=None):
        message = on or self.world.board
        result = await member.click(message, custom_id=self.control(message, verb))
        assert result.acknowledged
        return result

    async def pick(self, member, verb, value, on=None):
        message = on or self.world.board
        return await member.select(message, [value], custom_id=self.control(message, verb))

    async def organise(self, verb, value=None, by=None):
        member = by or self.world.alice
        panel = (await self.press(member, "panel")).response
        if value is None:
            return await self.press(member, verb, panel)
        return await self.pick(member, verb, value, panel)

    async def open(self, **options):
        await self.world.alice.slash(self.world.channel, "magicmaze crowd", **options)

    async def start(self, teams=4, **options):
        await self.open(**options)
        for member in list(self.teams.values())[:teams]:
            await self.press(member, "team")
        await self.press(self.world.alice, "start")
        await self.world.wait()

    async def ask(self, pawn, way, by=None):
        in_grid = pawn not in self.world.live.table.game.choosable
        verb = f"move:{pawn}:{way}" if in_grid else f"move:{pawn}"
        return await self.press(by or self.teams[way], verb)

    async def play(self, moves, gap):
        for step in moves:
            await self.ask(*step)
            await self.world.wait(gap)


@pytest.fixture
def show(world):
    return Show(world)


async def test_a_vote_game_is_won_through_a_restart_a_bar_and_french(world, show, payload):
    payload["locale"] = "fr"
    await show.start(board="tutorial-6", seconds=2)
    troll = world.member("Troll")
    await show.press(troll, "team")
    assert "Exclus (1)" in text((await show.organise("bar", troll, by=world.mod)).response)
    table = world.live.id
    first, second, *rest = solver.solve(world.game).moves
    await show.play([first], 2.5)
    await show.ask(*second)

    await world.crash(downtime=60)
    await world.wait()
    assert (show.sizes, show.tally.votes) == ([1, 1, 1, 1], ())
    assert "en pause" in said(await show.ask(*second))
    await show.press(world.alice, "resume")
    await world.wait(3)
    assert world.game.moves == 1
    assert "retiré l'accès" in said(await show.ask(*second, by=troll))
    assert "**Est**" in said(await show.press(world.erin, "team"))
    await show.play([second, *rest], 2.5)

    assert "Dans le chaudron" in text(world.board)
    assert "Hors classement : jeu en foule" in text(world.board)
    assert show.tally is None
    assert not await world.steps_won(world.alice)
    await world.press(world.bob, str(table))
    await world.wait()
    assert world.private(world.bob)[-1].attachments[0].filename.endswith(".gif")


async def test_an_instant_game_of_board_d_is_won_creatures_and_all(world, show):
    await show.start(board="D", mode="instant", cards=1)
    creature = next(step for step in show.legal if not step[0].is_hero)
    await show.play([creature], 2.5)
    assert show.last == creature
    await world.terminate()
    await show.press(world.alice, "resume")

    await show.play(solver.solve(world.game).moves, 2.5)
    assert "The potion is ready" in text(world.board)
    await show.press(world.carol, "pour")
    await world.wait()

    assert "The frog is a king again" in text(world.board)
    for _ in range(2):
        assert "Only the organiser" in said(await show.press(world.bob, "again"))
    await show.press(world.alice, "again")
    assert (show.sizes, show.tally.length) == ([1, 1, 1, 1], None)
    assert "Every press moves at once" in text(world.board)


async def test_a_first_press_joins_counts_and_is_answered_in_private(world, show):
    await show.start(teams=0)
    pawn, way = show.legal[0]

    assert f"**{way.title()}**" in said(await show.ask(pawn, way, by=world.bob))
    second = said(await show.ask(pawn, way, by=world.carol))
    await world.wait(0.05)

    assert "You are in team" in second
    assert "another team's" in second
    assert show.tally.votes == (((pawn, way), 1, 1),)
    assert sorted(show.sizes) == [0, 0, 1, 1]


async def test_a_vote_can_be_changed_and_is_counted_when_its_time_is_up(world, show):
    await show.start(board="B")
    one, other = next(
        (a, b) for a in show.legal for b in show.legal if a != b and a[1] is b[1] and a[0].is_hero
    )
    await show.ask(*one)
    await world.wait(2)
    assert "Vote!" in text(world.board)

    with world.requests() as made:
        assert (await show.ask(*other)).deferred
    assert sum("/callback" in request.path for request in made) == 1
    await world.wait(2.5)
    assert (show.tally.votes, world.game.moves) == (((other, 1, 1),), 0)
    await world.wait(1)

    assert (show.last, world.game.moves, show.tally.votes) == (other, 1, ())


async def test_nothing_is_stored_or_sent_while_nobody_votes(world, show):
    await show.start()
    await world.wait(3)
    table = world.live.table

    with world.requests() as made:
        await world.wait(20)

    assert (made, world.live.table) == ([], table)


async def test_a_blocked_press_is_no_vote_and_is_explained_once(world, show):
    await show.start()
    step = next((Pawn.PRINCE, way) for way in Direction if (Pawn.PRINCE, way) not in show.legal)

    assert "cannot go that way" in said(await show.ask(*step))
    assert (await show.ask(*step)).deferred
    await world.wait(10)

    assert (world.game.last, len(world.private(show.teams[step[1]]))) == (None, 2)


async def test_a_press_made_before_the_last_move_is_no_vote_for_the_next(world, show, monkeypatch):
    await show.start()
    await show.ask(*show.legal[0])
    await world.wait(5.2)
    monkeypatch.setattr("bot.messages.press.stamp_of", lambda _: world.live.table.now - 300)

    assert "had just closed" in said(await show.ask(*show.legal[0]))
    await world.wait(6)
    assert world.game.moves == 1


async def test_identical_presses_count_once_until_the_picture_has_been_seen(world, show):
    await show.start(mode="instant", board="tutorial-2", teams=1)
    moves = solver.solve(world.game).moves
    at = next(n for n in range(len(moves)) if moves[n] == moves[n + 1])
    for step in moves[: at + 1]:
        await world.wait(2.5)
        await show.ask(*step, by=world.bob)

    await world.wait(0.9)
    assert "counts once" in said(await show.ask(*moves[at], by=world.bob))
    assert world.game.moves == at + 1
    await world.wait(1.5)
    await show.ask(*moves[at], by=world.bob)
    assert world.game.moves == at + 2


async def test_one_member_alone_can_move_a_creature_any_way(world, show):
    await show.start(teams=1, board="D", mode="instant")
    pawn, way = next(step for step in show.legal if not step[0].is_hero and step[1] is not N)

    await show.pick(world.bob, "move", f"{pawn}:{way}")

    assert show.last == (pawn, way)


async def test_a_silent_teams_direction_opens_and_the_absent_are_dropped(world, show):
    await show.start(mode="instant")
    step = next(step for step in show.legal if step[1] is not N)
    assert "another team's" in said(await show.ask(*step, by=world.bob))
    assert "1🔓" not in text(world.board)

    await world.wait(31)
    assert "1🔓" in text(world.board)
    await show.ask(*step, by=world.bob)
    assert show.last == step

    await world.wait(300)
    await show.press(world.bob, "team")
    await world.wait()
    assert show.sizes == [1, 0, 0, 0]
    assert world.live.table.game.crowd.roster == {world.bob.id: N}


async def test_a_bar_takes_the_vote_away_and_can_be_lifted(world, show):
    await show.start()
    step = show.legal[0]
    member = show.teams[step[1]]
    await show.ask(*step)

    await show.organise("bar", member)
    await world.wait(6)
    assert (world.game.moves, sum(show.sizes)) == (0, 3)
    assert "barred" in said(await show.press(member, "team"))
    await show.organise("unbar", member)
    await show.play([step], 6)

    assert (world.game.moves, sum(show.sizes)) == (1, 4)


async def test_the_organiser_changes_the_pace_pauses_and_stops(world, show):
    await show.start()
    assert "Only the organiser" in said(await show.press(world.bob, "panel"))
    await show.organise("seconds", "10")
    await show.ask(*show.legal[0])
    await world.wait(8)
    assert (show.tally.length, world.game.moves) == (10_000, 0)

    await show.organise("pause")
    await world.wait(5)
    assert "Only the organiser" in said(await show.press(world.carol, "resume"))
    await show.press(world.mod, "resume")
    await world.wait(5)
    assert world.game.moves == 0

    await world.confirm(world.alice, await show.organise("stop"))
    await world.wait()
    assert (world.live, show.tally) == (None, None)


async def test_the_lobby_can_be_rearranged_and_is_on_the_stage_after_a_restart(world, show):
    await show.open()
    await show.press(world.bob, "team")
    for verb, value in (("board", "endless-A"), ("difficulty", "easy"), ("cards", "2")):
        await show.organise(verb, value)
    board = world.live.table.game.board
    await show.organise("another")
    assert world.live.table.game.board != board
    panel = (await show.organise("board", "D")).response
    picked = [o["label"] for p in parts(panel) for o in p.get("options", ()) if o["default"]]
    assert picked[-2:] == ["A vote lasts 5 s", "Sand to suit the pace (18 min)"]
    await show.organise("sand", "20")
    await show.organise("mode", "instant")
    await show.organise("language", "fr")

    await world.crash()
    await world.wait()

    assert show.sizes == [1, 0, 0, 0]
    assert "2 cartes Mission · 20 minutes" in text(world.board)
    rules = said(await show.press(world.bob, "rules"))
    assert "**Teams.**" in rules
    assert "Hint" not in rules


async def test_the_ordinary_menu_gives_no_seat(world, show):
    await show.start()
    menu = (await world.bob.slash(world.channel, "magicmaze play")).response

    assert "no seats" in said(await world.press(world.bob, "join", on=menu))


async def test_a_rush_of_joins_is_stored_together(world, show):
    await show.open()
    tables = []
    world.bot.tables.on_change.add(lambda live: tables.append(live.table))

    for number in range(22):
        await show.press(world.member(f"Fan {number}"), "team")
    await world.wait(2)

    assert show.sizes == [6, 6, 5, 5]
    assert [len(table.game.crowd.roster) for table in tables] == [1, 22]


@pytest.mark.parametrize(("seconds", "answered"), [(1, True), (6, False)])
async def test_a_late_press_goes_unanswered_only_in_a_long_overload(world, show, seconds, answered):
    await show.start(board="tutorial-1")
    board = world.board
    for _ in range(seconds):
        swamp(world)
        await world.wait(1)

    with world.env.holding_events():
        result = await world.bob.click(board, custom_id=show.control(board, "move:prince:north"))
        await world.wait(2)
    await world.env.settle()

    assert result.acknowledged == answered
