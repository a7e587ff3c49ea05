// Cells and directions, with north at the top.

/** @import { Cell, Wall, Way } from "./types.js" */

/** @type {Record<Way, Cell>} */
export const OFFSETS = { west: [-1, 0], north: [0, -1], south: [0, 1], east: [1, 0] };
export const WAYS = /** @type {Way[]} In the order of a row of arrows. */ (Object.keys(OFFSETS));
/** @type {Record<string, Way>} */
export const KEYS = { ArrowUp: "north", ArrowDown: "south", ArrowLeft: "west", ArrowRight: "east" };

/** @type {(one: Cell | Wall, other: Cell | Wall | null | undefined) => boolean} */
export const same = (one, other) => String(one) === String(other);

/** @type {(cell: Cell, way: Way, far?: number) => Cell} */
export const step = ([x, y], way, far = 1) => [
  x + far * OFFSETS[way][0],
  y + far * OFFSETS[way][1],
];

/** @type {(one: Cell, other: Cell) => number} */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @type {(from: Cell, to: Cell, way: Way) => number} */
export const along = (from, to, way) =>
  (to[0] - from[0]) * OFFSETS[way][0] + (to[1] - from[1]) * OFFSETS[way][1];

/** @type {(from: Cell, to: Cell) => Way} */
export const heading = (from, to) =>
  WAYS.reduce((best, way) => (along(from, to, way) > along(from, to, best) ? way : best));

/** @type {(cell: Cell, way: Way) => Wall} */
export function wallBeside(cell, way) {
  const beyond = step(cell, way);
  return [Math.min(cell[0], beyond[0]), Math.min(cell[1], beyond[1]), OFFSETS[way][0] === 0];
}

/** @type {(wall: Wall) => Cell} */
export const middle = ([x, y, horizontal]) => (horizontal ? [x, y + 0.5] : [x + 0.5, y]);

/** @type {(size: {width: number, height: number}, cell: Cell) => boolean} */
export const inside = ({ width, height }, [x, y]) => x >= 0 && y >= 0 && x < width && y < height;
