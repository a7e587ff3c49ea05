"""A player's own message as text for a screen reader. Within a phase, no button ever moves."""

from discord import ui

from bot.words import Words, soon
from cogs.maze_racers import layouts, wording
from cogs.maze_racers.pads import pad_in_words, race_pad_in_words
from cogs.maze_racers.screen import Screen
from cogs.maze_racers.telling import Sentences, Teller
from cogs.widgets import Item, button, game_in_words, layout, lines, link, row
from games.maze_racers.editing import Cursor
from games.maze_racers.match_state import SIDES, Phase, RoundResult, Why
from games.maze_racers.scene import Banner, Leg, Nib, Tool


def own(screen: Screen) -> ui.LayoutView:
    view, tell = screen.view, Teller(screen.words)
    one, other = map(screen.side, SIDES)
    ones, others = view.wins
    score = tell("score", number=view.round + 1, one=one, ones=ones, other=other, others=others)
    return layout(game_in_words(lines(*_doing(screen, tell), score)), *_controls(screen))


def waiting(table_id: int, words: Words, channel_url: str) -> ui.LayoutView:
    back = link(words("button-to-table"), channel_url)
    return layout(game_in_words(words("racers-say-lobby")), row(to_picture(table_id, words), back))


def to_picture(table_id: int, words: Words) -> Item:
    return button(table_id, "picture", label=words("racers-say-picture"))


def _doing(screen: Screen, tell: Teller) -> Sentences:
    table, view, words = screen.table, screen.view, screen.words
    side, when = view.side or 0, soon(view.until or 0)
    if view.champion is not None:
        title = tell("champion", side=screen.side(view.champion))
        if view.forfeit or view.result is None:
            return [title, words("racers-forfeit")]
        return [title, wording.level(words, view.wins), *_result(screen, tell, view.result)]
    if table.ending:
        return [screen.why_ended]
    if table.paused:
        if table.event is not None and not table.resumes_at:
            return [words("refusal-event-paused")]
        return [tell("resuming" if table.resumes_at else "paused")]
    if view.result:
        return [*_result(screen, tell, view.result), tell("next", when=when)]
    if view.phase is Phase.QUADRANTS and view.quadrants:
        start, finish = (words(f"quadrant-{quadrant}") for quadrant in view.quadrants)
        todo = tell("agreeing" if side in view.agreed else "accept")
        return [tell("quadrants", start=start, finish=finish), todo]
    if view.phase is Phase.PASS:
        return [tell("pass-race" if view.legs else "pass-build", side=screen.side(side))]
    turn = None if view.turn is None else tell("turn", side=screen.side(side))
    if view.phase is Phase.BUILD and view.cursor:
        return [*_building(screen, tell, view.cursor, when), turn]
    if view.phase is Phase.RACE:
        return [*_racing(screen, tell, side), turn]
    return [tell(f"{view.phase}"), turn]


def _building(screen: Screen, tell: Teller, cursor: Cursor, when: str) -> Sentences:
    view, (panel,) = screen.view, screen.view.scene.panels
    if view.side in view.agreed or not (panel.tray and panel.walls and view.quadrants):
        return [tell("locked"), tell("build-ends", when=when)]
    hurry = view.scene.banner is Banner.HURRY
    laid, owned = panel.walls
    return [
        tell("called" if view.agreed else "last-minute", when=when) if hurry else None,
        *tell.draft(panel.tray, cursor),
        tell("walls", count=owned - laid),
        tell("blocked" if panel.impassable else "runnable"),
        tell("build"),
        tell(f"tool-{cursor.tool}", nib=str(cursor.nib), long="on" if cursor.long else "off"),
        tell.quarters(view.options.size, view.quadrants),
        tell.board(panel),
        tell("ready-from", when=soon(view.ready_from)) if view.ready_from else None,
        None if hurry else tell("build-ends", when=when),
    ]


def _racing(screen: Screen, tell: Teller, side: int) -> Sentences:
    view, (panel,) = screen.view, screen.view.scene.panels
    leg = view.legs[side]
    if leg is Leg.HOME and screen.to_roll:
        todo = tell("rolling-home")
    elif leg is Leg.HOME or view.runners[side] == view.seat:
        todo = tell(f"go-{leg}")
    else:
        todo = tell("you-run-back" if leg is Leg.OUT else "handed-over", runner=screen.runner(side))
    if view.turn is None:
        rival = tell(f"rival-{view.legs[1 - side]}", runner=screen.runner(1 - side))
    else:
        rival = "" if view.to_beat is None else tell("to-beat", time=tell.time(view.to_beat))
    return [todo, *tell.course(panel, view.move), rival, tell("pushes"), tell.board(panel)]


def _result(screen: Screen, tell: Teller, result: RoundResult) -> Sentences:
    if result.winner is None:
        title = tell("both-impassable" if result.why is Why.IMPASSABLE else "tie")
    else:
        title = tell("round-won", side=screen.side(result.winner))
    if result.why is Why.IMPASSABLE:
        loser = None if result.winner is None else screen.side(1 - result.winner)
        return [title, loser and screen.words("racers-impassable", side=loser)]

    def figure(side: int) -> str:
        if (tenths := result.tenths[side]) is None:
            return tell("to-go", side=screen.side(side), count=result.to_go[side])
        return tell("took", side=screen.side(side), time=tell.time(tenths))

    return [title, *map(figure, SIDES)]


def _controls(screen: Screen) -> list[Item | None]:
    table, view, words = screen.table, screen.view, screen.words
    if table.ending:
        return [layouts.last_row(screen), row(screen.shelve())]
    if view.phase is Phase.PASS and table.running:
        controls = [row(button(screen.id, "take", label=words("racers-say-take")))]
    elif table.ticking and view.cursor:
        controls = _editor(screen, view.cursor) if view.side not in view.agreed else []
    elif table.ticking and view.phase in (Phase.BEFORE_RACE, Phase.RACE):
        covered = view.phase is not Phase.RACE or table.paused
        controls = race_pad_in_words(screen.id, words, covered=covered)
    else:
        controls = layouts.shared(screen)
    return [*controls, row(to_picture(screen.id, words), screen.export(), screen.button("menu"))]


def _editor(screen: Screen, cursor: Cursor) -> list[Item | None]:
    options, words, pen = screen.view.options, screen.words, cursor.tool is Tool.PEN

    def control(verb: str, label: str, *, usable: bool = True) -> Item:
        return button(screen.id, verb, label=words(label), disabled=not usable)

    long = "off" if cursor.long else "on"
    return [
        *pad_in_words(screen.id, words, "step"),
        row(
            control("finish", "button-finish-here", usable=not pen),
            control("place-start", "button-start-here", usable=not pen),
            screen.button("undo"),
        ),
        row(*(control(f"tool:{tool}", f"button-{tool}") for tool in Tool)),
        row(*(control(f"nib:{nib}", f"button-{nib}", usable=pen) for nib in Nib)),
        row(
            control(f"long:{long}", f"racers-say-long-{long}", usable=pen),
            screen.button("clear", "clear-maze"),
        ),
        row(
            screen.button("paste") if options.paste else None,
            screen.button("complete") if options.handicaps[screen.view.side or 0].helper else None,
        ),
        row(screen.button("ready")),
    ]
