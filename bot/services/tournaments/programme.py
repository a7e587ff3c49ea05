"""A tournament as the stage shows it."""

from dataclasses import replace

from bot.core import stage
from bot.core.core import Core
from bot.core.stage import Progress
from bot.services.tournaments.event import Event
from games.tournament import bracket
from games.tournament.state import Bout, Phase, Tournament, Verdict

_PROGRESS = {
    Verdict.PLAYED: Progress.PLAYED,
    Verdict.LEVEL: Progress.PLAYED,
    Verdict.CONCEDED: Progress.FORFEITED,
    Verdict.NO_SHOW: Progress.FORFEITED,
    Verdict.OVERRULED: Progress.OVERRULED,
    Verdict.BYE: Progress.BYE,
}


def post(core: Core, event: Event) -> None:
    posted = core.stage.programmes.get(event.channel_id)
    programme = None if event.state.phase is Phase.CANCELLED else _programme(core, event.state)
    if programme != (posted and replace(posted, since=event.state.now)):
        core.stage.post_programme(event.channel_id, programme)


def _programme(core: Core, state: Tournament) -> stage.Programme:
    entrants = tuple(
        stage.Entrant(
            0 if state.gathering else seed, each.name, state.gathering and each.checked_in
        )
        for seed, each in enumerate(state.entrants, 1)
    )
    return stage.Programme(
        state.settings.language,
        state.phase.value,
        entrants,
        tuple(tuple(_pairing(core, state, bout) for bout in bouts) for bouts in state.rounds),
        state.paused,
        state.featured,
        tuple(tuple(entrants[seed - 1] for seed in seeds) for seeds in bracket.podium(state)),
        state.now,
    )


def _pairing(core: Core, state: Tournament, bout: Bout) -> stage.Pairing:
    one, other = (
        stage.Entrant(seed, player.name) if seed and player else None
        for seed, player in zip(bout.seeds, state.players(bout), strict=True)
    )
    session = core.sessions.get(bout.table_id) is not None
    if bout.verdict:
        progress = _PROGRESS[bout.verdict]
    elif bout.held:
        progress = Progress.HELD
    elif session:
        progress = Progress.LIVE
    else:
        progress = Progress.CALLED if bout.table_id else Progress.WAITING
    seated = session or (bout.verdict is not None and len(bout.here) == 2)
    table_id = bout.table_id if seated else None
    return stage.Pairing(bout.number, (one, other), progress, bout.wins, bout.winner, table_id)
