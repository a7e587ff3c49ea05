"""Single elimination. Every match after the first round follows from the two that feed it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from games.tournament.settings import depth
from games.tournament.state import NOBODY, Bout, Phase, Tournament, Verdict


def order(rounds: int) -> list[int]:
    """The seeds from top to bottom, so that the best meet last and take the byes."""
    seeds = [1]
    for _ in range(rounds):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) + 1 - seed)]
    return seeds


def drawn(players: int) -> tuple[Bout, ...]:
    rounds = depth(players)
    seeds = [seed if seed <= players else NOBODY for seed in order(rounds)]
    matches, byes = count(1), count(players)
    first = [
        Bout(next(matches if all(pair) else byes), 0, pair)
        for pair in zip(seeds[::2], seeds[1::2], strict=True)
    ]
    later = [Bout(next(matches), n) for n in range(1, rounds) for _ in range(len(first) >> n)]
    return (*first, *later)


def afresh(bout: Bout) -> Bout:
    """The same match, yet to be called. It keeps its thread."""
    return Bout(bout.number, bout.round, bout.seeds, bout.held, bout.attempt + 1, bout.thread_id)


def decided(state: Tournament, bout: Bout, verdict: Verdict, winner: int | None) -> Bout:
    players = state.players(bout)
    return replace(bout, verdict=verdict, winner=winner, players=players, due=None, held=False)


def settled(state: Tournament, *changed: Bout) -> Tournament:
    """With these matches, and all that follows. One whose players have changed starts over."""
    by_number = {bout.number: bout for bout in changed}
    bouts = [by_number.get(bout.number, bout) for bout in state.bouts]
    first = (len(bouts) + 1) // 2
    for place, bout in enumerate(bouts):
        if place >= first:
            feeder = 2 * (place - first)
            if (seeds := (bouts[feeder].through, bouts[feeder + 1].through)) != bout.seeds:
                bout = replace(afresh(bout), seeds=seeds)
        if bout.verdict is None and None not in bout.seeds and NOBODY in bout.seeds:
            winner = next((side for side, seed in enumerate(bout.seeds) if seed), None)
            bout = decided(state, bout, Verdict.BYE, winner)
        bouts[place] = bout
    over = bouts[-1].verdict is not None
    return replace(
        state,
        bouts=tuple(bouts),
        phase=Phase.OVER if over else Phase.PLAY,
        paused=state.paused and not over,
        announced=False,
    )


def undone_by(state: Tournament, bout: Bout) -> list[Bout]:
    """The later matches, begun or played, that start over if this one's result changes."""
    after = settled(state, replace(bout, verdict=None))
    return [
        old
        for old, new in zip(state.bouts, after.bouts, strict=True)
        if old.attempt != new.attempt and (old.table_id or old.verdict not in (None, Verdict.BYE))
    ]


def podium(state: Tournament) -> tuple[tuple[int, ...], ...]:
    """The seeds in first, second and third place. Both losing semi-finalists are third.

    A match that nobody turned up for earns no place.
    """
    if state.phase is not Phase.OVER:
        return ()
    *earlier, (final,) = state.rounds
    first = (final.through,) if final.through else ()
    return first, _losers([final]), _losers(earlier[-1] if earlier else ())


def _losers(bouts: Sequence[Bout]) -> tuple[int, ...]:
    played = [bout for bout in bouts if not bout.missed]
    return tuple(sorted(s for bout in played for s in bout.seeds if s and s != bout.through))
