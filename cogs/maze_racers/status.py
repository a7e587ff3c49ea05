"""The text above a match's picture: the score, and what is going on."""

from bot.words import soon
from cogs.maze_racers import wording
from cogs.maze_racers.screen import Screen
from cogs.widgets import lines
from games.maze_racers.match_state import SIDES, Phase, RoundResult, Why
from games.maze_racers.scene import Banner, Leg


def status(screen: Screen) -> str:
    view, words = screen.view, screen.words
    score = f"{screen.side(0)} **{view.wins[0]} – {view.wins[1]}** {screen.side(1)}"
    return lines(words("racers-round", number=view.round + 1), score, doing(screen))


def doing(screen: Screen) -> str:
    table, view, words = screen.table, screen.view, screen.words
    when = soon(view.until or 0)
    if view.champion is not None:
        title = words("racers-champion", side=screen.side(view.champion))
        if view.forfeit or view.result is None:
            return lines(title, words("racers-forfeit"))
        return lines(_result(screen, view.result), title, wording.level(words, view.wins))
    if table.ending and table.event is not None:
        return words("tournament-table-stopped")
    if table.ending:
        return screen.why_ended
    if table.paused:
        if table.resumes_at:
            return words("racers-resuming", when=when)
        if table.event is not None:
            return words("tournament-table-paused")
        return screen.why_paused
    if view.result:
        return lines(_result(screen, view.result), words("racers-next-round", when=when))
    if view.phase is Phase.QUADRANTS and view.quadrants:
        start, finish = (words(f"quadrant-{quadrant}") for quadrant in view.quadrants)
        if view.turn is not None:
            return words("racers-turn-quadrants", start=start, finish=finish, when=when)
        waiting = " ".join(wording.EMBLEMS[side] for side in SIDES if side not in view.agreed)
        return words("racers-quadrants", start=start, finish=finish, waiting=waiting, when=when)
    if view.phase is Phase.PASS and view.turn is not None:
        sides = {"side": screen.side(view.turn), "other": screen.side(1 - view.turn)}
        key = "racers-pass-race" if view.legs else "racers-pass-build"
        return lines(words(key, **sides), _to_beat(screen))
    if view.phase is Phase.BUILD:
        turn = None if view.turn is None else screen.side(view.turn)
        return lines(turn and words("racers-turn-build", side=turn), _building(screen, when))
    if view.phase is Phase.RACE:
        return _racing(screen)
    return words(f"racers-{view.phase}", when=when)


def _building(screen: Screen, when: str) -> str:
    view, words = screen.view, screen.words
    counts = [(panel.side, panel.walls) for panel in view.scene.panels if panel.walls]
    if view.cursor is None:
        used = (f"{wording.EMBLEMS[side]} {walls[0]}/{walls[1]}" for side, walls in counts)
        hint, walls_line = None, words("racers-walls-used", walls=" · ".join(used))
    else:
        ((_, (laid, owned)),) = counts
        hint = words("racers-locked" if view.side in view.agreed else f"hint-{view.cursor.tool}")
        runs = words("racers-blocked" if view.scene.panels[0].impassable else "racers-runnable")
        walls_line = f"{words('racers-walls-left', count=owned - laid)} · {runs}"
    return lines(hint, walls_line, building_clock(screen, when))


def building_clock(screen: Screen, when: str) -> str:
    view, words = screen.view, screen.words
    if view.agreed:
        return words("racers-called", side=screen.side(view.agreed[0]), when=when)
    if view.ready_from:
        return words("racers-ready-from", when=soon(view.ready_from))
    hurry = view.scene.banner is Banner.HURRY
    return words("racers-last-minute" if hurry else "racers-build-ends", when=when)


def _to_beat(screen: Screen) -> str | None:
    tenths, words = screen.view.to_beat, screen.words
    return None if tenths is None else words("racers-to-beat", time=wording.time(words, tenths))


def _racing(screen: Screen) -> str:
    view, words = screen.view, screen.words

    def leg(side: int) -> str:
        runner = f"{wording.EMBLEMS[side]} {screen.runner(side)}"
        return words(f"racers-leg-{view.legs[side]}", runner=runner)

    def go(side: int) -> str:
        return wording.go(words, view.legs[side], screen.to_roll)

    if view.turn is not None:
        turn = f"{screen.side(view.turn)} · {go(view.turn)}"
        return lines(leg(view.turn) if view.side is None else turn, _to_beat(screen))
    if view.side is None:
        return lines(*map(leg, SIDES))
    own, running = view.legs[view.side], view.runners[view.side] == view.seat
    if own is Leg.HOME or running:
        return lines(go(view.side), leg(1 - view.side))
    wait = "racers-you-run-back" if own is Leg.OUT else "racers-handed-over"
    return lines(words(wait, runner=screen.runner(view.side)), leg(1 - view.side))


def _result(screen: Screen, result: RoundResult) -> str:
    words = screen.words
    if result.winner is None:
        both = result.why is Why.IMPASSABLE
        title = words("racers-both-impassable" if both else "racers-tie")
    else:
        title = words("racers-round-won", side=screen.side(result.winner))
    if result.why is Why.IMPASSABLE:
        loser = None if result.winner is None else screen.side(1 - result.winner)
        return lines(title, loser and words("racers-impassable", side=loser))

    def figure(side: int) -> str:
        tenths, delay = result.tenths[side], screen.view.options.delay(side) // 1000
        if tenths is None:
            return f"{wording.EMBLEMS[side]} {words('racers-to-go', count=result.to_go[side])}"
        extra = f" {words('racers-delay', seconds=delay)}" if delay else ""
        return f"{wording.EMBLEMS[side]} **{wording.time(words, tenths)}**{extra}"

    opened = any(panel.tray and panel.tray.opened for panel in screen.view.scene.panels)
    return lines(
        title, " · ".join(map(figure, SIDES)), words("racers-net-used") if opened else None
    )
