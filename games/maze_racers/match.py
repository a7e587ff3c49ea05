"""How a match goes from phase to phase.

By turns, one seat plays both sides: building and racing each happen twice, after a `PASS`.
"""

from dataclasses import replace
from random import Random

from games.maze_racers import repair, shapes
from games.maze_racers.draft import Draft, Quadrants, empty_maze
from games.maze_racers.editing import Cursor
from games.maze_racers.match_state import MINUTE, SIDES, Match, Phase, RoundResult, Why
from games.maze_racers.maze import Quadrant
from games.maze_racers.options import Options
from games.maze_racers.run import COUNT, OPEN_WITHIN, Run
from games.maze_racers.scene import Leg

AGREE_WITHIN = 60_000
GRACE = 2_000
"""How long the bot waits for a press that was made in time."""
RESULT_SHOWN = 30_000
BRISK_WAIT = 10_000
"""In a brisk match, for the quadrants and on a result."""
BRISK_OPEN_WITHIN = 15_000


def opening(seed: int, round_: int) -> Quadrants:
    """The bot's own proposal: a random diagonal (R3)."""
    start = Random(f"{seed} quadrants {round_}").choice(list(Quadrant))
    return start, start.opposite


def deadline(match: Match) -> int | None:
    """When the phase next moves on by itself."""
    match match.phase:
        case Phase.QUADRANTS if match.options.chance:
            return match.since
        case Phase.QUADRANTS:
            return match.since + (BRISK_WAIT if match.options.brisk else AGREE_WITHIN)
        case Phase.PASS:
            return None
        case Phase.BEFORE_BUILD | Phase.BEFORE_RACE:
            return match.since + COUNT
        case Phase.BUILD:
            return match.minute_from + MINUTE
        case Phase.RACE:
            return _race_deadline(match)
        case Phase.RESULT:
            return match.since + (BRISK_WAIT if match.options.brisk else RESULT_SHOWN)


def advance(match: Match, clock: int) -> Match:
    """Let everything happen that was due by this play time, each dated at its own moment."""
    while match.champion is None and (due := deadline(match)) is not None and due <= clock:
        match match.phase:
            case Phase.QUADRANTS if match.options.by_turns:
                match = set_up(match, due)
            case Phase.QUADRANTS:
                match = set_up(replace(match, quadrants=opening(match.seed, match.round)), due)
            case Phase.BEFORE_BUILD:
                match = replace(match, phase=Phase.BUILD, since=due)
            case Phase.BUILD:
                match = built(match, due)
            case Phase.BEFORE_RACE:
                match = _opened(replace(match, phase=Phase.RACE), due)
            case Phase.RACE if any(match.runs[side].started is None for side in match.playing):
                match = _shown(match, match.playing, due)
            case Phase.RACE:
                match = _raced(match, max(due, *(run.pressed for run in match.runs)))
            case Phase.RESULT:
                match = next_round(match, due)
    return match


def set_up(match: Match, clock: int) -> Match:
    """The quadrants stand: lay out both boards, with the same shape card if there is one (R17)."""
    options = match.options
    maze = empty_maze(options.size, match.quadrants)
    if options.advanced:
        cards = list(shapes.cards(options.size))
        Random(f"{match.seed} shapes").shuffle(cards)
        maze = replace(maze, walls=cards[match.round % len(cards)])
    drafts = tuple(Draft(maze, match.quadrants, options.budget(s), maze.walls) for s in SIDES)
    match = replace(match, drafts=drafts)
    return _passed(match, match.round % 2, clock) if options.by_turns else count_in(match, clock)


def count_in(match: Match, clock: int) -> Match:
    """The count of three before whatever comes next."""
    if match.runs:
        return replace(match, phase=Phase.BEFORE_RACE, since=clock)
    start = match.drafts[match.turn].maze.start
    cursors = {seat: Cursor(start, start) for team in match.teams for seat in team}
    return replace(match, phase=Phase.BEFORE_BUILD, since=clock, cursors=cursors)


def built(match: Match, clock: int) -> Match:
    """Those who were building have stopped."""
    if not match.first_turn:
        return swap(match, clock)
    drafts = (replace(d, locked=side == match.turn) for side, d in enumerate(match.drafts))
    return _passed(replace(match, drafts=tuple(drafts)), 1 - match.turn, clock)


def swap(match: Match, clock: int) -> Match:
    """Building is over (R9), and a maze that cannot be run loses (R14)."""
    drafts = tuple(_final(match.drafts[side], match.options, side) for side in SIDES)
    match = replace(match, drafts=drafts, cursors={}, plans={})
    sound = [side for side in SIDES if drafts[side].maze.passable]
    if len(sound) < len(SIDES):
        return _scored(match, RoundResult(next(iter(sound), None), Why.IMPASSABLE), clock)
    match = replace(match, runs=tuple(_lined_up(match, side) for side in SIDES))
    if match.options.by_turns:
        return _passed(match, match.round % 2, clock)
    return count_in(match, clock)


