// Where pawns can go, from the bot's tables, and where they are once our own moves are counted.

import { same } from "./grid.js";
import { art } from "./stage.js";
import { state } from "./state.js";

/** @import { Cell, Forest, Piece, Stride, Way } from "./types.js" */

/** @type {Map<string, Stride>} */
let table = new Map();
let loaded = "";

/** @param {Forest} forest */
export async function loadStrides({ strides: name }) {
  if (name === loaded) return;
  [loaded, table] = [name, new Map()];
  try {
    const rows = await (await fetch(art(name, 1))).json();
    for (const [pawn, direction, x, y, toX, toY, way] of name === loaded ? rows : []) {
      /** @type {Stride} */
      const stride = { pawn, direction, start: [x, y], end: [toX, toY], way };
      table.set(`${pawn} ${stride.start} ${direction} ${way === "jump"}`, stride);
    }
  } catch {
    loaded = "";
  }
  state.redraw();
}

/**
 * Each stop of a slide, nearest first.
 * @param {Piece[]} pieces
 * @param {Piece} piece
 * @param {Way} way
 */
export function stops(pieces, piece, way) {
  /** @type {Stride[]} */
  const found = [];
  const holder = (/** @type {Cell} */ cell) => pieces.find((each) => same(each.cell, cell));
  for (let cell = piece.cell; ; ) {
    let stride = table.get(`${piece.pawn} ${cell} ${way} false`);
    const inTheWay = stride && holder(stride.end);
    if (inTheWay && !inTheWay.hero) stride = table.get(`${piece.pawn} ${cell} ${way} true`);
    if (!stride || holder(stride.end) || found.includes(stride)) return found;
    found.push(stride);
    cell = stride.end;
    if (piece.halts.some((halt) => same(halt, cell))) return found;
  }
}

/** @param {Forest} forest */
export function predicted(forest) {
  const pieces = forest.pieces.map((piece) => ({ ...piece }));
  for (const { verb, values } of forest.playing ? state.pending : []) {
    const [pawn, way, steps] = /** @type {[string, Way, number]} */ (values);
    const piece = verb === "slide" && pieces.find((each) => each.pawn === pawn);
    if (piece) piece.cell = stops(pieces, piece, way).slice(0, steps).at(-1)?.end ?? piece.cell;
  }
  return pieces;
}
