"""Par: the fewest moves in which the solver wins a deal. It takes no account of the sand.

A beam search over whole missions tries their orders and the spaces where each might end. Lines of
play are compared by their moves so far, plus a quick guess at the rest with no pawn in the way.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from games.magic_maze.board import Board
from games.magic_maze.computer import timing
from games.magic_maze.computer.legs import Leg
from games.magic_maze.game import Game, Result, move
from games.magic_maze.missions import Mission
from games.magic_maze.moves import legal_moves
from games.magic_maze.pieces import Pawn
from games.magic_maze.solver import Verdict, solve
from games.magic_maze.solver.routes import Errand, Spots, distances_to, errand_for, number
from games.magic_maze.solver.search import Budget, OutOfPositions, search
from games.magic_maze.solver.shortest import shortest

_WIDTH = 8
_BRANCHES = 5
"""Ends of missions tried from each line."""
_PLACES = 12
"""The nearest ends of a mission that are considered."""
_PER_MISSION = 3_000
"""Positions, as are the next three."""
_PER_LEG = 150
_RESCUE = 3_000
_EXHAUSTIVE = 1_500

_Places = dict[Pawn, int]


@dataclass(frozen=True)
class _Line:
    game: Game
    moves: Leg


def best(game: Game) -> int | None:
    """None if the solver gives up, or the game cannot be won."""
    found = moves(game)
    return None if found is None else len(found)


def moves(game: Game) -> Leg | None:
    greedy = solve(game)
    if greedy.verdict is not Verdict.WON:
        return None
    if not game.deck:
        return greedy.moves
    found = (game.board.goal and _exhaustive(game)) or _beam(game)
    return found if found is not None and len(found) < len(greedy.moves) else greedy.moves


def _exhaustive(game: Game) -> Leg | None:
    """The true shortest, on a board small enough to try everything."""
    queue, seen = deque([_Line(game, ())]), {_key(game)}
    for _ in range(_EXHAUSTIVE):
        if not queue:
            break
        line = queue.popleft()
        for step in legal_moves(game.board, line.game.position):
            after = move(line.game, step.pawn, step.direction, 0)
            made = (*line.moves, (step.pawn, step.direction))
            if after.result is Result.WON:
                return made
            if (key := _key(after)) not in seen:
                seen.add(key)
                queue.append(_Line(after, made))
    return None


def _key(game: Game) -> object:
    return tuple(game.position.values()), len(game.deck), frozenset(game.done)


def _todo(game: Game) -> int:
    return sum(map(len, game.deck)) - len(game.done)


def _beam(game: Game) -> Leg | None:
    # Lines wait by how many missions they have left, since one move can finish several.
    waiting: list[dict[object, _Line]] = [{} for _ in range(_todo(game) + 1)]
    waiting[-1][_key(game)] = _Line(game, ())
    for lines in waiting[:0:-1]:
        for line in _onward(sorted(lines.values(), key=_promise)[:_WIDTH]):
            rivals, key = waiting[_todo(line.game)], _key(line.game)
            if key not in rivals or len(line.moves) < len(rivals[key].moves):
                rivals[key] = line
    return min((line.moves for line in waiting[0].values()), key=len, default=None)


def _onward(lines: list[_Line]) -> Iterator[_Line]:
    """These lines, a mission further on."""
    share = Budget(_PER_MISSION)
    for line in lines:
        tries = (_extended(line, errand, share, _PER_LEG) for errand in _branches(line.game))
        if found := list(filter(None, tries)):
            yield from found
        elif line is lines[0]:
            # Every end is awkward to reach, and the best line must not die of that.
            game = line.game
            errand = errand_for(game.board, game.deck[0][game.open_missions[0]])
            yield from filter(None, [_extended(line, errand, Budget(2 * _RESCUE), _RESCUE)])


def _extended(line: _Line, errand: Errand, share: Budget, most: int) -> _Line | None:
    game, leg = line.game, None
    for find in shortest, search:
        budget = Budget(granted := min(most, share.left))
        try:
            leg = find(game.board, game.position, errand, budget, timing.token(game))
            break
        except OutOfPositions:
            continue
        finally:
            share.left -= granted - budget.left
    made = list(line.moves)
    for press in leg or ():
        if not game.result:
            game = move(game, *press, 0)
            made.append(press)
    return _Line(game, tuple(made)) if _todo(game) < _todo(line.game) else None


def _promise(line: _Line) -> int:
    return len(line.moves) + _guess(line.game.board, _places(line.game), _cards(line.game))


def _places(game: Game) -> _Places:
    return {pawn: number(game.board, at) for pawn, at in game.position.items() if pawn.is_hero}


def _cards(game: Game) -> list[list[Mission]]:
    top = [mission for index, mission in enumerate(game.deck[0]) if index not in game.done]
    return [top, *map(list, game.deck[1:3])]


def _branches(game: Game) -> Iterator[Errand]:
    """The most promising ends of the open missions, each as an errand."""
    board, places, (top, *below) = game.board, _places(game), _cards(game)
    ranked: list[tuple[int, int, tuple[Pawn, ...], Spots]] = []
    for mission in (game.deck[0][index] for index in game.open_missions):
        errand = errand_for(board, mission)
        rest = [[other for other in top if other is not mission], *below]
        for far, end in _ends(board, mission, tuple(places[hero] for hero in errand.heroes)):
            then = places | dict(zip(errand.heroes, end, strict=True))
            ranked.append((far + _guess(board, then, rest), len(ranked), errand.heroes, end))
    for _, _, heroes, end in sorted(ranked)[:_BRANCHES]:
        yield Errand(heroes, frozenset({end}))


def _guess(board: Board, places: _Places, cards: list[list[Mission]]) -> int:
    """Moves for these cards if no pawn is ever in the way and each mission ends nearest."""
    places, total = dict(places), 0
    for mission in (mission for card in cards for mission in card):
        heroes = errand_for(board, mission).heroes
        for far, end in _ends(board, mission, tuple(places[hero] for hero in heroes))[:1]:
            total += far
            places.update(zip(heroes, end, strict=True))
    return total


@lru_cache(maxsize=4096)
def _ends(board: Board, mission: Mission, start: Spots) -> list[tuple[int, Spots]]:
    """Where the mission's heroes might end it, and how far that is, the nearest first."""
    errand = errand_for(board, mission)
    tables = [
        distances_to(board, hero, spot) for hero, spot in zip(errand.heroes, start, strict=True)
    ]
    ends = []
    for end in errand.ends:
        fars = [table.get((spot,), -1) for table, spot in zip(tables, end, strict=True)]
        if min(fars) >= 0:
            ends.append((sum(fars), end))
    return sorted(ends)[:_PLACES]
