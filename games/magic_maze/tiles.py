"""Action tiles: which seat holds which direction (K1, K2, K42)."""

from itertools import product

from games.grid import Direction

Tiles = dict[Direction, int]


def held_by(tiles: Tiles, seat: int) -> tuple[Direction, ...]:
    return tuple(direction for direction in Direction if tiles[direction] == seat)


def fair_deals(seated: tuple[int, ...]) -> list[Tiles]:
    """Every deal in which each seat has a tile, and tiles held together are opposites."""
    deals = (dict(zip(Direction, seats, strict=True)) for seats in product(seated, repeat=4))
    return [
        tiles
        for tiles in deals
        if len(seated) == 1 or all(_fair_hand(held_by(tiles, seat)) for seat in seated)
    ]


def deal_again(tiles: Tiles, seated: tuple[int, ...], luck: int) -> Tiles:
    """A different deal, if there is one."""
    others = [deal for deal in fair_deals(seated) if deal != tiles] or [tiles]
    return others[luck % len(others)]


def deal_for(tiles: Tiles, seated: tuple[int, ...], luck: int) -> Tiles:
    """A deal for a changed company."""
    return _closest(tiles, fair_deals(seated), luck)


def give(tiles: Tiles, seated: tuple[int, ...], direction: Direction, seat: int) -> Tiles:
    return _closest(tiles, [deal for deal in fair_deals(seated) if deal[direction] == seat], 0)


def pass_left(tiles: Tiles, seated: tuple[int, ...]) -> Tiles:
    left = dict(zip(seated, seated[1:] + seated[:1], strict=True))
    return {direction: left[seat] for direction, seat in tiles.items()}


def _closest(tiles: Tiles, deals: list[Tiles], luck: int) -> Tiles:
    """One that moves as few tiles as it can, to spare players' habits."""

    def kept(deal: Tiles) -> int:
        return len(deal.items() & tiles.items())

    most = max(map(kept, deals))
    closest = [deal for deal in deals if kept(deal) == most]
    return closest[luck % len(closest)]


def _fair_hand(hand: tuple[Direction, ...]) -> bool:
    return len(hand) == 1 or (len(hand) == 2 and hand[0].opposite is hand[1])
