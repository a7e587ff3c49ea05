// Steering by tilt. Level is however the phone was held when tilt was turned on.

import { along, WAYS } from "./grid.js";
import { refuse, say, state } from "./state.js";

/** @import { Cell } from "./types.js" */

const LEAST_DEGREES = 8;
const ANSWER_WITHIN_MS = 1500;

/** Plain HTTP withholds the sensors. */
export const canTilt = isSecureContext && "DeviceOrientationEvent" in window;
export const tilt = { on: false };
/** @type {Cell | null} The newest reading. A phone at rest may send no other. */
let reading = null;
/** @type {Cell | null} */
let level = null;
/** @type {Cell} Degrees towards the screen's right and bottom. */
let lean = [0, 0];

addEventListener("deviceorientation", ({ beta, gamma }) => {
  if (beta === null || gamma === null) return;
  reading = [gamma, beta];
  if (!tilt.on) return;
  level ??= reading;
  const [right, down] = [gamma - level[0], beta - level[1]];
  const turn = ((screen.orientation?.angle ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  lean = [right * cos + down * sin, down * cos - right * sin];
});

/** The ways that the phone leans, the steepest first. */
export function tilted() {
  const steep = (/** @type {typeof WAYS[0]} */ way) => along([0, 0], lean, way);
  return WAYS.filter((way) => steep(way) > LEAST_DEGREES).sort((a, b) => steep(b) - steep(a));
}

/** From a tap, since browsers ask for permission only then. */
export async function toggleTilt() {
  [tilt.on, level, lean] = [!tilt.on, reading, [0, 0]];
  state.redraw();
  if (!tilt.on) return;
  await Reflect.get(DeviceOrientationEvent, "requestPermission")
    ?.call(DeviceOrientationEvent)
    .catch(() => {});
  setTimeout(() => {
    if (!tilt.on || level) return;
    tilt.on = false;
    refuse([[say("no-tilt")]]);
  }, ANSWER_WITHIN_MS);
}
