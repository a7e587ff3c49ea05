"""All that differs between the three levels. Times are milliseconds."""

from dataclasses import dataclass

from games.maze_racers.options import Skill


@dataclass(frozen=True)
class Level:
    presses: dict[int, int]
    """By board size, the presses there and back that its mazes aim for."""
    tilts: bool
    """Whether it thinks of tilting, as a runner and on its rival's behalf."""
    building: int
    """How long it takes to lay its walls."""
    patience: int
    """How long it lets a person build before it calls ready."""
    study: int
    """Its first look at a maze."""
    per_press: int
    per_cell: int
    """Following the corridor ahead by eye."""
    per_leg: int
    """However simple the maze, it dawdles to about this. A beginner's takes two presses."""
    wrong_turns: float
    """The chance at each fork on the way out. It is halved on the way back."""


LEVELS = {
    Skill.EASY: Level(
        presses={10: 8, 8: 6, 6: 6},
        tilts=False,
        building=150_000,
        patience=12 * 60_000,
        study=8_000,
        per_press=2_800,
        per_cell=400,
        per_leg=35_000,
        wrong_turns=0.3,
    ),
    Skill.MEDIUM: Level(
        presses={10: 26, 8: 18, 6: 12},
        tilts=True,
        building=120_000,
        patience=9 * 60_000,
        study=4_000,
        per_press=1_800,
        per_cell=300,
        per_leg=10_000,
        wrong_turns=0.16,
    ),
    Skill.HARD: Level(
        presses={10: 54, 8: 36, 6: 20},
        tilts=True,
        building=90_000,
        patience=6 * 60_000,
        study=2_000,
        per_press=1_300,
        per_cell=130,
        per_leg=0,
        wrong_turns=0.06,
    ),
}
