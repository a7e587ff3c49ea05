"""Why a Maze Racers action changed nothing."""

from enum import StrEnum


class RacersRefusal(StrEnum):
    NEEDS_RIVAL = "needs-rival"
    NOT_NOW = "not-now"
    PROPOSAL_CHANGED = "proposal-changed"
    TOO_EARLY = "too-early"
    MAZE_LOCKED = "maze-locked"
    TOO_MANY_WALLS = "too-many-walls"
    WRONG_SIZE = "wrong-size"
    START_QUADRANT = "start-quadrant"
    FINISH_QUADRANT = "finish-quadrant"
    ONE_FINISH = "one-finish"
    MARKERS_TOGETHER = "markers-together"
    SHAPE_CARD = "shape-card"
    NOTHING_TO_UNDO = "nothing-to-undo"
    NO_PASTING = "no-pasting"
    NO_HELPER = "no-helper"
    NOT_YOUR_LEG = "not-your-leg"
    RUN_OVER = "run-over"
    FAR_BEHIND = "far-behind"
    NO_WAY_THROUGH = "no-way-through"
    NO_PAUSES_LEFT = "no-pauses-left"
    TURNS_ALONE = "turns-alone"
    COMPUTERS_ONLY = "computers-only"