def resumed(match: Match, clock: int) -> Match:
    """The order in which the mazes come back must decide no more than it did at the start."""
    if match.phase is not Phase.RACE:
        return match
    return _opened(replace(match, runs=tuple(run.hidden(clock) for run in match.runs)), clock)


def next_round(match: Match, clock: int) -> Match:
    number = match.round + 1
    quadrants = opening(match.seed, number)
    fresh = Match(match.options, match.teams, match.seed, quadrants, number, match.wins)
    return replace(
        fresh,
        since=clock,
        computers=match.computers,
        rolling=match.rolling,
        moves=match.moves,
        pauses=match.pauses,
        pasters=match.pasters,
        on_pages=match.on_pages,
        mixed=match.mixed,
        changed_over=match.changed_over,
    )


def _lined_up(match: Match, side: int) -> Run:
    rolling = 0 if match.options.handicaps[side].quick_ball else match.rolling
    return Run.of(match.course(side), fog=match.options.fog, rolling=rolling)


def _passed(match: Match, side: int, clock: int) -> Match:
    # The cursor goes too: its undo history holds the last builder's maze.
    return replace(match, phase=Phase.PASS, since=clock, turn=side, cursors={}, called_at=None)


def _opened(match: Match, clock: int) -> Match:
    """The mazes are due. A computer needs no message, so it has its maze at once."""
    sides = tuple(side for side in SIDES if match.runner(side) in match.computers)
    return _shown(replace(match, since=clock), sides, clock)


def _shown(match: Match, sides: tuple[int, ...], clock: int) -> Match:
    runs = (run.shown(clock) if side in sides else run for side, run in enumerate(match.runs))
    return replace(match, runs=tuple(runs))


def _final(draft: Draft, options: Options, side: int) -> Draft:
    if options.handicaps[side].safety_net and not draft.maze.passable:
        maze = repair.open_fewest(draft.maze, sorted(draft.maze.walls - draft.shape))
        draft = replace(draft, maze=maze, opened=draft.maze.walls - maze.walls)
    return replace(draft, locked=True)


def _race_deadline(match: Match) -> int:
    """R13."""
    if any(match.runs[side].started is None for side in match.playing):
        return match.since + (BRISK_OPEN_WITHIN if match.options.brisk else OPEN_WITHIN)
    return max(match.since, *(_run_ends(match, side) for side in match.playing))


def _run_ends(match: Match, side: int) -> int:
    """When the ball is home, or else can no longer win."""
    options, run, rival = match.options, match.runs[side], 1 - side
    allowed = options.race_limit
    if match.gets_home(rival) and not options.by_turns:
        allowed = min(allowed, match.runs[rival].time + options.delay(rival) - options.delay(side))
    called = run.zero + allowed + GRACE
    return min(run.stops_at, called) if match.gets_home(side) else called


def _raced(match: Match, clock: int) -> Match:
    """A ball that is still rolling stops where it was when the round, or its own time, ended."""
    limit = match.options.race_limit
    stopped = (run.at(min(clock, run.zero + limit)) for run in match.runs)
    match = replace(match, runs=tuple(stopped))
    if not match.first_turn:
        return _judged(match, clock)
    # A clock that ran out must not go on through the other side's turn.
    runs = tuple(run.hidden(clock) for run in match.runs)
    return _passed(replace(match, runs=runs), 1 - match.turn, clock)


def _judged(match: Match, clock: int) -> Match:
    # Times are compared as they are shown, so that two equal figures are a tie.
    tenths = tuple(
        match.time(side, clock) // 100 if match.runs[side].leg is Leg.HOME else None
        for side in SIDES
    )
    to_go = tuple(match.runs[side].to_go(match.course(side)) for side in SIDES)
    ours, theirs = zip(to_go, (time or 0 for time in tenths), strict=True)
    winner = None if ours == theirs else int(theirs < ours)
    why = Why.DISTANCE if all(to_go) else Why.TIME
    return _scored(match, RoundResult(winner, why, tenths, to_go), clock)


def _scored(match: Match, result: RoundResult, clock: int) -> Match:
    wins = tuple(match.wins[side] + (side == result.winner) for side in SIDES)
    return replace(
        match,
        phase=Phase.RESULT,
        since=clock,
        result=result,
        wins=wins,
        champion=_champion(match.options, wins, match.round + 1),
    )


def _champion(options: Options, wins: tuple[int, ...], played: int) -> int | None:
    if max(wins) < options.wins and (options.most_rounds is None or played < options.most_rounds):
        return None
    return options.favoured if wins[0] == wins[1] else int(wins[1] > wins[0])
