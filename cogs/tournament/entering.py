"""What an entrant's buttons do."""

from discord import ButtonStyle

from bot.client import MazeBot
from bot.core.declined import Declined
from bot.messages.press import Press
from bot.services.tournaments import commands
from bot.services.tournaments.event import Event
from bot.words import minutes_seconds
from cogs.table.opening import caller_here
from cogs.tournament import wording
from cogs.tournament.venue import venue_of
from cogs.widgets import button, layout, lines, row
from games.tournament.actions import Refusal
from games.tournament.state import Phase


async def enter(bot: MazeBot, press: Press, event: Event) -> None:
    await commands.enter(bot.core, event, caller_here(press, event.state.entrants))
    if event.state.phase is Phase.SIGN_UP:
        await bot.notices.tell(press, press.words("tournament-you-entered"))
    else:
        venue_of(event).direct.open(press.interaction.user.id)
        wait = minutes_seconds(event.state.settings.wait)
        await bot.notices.tell(press, press.words("tournament-you-checked-in", wait=wait))


async def withdraw(bot: MazeBot, press: Press, event: Event) -> None:
    await commands.withdraw(event, caller_here(press))
    await bot.notices.tell(press, press.words("tournament-you-withdrew"))


async def arrive(bot: MazeBot, press: Press, event: Event, number: int) -> None:
    await commands.arrive(bot.core, event, caller_here(press), number)
    venue_of(event).direct.open(press.interaction.user.id)
    if (call := venue_of(event).calls.get(number)) and call.surface.message_id == press.message_id:
        call.surface.show(press)
    else:
        await my_match(bot, press, event)


async def my_match(bot: MazeBot, press: Press, event: Event) -> None:
    """The whole match can be played from here, with no visit to its thread."""
    state, words = event.state, press.words
    if (seed := state.seed_of(press.interaction.user.id)) is None:
        raise Declined(f"refusal-{Refusal.NOT_ENTERED}")
    if state.ended or (bout := state.next_bout(seed)) is None:
        raise Declined("tournament-you-are-done")
    if live := bot.tables.get(bout.table_id):
        live.personal_for(press.interaction.user.id).private.show(press)
        return
    where, onward, advice = (wording.PREFIX, event.id), None, None
    if bout.table_id is None:
        advice = words("tournament-you-wait")
    elif bout.seeds.index(seed) in bout.here:
        advice = words("tournament-you-are-here")
        onward = button(*where, "mine", label=words("button-open"))
    else:
        label = words("tournament-button-here")
        onward = button(*where, "here", bout.number, label=label, style=ButtonStyle.success)
    text = lines(
        f"**{wording.title(words, state, bout)}**",
        wording.entry(words, state, bout),
        advice,
    )
    await bot.notices.panel(press, layout(text, row(onward)))
