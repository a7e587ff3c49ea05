// What each of the board maker's tools does to a sketch. The bot judges the result.

import { inside, same, step, WAYS } from "./grid.js";

/** @import { Cell, Sketch, Tool } from "./types.js" */

const MOST_PORTALS = 8;

/** @param {Sketch} sketch */
export const sizeOf = ({ rows }) => ({ width: rows[0].length, height: rows.length });

/** @type {(sketch: Sketch, cell: Cell) => string} */
export const markAt = ({ rows }, [x, y]) => rows[y][x];

/** @type {(sketch: Sketch) => Cell[]} */
export const cellsOf = ({ rows }) =>
  rows.flatMap((row, y) => [...row].map((_, x) => /** @type {Cell} */ ([x, y])));

/** @type {(sketch: Sketch) => Cell[]} */
export const riverOf = (sketch) =>
  cellsOf(sketch).filter((at) => "~=".includes(markAt(sketch, at)));

/** @type {(mark: string) => boolean} */
const isSpace = (mark) => !"#~-|".includes(mark);

/** @type {(sketch: Sketch, cell: Cell, mark: string) => void} */
function set({ rows }, [x, y], mark) {
  rows[y] = rows[y].slice(0, x) + mark + rows[y].slice(x + 1);
}

/**
 * Nothing but a bridge is built on the river, so that it stays whole.
 * @type {(sketch: Sketch, cell: Cell, mark: string) => void}
 */
function lay(sketch, at, mark) {
  if (!"~=".includes(markAt(sketch, at))) set(sketch, at, mark);
  else if (".=#".includes(mark)) set(sketch, at, mark === "#" ? "~" : "=");
}

/** @type {(sketch: Sketch, cell: Cell) => void} */
function makeRoom(sketch, at) {
  if (!isSpace(markAt(sketch, at))) lay(sketch, at, ".");
}

/**
 * There is one river, from edge to edge. A tap on it takes it away.
 * @type {(sketch: Sketch, cell: Cell, axis: number, tap: boolean) => void}
 */
function flow(sketch, at, axis, tap) {
  const old = riverOf(sketch);
  for (const each of old) set(sketch, each, markAt(sketch, each) === "=" ? "." : "#");
  if (tap && old.length > 0 && old.every((each) => each[axis] === at[axis])) return;
  for (const each of cellsOf(sketch).filter((cell) => cell[axis] === at[axis])) {
    set(sketch, each, isSpace(markAt(sketch, each)) ? "=" : "~");
  }
}

/** @type {(sketch: Sketch, cell: Cell) => void} */
function gate(sketch, at) {
  const others = sketch.portals.filter(([cell]) => !same(cell, at));
  const way = WAYS.find((each) => !inside(sizeOf(sketch), step(at, each)));
  if (others.length === sketch.portals.length && way && others.length < MOST_PORTALS) {
    makeRoom(sketch, at);
    others.push([at, way]);
  }
  sketch.portals = others;
}

/** @type {(sketch: Sketch, cell: Cell, tool: Tool, tap: boolean) => void} */
function stand(sketch, at, { key, home }, tap) {
  const wasThere = sketch.starts.some(([pawn, cell]) => pawn === key && same(cell, at));
  const wet = "~=".includes(markAt(sketch, at));
  if (home && wet !== (home === "=")) return;
  sketch.starts = sketch.starts.filter(([pawn, cell]) => pawn !== key && !same(cell, at));
  if (wasThere && tap) return;
  if (home) lay(sketch, at, home);
  else makeRoom(sketch, at);
  sketch.starts.push([key, at]);
}

/**
 * A brush paints every cell of a stroke. Anything else is carried to the last one.
 * @param {Sketch} before
 * @param {Tool} tool
 * @param {Cell[]} stroke
 * @param {Tool[]} tools
 */
export function painted(before, tool, stroke, tools) {
  /** @type {Sketch} */
  const sketch = JSON.parse(JSON.stringify(before));
  const [{ key }, at, tap] = [tool, stroke[stroke.length - 1], stroke.length === 1];
  if (key === "across" || key === "down") flow(sketch, at, Number(key === "across"), tap);
  else if (key === "portal") gate(sketch, at);
  else if (key.length > 1) stand(sketch, at, tool, tap);
  // A path that is drawn up to something must not rub it out. A tap does.
  else if (key === "." && !tap) for (const each of stroke) makeRoom(sketch, each);
  else if (".#-|gdu".includes(key)) for (const each of stroke) lay(sketch, each, key);
  else {
    const twins = /\d/.test(key) ? cellsOf(sketch).filter((c) => markAt(sketch, c) === key) : [];
    for (const each of twins) set(sketch, each, ".");
    lay(sketch, at, key);
  }
  // Whatever has lost its ground goes with it.
  sketch.portals = sketch.portals.filter(([cell]) => isSpace(markAt(sketch, cell)));
  sketch.starts = sketch.starts.filter(([pawn, cell]) => {
    const home = tools.find((each) => each.key === pawn)?.home;
    return home ? markAt(sketch, cell) === home : isSpace(markAt(sketch, cell));
  });
  const changed = JSON.stringify(sketch) !== JSON.stringify(before);
  if (changed && tool.needs > sketch.rules) sketch.rules = tool.needs;
  return sketch;
}
