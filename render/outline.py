"""Outlines as lists of points: SVG-style paths, ovals, rounded boxes and stars."""

import math
import re
from functools import lru_cache

Point = tuple[float, float]
Outline = tuple[Point, ...]

_STEPS_PER_DEGREE = 5
_OVAL_STEPS = 40


@lru_cache(maxsize=1024)
def trace(path: str) -> tuple[Outline, ...]:
    """One outline for each `M` of a path made of SVG's absolute `M`, `L`, `Q`, `C` and `Z`."""
    outlines: list[list[Point]] = []
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", text)]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        match command:
            case "M":
                outlines.append(points)
            case "L":
                outlines[-1] += points
            case "Q" | "C":
                outlines[-1] += _curve([outlines[-1][-1], *points])
            case "Z":
                outlines[-1].append(outlines[-1][0])
            case _:
                raise ValueError(f"unknown command {command!r} in {path!r}")
    return tuple(tuple(outline) for outline in outlines)


def oval(x: float, y: float, rx: float, ry: float) -> Outline:
    turns = (math.tau * step / _OVAL_STEPS for step in range(_OVAL_STEPS + 1))
    return tuple((x + rx * math.cos(turn), y + ry * math.sin(turn)) for turn in turns)


def box(x: float, y: float, width: float, height: float, radius: float) -> Outline:
    """A rounded box centred on (x, y)."""
    dx, dy = width / 2 - radius, height / 2 - radius
    points = [
        (x + sx * dx + radius * math.cos(turn), y + sy * dy + radius * math.sin(turn))
        for corner, (sx, sy) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)])
        for turn in (math.tau * (corner + step / 6) / 4 for step in range(7))
    ]
    return (*points, points[0])


def star(x: float, y: float, radius: float, tips: int, waist: float) -> Outline:
    """One tip points up. `waist` is the share of the radius left between the tips."""
    corners = (
        (radius * (waist if step % 2 else 1), math.pi * step / tips) for step in range(2 * tips + 1)
    )
    return tuple(
        (x + reach * math.sin(turn), y - reach * math.cos(turn)) for reach, turn in corners
    )


def _curve(controls: list[Point]) -> list[Point]:
    degree = len(controls) - 1
    steps = _STEPS_PER_DEGREE * degree
    points = []
    for step in range(1, steps + 1):
        t = step / steps
        x = y = 0.0
        for i, (cx, cy) in enumerate(controls):
            weight = math.comb(degree, i) * t**i * (1 - t) ** (degree - i)
            x, y = x + weight * cx, y + weight * cy
        points.append((x, y))
    return points
