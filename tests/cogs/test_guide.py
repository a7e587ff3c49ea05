"""`/maze help`."""

import pytest

from cogs.guide import magic_maze as forest
from cogs.guide import maze_racers as trays
from cogs.guide.pages import PAGES
from cogs.widgets import button, layout, row
from games.magic_maze.moves import Way
from games.magic_maze.scene import Progress
from games.maze_racers.scene import Leg
from tests.support.looking import opened
from tests.support.world import alt_text, controls, said, text


def onward(message):
    *_, last = (name for name in controls(message) if name.startswith("page:"))
    return last


@pytest.mark.parametrize(
    ("locale", "taught"),
    [
        ("en-US", ("Add a computer", "by turns", "Hint", "Par", "Endless", "Replay", "Text view")),
        ("fr", ("Ajouter un robot", "Indice", "Sans fin", "du-jour", "Revoir", "Vue texte")),
    ],
)
async def test_next_leads_through_every_page_of_one_private_message(world, payload, locale, taught):
    payload["locale"] = locale
    await world.alice.slash(world.channel, "maze help")
    verb, texts, pictures = "page:directions", [], set()

    for _ in PAGES:
        await world.press(world.alice, verb, on=world.private(world.alice)[0])
        (page,) = world.private(world.alice)
        (attachment,) = page.attachments
        data = world.backend.cdn.get(attachment.url)
        assert opened(data).format == "PNG"
        assert len(data) <= 60_000
        assert len(alt_text(page)) > 40
        texts.append(text(page))
        pictures.add(data)
        verb = onward(page)

    *pages, contents = texts
    # The cover is on the last page too.
    assert len(pictures) + 1 == len(set(texts)) == len(PAGES)
    assert max(map(len, pages)) < 500
    assert [words for words in taught if words not in "".join(pages)] == []
    assert all(words in contents for words in ("/maze stats", "Kasper Lapp", "Andy Geremia"))
    assert world.boards() == []


async def test_jumping_and_going_back_in_a_direct_message_and_after_a_restart(world):
    user = world.alice.user
    contents = (await user.slash("maze help")).response
    await world.crash()

    page = (await world.pick(user, "jump", "tilting", on=contents)).response
    assert "Tilt" in text(page)
    page = (await world.press(user, "page:rolling", on=page)).response

    assert "**rolls** the ball" in text(page)
    assert (page.id, page.flags.ephemeral) == (contents.id, True)


async def test_a_page_that_this_release_lacks(world):
    with world.env.as_bot():
        view = layout(row(button("help", "page", "dragons", label="Next")))
        await world.bot.get_channel(world.channel.id).send(view=view)
    assert "button" in said(await world.press(world.alice, "page:dragons"))


def test_the_pictures_show_what_their_pages_say():
    ways = [page().last.way for page in (forest.prince, forest.knight, forest.wizard)]
    assert [*ways, forest.princess().last.way] == [Way.JUMP, Way.SHORTCUT, Way.PORTAL, Way.SWIM]
    assert [progress for _, progress in forest.missions().missions] == list(Progress)
    assert forest.meetings().missions[0][1] is Progress.DONE
    assert (forest.sandglass().sand.left, forest.sandglass().sand.after_flip) == (60, 240)
    balls = [str(page().panels[0].tray.ball) for page in (trays.rolling, trays.tilting)]
    assert balls == ["b4", "d1"]
    assert trays.winning().panels[0].leg is Leg.HOME
