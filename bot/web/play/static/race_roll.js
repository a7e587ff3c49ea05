// Racing. The ball goes a cell at a time, and the racer steers every bend (R12).
//
// A flick sends it on to the next wall or opening. While a finger, a key or the phone's tilt is
// held that way, it passes openings too. A flick made early is taken at the first chance.

import { distance, heading, inside, same, step, WAYS, wallBeside } from "./grid.js";
import { send } from "./line.js";
import { play } from "./sounds.js";
import { boards, onFinger } from "./stage.js";
import { state } from "./state.js";
import { tilted } from "./tilt.js";

/** @import { Cell, Floor, Way } from "./types.js" */

const FLICK_PIXELS = 16;
const HELD_AFTER_MS = 220;
const MOST_QUEUED = 2;

/** @type {Way[]} */
let queued = [];
/** @type {Map<Way, number>} Since when. */
const held = new Map();
/** @type {Way | null} */
let rolling = null;
let timer = 0;

function racing() {
  const race = state.screen?.board;
  return race?.kind === "race" && race.mode === "race" && state.online ? race : null;
}

/** @type {(floor: Floor, cell: Cell, way: Way) => boolean} */
const isOpen = (floor, cell, way) =>
  inside(floor, step(cell, way)) && !floor.walls?.some((wall) => same(wall, wallBeside(cell, way)));

/** @type {(floor: Floor) => Cell[]} */
const targets = ({ leg, start, finishes = [] }) => (leg === "out" || !start ? finishes : [start]);

/**
 * Where the ball is with our unanswered moves, and whether they have brought it to its target.
 * @param {Floor} floor
 */
export function ballOf(floor) {
  /** @type {Cell} */
  let cell = floor.ball ?? [0, 0];
  let arrived = false;
  for (const { verb, values } of state.pending) {
    const way = /** @type {Way} */ (values[0]);
    if (verb !== "nudge" || !isOpen(floor, cell, way)) continue;
    cell = step(cell, way);
    arrived ||= targets(floor).some((each) => same(each, cell));
  }
  return { cell, arrived };
}

/**
 * @param {Floor} floor
 * @param {Cell} cell
 * @returns {Way | null}
 */
function choose(floor, cell) {
  const open = WAYS.filter((way) => isOpen(floor, cell, way));
  if (open.includes(queued[0])) return queued.shift() ?? null;
  const long = [...held].filter(([, since]) => performance.now() - since > HELD_AFTER_MS);
  const pushed = [...long.map(([way]) => way).reverse(), ...tilted()];
  const push = pushed.find((way) => open.includes(way));
  if (push) return push;
  const back = rolling && heading(step(cell, rolling), cell);
  const corridor = open.every((way) => way === rolling || way === back);
  if (rolling && open.includes(rolling) && (corridor || queued.length > 0)) return rolling;
  if (queued[0]) {
    play("bump");
    boards[0]?.burst("bump", step(cell, queued[0], 0.5), { scale: 0.6 });
  }
  queued = [];
  return null;
}

function tick() {
  timer = 0;
  const race = racing();
  if (!race) {
    [queued, rolling] = [[], null];
    return;
  }
  const [floor] = race.floors;
  const { cell, arrived } = ballOf(floor);
  // Fog lifts, and the way back begins, only when the bot says so.
  const waits = arrived || (floor.visible && !floor.visible.some((each) => same(each, cell)));
  if (arrived) rolling = null;
  if (!waits) rolling = choose(floor, cell);
  const moves = rolling && !waits && send("nudge", rolling);
  if (moves) play("roll");
  if (moves || waits || held.size > 0 || tilted().length > 0) {
    timer = setTimeout(tick, moves ? race.rolling : 16);
  }
}

export function wake() {
  if (!timer) tick();
}

/**
 * @param {Way} way
 * @param {boolean} down
 */
export function push(way, down) {
  held.delete(way);
  if (!down) return;
  held.set(way, performance.now());
  queued = [...queued, way].slice(-MOST_QUEUED);
  wake();
}

addEventListener("blur", () => held.clear());
addEventListener("deviceorientation", wake);

onFinger((at) => {
  if (!racing()) return null;
  let from = at;
  /** @type {Way | null} */
  let last = null;
  return {
    move(to) {
      if (distance(from, to) * boards[0].cell < FLICK_PIXELS) return;
      const way = heading(from, to);
      from = to;
      if (way === last) return;
      if (last) push(last, false);
      last = way;
      push(way, true);
    },
    end() {
      if (last) push(last, false);
    },
  };
});
