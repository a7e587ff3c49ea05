// Building with a finger: the corridor, walls, the eraser, and dragging the two markers.

import { distance, heading, inside, middle, OFFSETS, same, step, wallBeside } from "./grid.js";
import { send } from "./line.js";
import { play } from "./sounds.js";
import { onFinger } from "./stage.js";
import { state } from "./state.js";

/** @import { Cell, Floor, Race, Wall, Way } from "./types.js" */
/** @import { Gesture } from "./stage.js" */

const PAST_THE_LINE = 0.62;

/** @type {{finish: boolean, at: Cell} | null} */
export let carried = null;

/** @type {(at: Cell) => Cell} */
const nearest = ([x, y]) => [Math.round(x) || 0, Math.round(y) || 0];

/** @param {Race} race */
export const toolOf = (race) =>
  String(state.pending.findLast((ask) => ask.verb === "tool")?.values[0] ?? race.tool);

/**
 * The floor with our own unanswered strokes on it. A corridor's walls are left to the bot.
 * @param {Floor} floor
 */
export function sketched(floor) {
  let { walls = [], dug = [], start, finishes } = floor;
  for (const { verb, values } of state.pending) {
    const [x, y, third, lay] = /** @type {[number, number, any, number]} */ (values);
    if (verb === "draw") {
      /** @type {Wall} */
      const wall = [x, y, Boolean(third)];
      walls = [...walls.filter((each) => !same(each, wall)), ...(lay ? [wall] : [])];
    } else if (verb === "dig") dug = [...dug, [x, y], step([x, y], third)];
    else if (verb === "put" && third) finishes = [[x, y]];
    else if (verb === "put") start = [x, y];
  }
  return { ...floor, walls, dug, start, finishes };
}

function floorNow() {
  const board = state.screen?.board;
  return board?.kind === "race" && board.mode === "build" ? sketched(board.floors[0]) : null;
}

/** Gives a function that lays or rubs out walls, all as one stroke. */
function stroke() {
  let joined = 0;
  return (/** @type {Wall} */ wall, /** @type {boolean} */ lay) => {
    const [floor, [x, y, horizontal]] = [floorNow(), wall];
    if (!floor || floor.walls.some((each) => same(each, wall)) === lay) return;
    if (!inside(floor, [x, y]) || !inside(floor, step([x, y], horizontal ? "south" : "east")))
      return;
    if (floor.shape?.some((each) => same(each, wall))) return;
    if (send("draw", x, y, Number(horizontal), Number(lay), joined)) play("wall");
    joined = 1;
  };
}

/**
 * Takes a point from one place on the grid to the next, as far as the finger has gone.
 * @param {Cell} from
 * @param {Cell} to
 * @param {(from: Cell, way: Way) => void} cross
 */
function follow(from, to, cross) {
  let at = from;
  while (Math.max(Math.abs(to[0] - at[0]), Math.abs(to[1] - at[1])) > PAST_THE_LINE) {
    const way = heading(at, to);
    cross(at, way);
    at = step(at, way);
  }
  return at;
}

/** @type {(from: Cell) => Gesture} */
function corridor(from) {
  let [cell, joined] = [nearest(from), 0];
  const dig = (/** @type {Cell} */ at, /** @type {Way} */ way) => {
    const floor = floorNow();
    if (!floor || !inside(floor, at) || !inside(floor, step(at, way))) return;
    if (send("dig", ...at, way, joined)) play("walk");
    joined = 1;
  };
  return {
    move(to) {
      cell = follow(cell, to, dig);
    },
    end() {},
  };
}

/** @type {(at: Cell) => Wall} */
const wallAt = (at) => wallBeside(nearest(at), heading(nearest(at), at));

/** @type {(from: Cell) => Gesture} */
function pen(from) {
  const draw = stroke();
  /** @type {Cell | null} A corner of a cell. */
  let post = null;
  return {
    move(to) {
      if (distance(from, to) < 0.3 && !post) return;
      // A stroke that begins along a line means that line, so it starts from the post behind.
      const [x, y] = nearest(step([from[0] + 0.5, from[1] + 0.5], heading(from, to), -0.2));
      post = follow(post ?? [x - 0.5, y - 0.5], to, (at, way) => {
        const [midX, midY] = step(at, way, 0.5);
        draw([Math.floor(midX), Math.floor(midY), OFFSETS[way][1] === 0], true);
      });
    },
    end(to) {
      const there = floorNow()?.walls.some((each) => same(each, wallAt(from)));
      if (to && !post) draw(wallAt(from), !there);
    },
  };
}

/** @type {(from: Cell) => Gesture} */
function eraser(from) {
  const draw = stroke();
  let last = from;
  const move = (/** @type {Cell} */ to) => {
    for (const wall of floorNow()?.walls ?? []) {
      const detour = distance(last, middle(wall)) + distance(middle(wall), to) - distance(last, to);
      if (distance(middle(wall), to) < 0.42 || detour < 0.12) draw(wall, false);
    }
    last = to;
  };
  move(from);
  return { move, end() {} };
}

/**
 * @param {Race} race
 * @param {boolean} finish
 * @returns {Gesture}
 */
function carry({ mode, floors: [floor] }, finish) {
  return {
    move(at) {
      carried = { finish, at };
      state.redraw();
    },
    end(at) {
      const cell = at && carried && nearest(at);
      carried = null;
      state.redraw();
      if (!cell || !inside(floor, cell)) return;
      if (mode === "build") return void send("put", ...cell, Number(finish));
      const down = cell[1] < floor.height / 2 ? "north" : "south";
      const race = state.screen?.board;
      const standing = race?.kind === "race" ? race.floors[0].quadrants : [];
      const before = state.pending.findLast((ask) => ask.verb === "propose")?.values ?? standing;
      const proposal = [...(before ?? [])];
      proposal[Number(finish)] = `${down}-${cell[0] < floor.width / 2 ? "west" : "east"}`;
      const whole = before?.length === 2;
      if (whole && String(proposal) !== String(before)) send("propose", ...proposal);
    },
  };
}

onFinger((at) => {
  const race = state.screen?.board;
  if (race?.kind !== "race" || !["build", "quadrants"].includes(race.mode)) return null;
  const [{ start, finishes = [] }, tool] = [sketched(race.floors[0]), toolOf(race)];
  const reach = race.mode === "quadrants" ? 1 : tool === "corridor" ? 0.6 : 0.38;
  if (finishes.some((cell) => distance(cell, at) < reach)) return carry(race, true);
  // A corridor begins at the start, so that tool leaves it where it is.
  if (start && distance(start, at) < reach && tool !== "corridor") return carry(race, false);
  if (race.mode === "quadrants") return null;
  return (tool === "corridor" ? corridor : tool === "wall" ? pen : eraser)(at);
});
