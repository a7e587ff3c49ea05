"""Guests belong to a member, and Discord and the records pass them by."""

from bot.services.invitations import MOST_GUESTS
from bot.store import schema
from games.magic_maze import solver
from games.table.guests import ANIMALS, guest_id
from tests.support.world import text


def names(world):
    return [member.name for member in world.live.table.members]


async def test_a_guest_wins_with_a_member_and_only_the_member_has_a_record(family, world):
    await world.lobby(board="A", cards=1)
    alice = await family.page(world.alice)
    guest = await family.guest(alice)
    await alice.ask("start")
    await family.wait()

    for pawn, way in solver.solve(world.game).moves:
        holder = guest if way in guest.board["yours"] else alice
        assert await holder.ask("slide", pawn, way, 1) is None
    for page in (alice, guest) * 6:
        assert world.game.potion
        await page.ask("stir")
    await family.wait(3)

    assert "Unranked: a guest" in text(world.board)
    (row,) = await world.bot.core.database.read(schema.records.select())
    assert (row.member_id, row.won, row.marks) == (world.alice.id, True, "guest")
    wins = await world.bot.core.database.read(schema.wins.select())
    assert [row.member_id for row in wins] == [world.alice.id]
    assert "Only a member" in await guest.ask("again")
    assert guest.offers == {"room"}


async def test_silence_mutes_the_member_and_no_request_names_the_guest(family, world, quiet):
    await world.lobby(board="A", talk="no-planning")
    await family.guest(alice := await family.page(world.alice))

    await alice.ask("start")
    await family.wait(3)

    assert not await quiet.can_write(world.alice)
    guest = str(guest_id(world.alice.id, "cat"))
    assert [r.path for r in world.env.http_requests if guest in f"{r.path} {r.json}"] == []


async def test_a_guest_leaves_with_their_member_and_never_hosts(family, world):
    await world.lobby()
    alice = await family.page(world.alice)
    guest = await family.guest(alice)
    await world.press(world.bob, "join")
    assert names(world) == ["Alice", "🐱 Cat", "Bob"]

    await alice.ask("leave")
    await family.wait()

    assert (names(world), world.live.table.host) == (["Bob"], world.bob.id)
    assert guest.screen["table"] == ""
    await alice.ask("join")
    await family.wait()
    assert await guest.ask("join") is None
    assert names(world) == ["Alice", "🐱 Cat", "Bob"]


async def test_the_host_removes_a_guest_like_any_player(family, world):
    await world.lobby(2)
    guest = await family.guest(await family.page(world.bob))

    cat = str(guest_id(world.bob.id, "cat"))
    await world.pick(world.alice, "remove", cat, on=await world.menu(world.alice))

    assert names(world) == ["Alice", "Bob"]
    assert "You were removed" in await guest.ask("join")


async def test_a_guest_keeps_their_animal_and_a_member_has_only_so_many(family, world):
    await world.lobby()
    alice = await family.page(world.alice)
    first = await family.guest(alice, "bear")
    await first.close()
    for animal in list(ANIMALS)[1:MOST_GUESTS]:
        await alice.ask("invite")
        link = next(each["dialog"] for each in reversed(alice.updates) if each["dialog"])["link"]
        page = await family.open(link)
        assert "just been taken" in await page.ask("animal", "bear")
        await page.ask("animal", animal)
        await family.wait()

    assert f"{MOST_GUESTS} guests" in await alice.ask("invite")
    await first.open()
    assert "just been taken" in await first.ask("animal", "chick")
    assert [each["face"] for each in first.screen["players"] if each.get("you")] == ["bear"]


async def test_a_server_can_turn_guests_off(family, world):
    await world.lobby()
    guest = await family.guest(alice := await family.page(world.alice))
    admin = world.member("Admin", manage_guild=True)

    settings = (await admin.slash(world.channel, "maze settings")).response
    await world.pick(admin, "guests", "off", on=settings)
    await family.wait()

    assert (names(world), guest.closed) == (["Alice"], "no-guests")
    assert "takes no guests" in await alice.ask("invite")


async def test_a_guest_cannot_stop_a_paused_table_and_so_spare_their_member_a_loss(family, world):
    await world.lobby(board="A")
    guest = await family.guest(alice := await family.page(world.alice))
    await alice.ask("start")
    await alice.ask("pause")
    await family.wait(29 * 60)

    assert "Only the host" in await guest.ask("stop", "sure")
