"""Moves are refused while presses reach the bot late, and only then."""


def swamp(world):
    with world.env.as_bot():
        for _ in range(60):
            world.bot.core.load.note(1_500)


async def test_reactions_move_again_once_the_late_presses_have_stopped(world):
    await world.start(board="tutorial-1", controls="reactions")
    await world.wait(5)
    swamp(world)
    await world.move("prince", "east")
    assert world.game.moves == 0

    await world.wait(6)
    await world.move("prince", "east")

    assert world.game.moves == 1


async def test_a_computer_is_not_left_refused_for_good(world):
    await world.alice.slash(world.channel, "mazeracers play", computer="easy", size=6)
    await world.wait()
    await world.press(world.alice, "start")
    swamp(world)

    await world.wait(10)

    assert world.live.table.game.match.accepted == (1,)
