// Dragging, tapping and stirring in the forest.

import { ownVote } from "./forest_ballot.js";
import { animate, bump, travel } from "./forest_effects.js";
import { predicted, stops } from "./forest_moves.js";
import { along, distance, heading, step } from "./grid.js";
import { send } from "./line.js";
import { play } from "./sounds.js";
import { boards, onFinger } from "./stage.js";
import { state } from "./state.js";

/** @import { Cell, Forest, Piece, Stride, Way } from "./types.js" */
/** @import { Gesture } from "./stage.js" */

const FINGER_PIXELS = 26;
const A_DRAG = 0.35;
const A_STIR = 110;
/** The scale of a pawn that is being dragged. */
export const LIFTED = 1.3;

export const hand = {
  /** The pawn that the arrows move. */
  pawn: "",
  /** @type {{at: Cell, way: Way | null, steps: number} | null} */
  drag: null,
  moved: false,
  stirs: 0,
};

function current() {
  const board = state.screen?.board;
  return board?.kind === "forest" ? board : null;
}

/**
 * A direction that is somebody else's is pointed in, where the challenge allows that.
 * @param {Forest} forest
 * @param {Way} way
 * @param {number} steps
 */
export function move(forest, way, steps, { dragged = false } = {}) {
  const pieces = predicted(forest);
  const piece = pieces.find((each) => each.pawn === hand.pawn);
  if (!piece || !forest.playing) return;
  if (!forest.yours.includes(way)) {
    if (forest.may_point) send("point", piece.pawn, way);
    else play("no");
    const holder = state.screen?.players.findIndex((player) => player.holds.includes(way)) ?? 0;
    animate(document.querySelectorAll(".holds")[holder], { scale: [1, 1.25, 1, 1.25, 1] }, 600);
    return;
  }
  const path = stops(pieces, piece, way).slice(0, steps);
  if (forest.ballot && path.length === 0) return bump(piece.pawn, piece.cell, way);
  const move = [piece.pawn, way, steps];
  if (!(forest.ballot ? send("vote", ...move, ...piece.cell) : send("slide", ...move))) return;
  hand.moved = true;
  if (forest.ballot) play("count");
  else if (path.length === 0) bump(piece.pawn, piece.cell, way);
  else travel(path, { dragged });
}

/**
 * One, but a voter's arrow asks for one more each time, and past the last for one again.
 * @param {Forest} forest
 * @param {Way} way
 */
export function stepsOfArrow({ ballot, pieces }, way) {
  const [pawn, voted, steps = 0] = (ballot && ownVote(ballot)) ?? [];
  const piece = pieces.find((each) => each.pawn === pawn && pawn === hand.pawn && voted === way);
  return piece && steps < stops(pieces, piece, way).length ? steps + 1 : 1;
}

export function stir() {
  if (send("stir")) play("stir");
  hand.stirs += 1;
}

/**
 * How far a finger must pull for each stop. A portal takes one cell, wherever it comes out.
 * @param {Stride[]} path
 */
function pulls(path) {
  let far = 0;
  return path.map(({ start, end, way }) => {
    far += way === "portal" ? 1 : distance(start, end);
    return far;
  });
}

/**
 * @param {Piece} grabbed
 * @param {Cell} from
 * @returns {Gesture}
 */
function drag(grabbed, from) {
  hand.pawn = grabbed.pawn;
  hand.drag = { at: grabbed.cell, way: null, steps: 0 };
  state.redraw();
  return {
    move(at) {
      const forest = current();
      const pieces = forest ? predicted(forest) : [];
      const piece = pieces.find((each) => each.pawn === grabbed.pawn);
      if (!forest || !piece) return;
      const way = heading(from, at);
      const pulled = along(from, at, way);
      const path = forest.yours.includes(way) ? stops(pieces, piece, way) : [];
      const far = pulls(path);
      const steps = 1 + far.slice(1).filter((each, n) => pulled > (each + far[n]) / 2).length;
      const reach = Math.min(pulled, (far.at(-1) ?? 0) + 0.25);
      const portal = path.findIndex((stride, n) => stride.way === "portal" && reach > far[n] - 0.3);
      const shown = portal < 0 ? step(piece.cell, way, reach) : path[steps - 1].end;
      const before = hand.drag;
      hand.drag = { at: shown, way: pulled > A_DRAG ? way : null, steps };
      // A slow phone cannot draw the whole page in every frame, and mostly only the pawn changes.
      if (before?.way !== hand.drag.way || before.steps !== steps) state.redraw();
      else boards[0].place({ key: piece.pawn, at: shown, scale: LIFTED });
    },
    end(at) {
      const [forest, last] = [current(), hand.drag];
      hand.drag = null;
      if (at && forest && last?.way) move(forest, last.way, last.steps, { dragged: true });
      state.redraw();
    },
  };
}

/**
 * @param {Cell} from
 * @returns {Gesture}
 */
function stirring(from) {
  let [last, far] = [from, 0];
  stir();
  return {
    move(at) {
      far += distance(last, at) * boards[0].cell;
      last = at;
      if (far < A_STIR) return;
      far = 0;
      stir();
    },
    end() {},
  };
}

onFinger((at) => {
  const forest = current();
  if (forest && forest.stirred !== null) return stirring(at);
  if (!forest?.playing) return null;
  const pieces = predicted(forest);
  const [nearest] = [...pieces].sort((a, b) => distance(a.cell, at) - distance(b.cell, at));
  const held = pieces.find((each) => each.pawn === hand.pawn);
  const spots = held ? forest.yours.flatMap((way) => stops(pieces, held, way)) : [];
  const spot = spots.find(({ end }) => distance(end, at) < 0.5);
  const reach = spot ? 0.5 : Math.max(0.7, FINGER_PIXELS / boards[0].cell);
  if (distance(nearest.cell, at) <= reach) return drag(nearest, at);
  if (!spot || !held) return null;
  // A tap on a marked spot sends the pawn there. A drag from it was meant for the pawn beside it.
  const steps = stops(pieces, held, spot.direction).indexOf(spot) + 1;
  /** @type {Gesture | null} */
  let instead = null;
  return {
    move(to) {
      if (distance(at, to) > A_DRAG && distance(nearest.cell, at) < 1)
        instead ??= drag(nearest, at);
      instead?.move(to);
    },
    end(to) {
      if (instead) instead.end(to);
      else if (to && distance(at, to) < 0.6) move(forest, spot.direction, steps);
    },
  };
});
