// Maze Racers: the trays, the scores, and the tools or the arrows.

import { el } from "./dom.js";
import { middle, same, WAYS } from "./grid.js";
import { send } from "./line.js";
import { showDialog } from "./parts.js";
import { carried, sketched, toolOf } from "./race_build.js";
import { ballOf, push, wake } from "./race_roll.js";
import { play } from "./sounds.js";
import { icon, setStage } from "./stage.js";
import { now, preferences, say, state } from "./state.js";
import { canTilt, tilt, toggleTilt } from "./tilt.js";

/** @import { Cell, Floor, Game, Race, Score, Way } from "./types.js" */
/** @import { Sprite } from "./stage.js" */

const MOODS = { won: "joyful", lost: "sad", tied: "keen" };

let byKeys = false;
let counted = 0;
let undrawn = false;

/**
 * @param {Floor} floor
 * @returns {Sprite[]}
 */
function ground({ width, height, quadrants = [], dug = [], visible }) {
  /** @type {Sprite[]} */
  const shown = quadrants.map((name, index) => {
    const [right, down] = [name.endsWith("east"), name.startsWith("south")];
    /** @type {Cell} */
    const at = [width * (right ? 0.75 : 0.25) - 0.5, height * (down ? 0.75 : 0.25) - 0.5];
    return {
      key: `tint ${index}`,
      art: index ? "blush" : "meadow",
      at,
      scale: width / 2.32,
      kind: "tint",
    };
  });
  for (const at of dug) shown.push({ key: `road ${at}`, art: "road", at, kind: "low" });
  const seen = new Set(visible?.map(String));
  for (let index = 0; visible && index < width * height; index++) {
    /** @type {Cell} */
    const at = [index % width, Math.floor(index / width)];
    if (seen.has(String(at))) continue;
    shown.push({ key: `fog ${at}`, art: "fog", at, scale: 0.87, kind: "low" });
  }
  return shown;
}

/**
 * @param {Race} race
 * @param {Floor} given
 */
function sprites(race, given) {
  const floor = race.mode === "build" ? sketched(given) : given;
  const { walls = [], shape = [], opened = [], finishes = [], hands = [], side } = floor;
  const shown = ground(floor);
  for (const wall of [...walls, ...opened]) {
    const fixed = shape.some((each) => same(each, wall));
    const art = opened.includes(wall) ? "gap" : fixed ? "girder" : `wall-${floor.builder}`;
    const place = { at: middle(wall), turn: wall[2] ? 0 : 90, scale: 1.136 };
    shown.push({ key: `wall ${wall}`, art, kind: "wall", ...place });
  }
  const markers = [...finishes.map((at) => ({ at, finish: true }))];
  if (floor.start) markers.push({ at: floor.start, finish: false });
  markers.forEach(({ at, finish }, index) => {
    if (floor.leg === (finish ? "out" : "back") && !floor.verdict) {
      shown.push({ key: `target ${at}`, art: "target", at, kind: "low pulse" });
    }
    const art = !finish ? "home" : floor.impassable ? "no_way" : "flag";
    const lifted = carried?.finish === finish ? { at: carried.at, scale: 1.2, kind: "top" } : {};
    shown.push({ key: `marker ${index}`, art, at, scale: 0.72, ...lifted });
  });
  hands.forEach(({ at: [x, y], tool, own }, index) => {
    if (own && !byKeys && !preferences.get("words")) return;
    const shift = tool === "pen" ? 0.5 : 0;
    /** @type {Cell} */
    const at = [x - shift, y - shift];
    shown.push({ key: `hand ${index}`, art: `builder-${side}`, at, scale: 0.7, kind: "ball" });
  });
  const since = race.scores[0]?.running ? now() - state.sentAt : 0;
  const haunt = floor.ghost?.filter(([after]) => after <= since).at(-1);
  if (haunt) shown.push({ key: "ghost", art: "ghost", at: haunt[1], scale: 0.7, kind: "ghost" });
  if (floor.ball) {
    const mood = Reflect.get(MOODS, floor.verdict ?? (floor.leg === "home" ? "won" : "tied"));
    const at = race.mode === "race" ? ballOf(floor).cell : floor.ball;
    shown.push({ key: "ball", art: `ball-${mood}-${side}`, at, scale: 0.8, kind: "ball" });
  }
  return shown;
}

/**
 * @param {Race} race
 * @param {Floor} floor
 */
function cover(race, floor) {
  if (race.count_to) {
    const left = Math.max(1, Math.min(3, Math.ceil((race.count_to - now()) / 1000)));
    if (left !== counted) play("count");
    counted = left;
    return el("div", { class: `cover count count-${left}` }, String(left));
  }
  if (race.champion === floor.side) {
    return el("div", { class: "cover ending clear" }, icon(`trophy-${floor.side}`, "huge"));
  }
  return !!floor.mascot && el("div", { class: "cover clear" }, icon(floor.mascot, "huge"));
}

/** @param {Score} score */
function scoreboard(score) {
  const { side, wins, walls_left: walls, progress } = score;
  const tenths = (score.tenths ?? 0) + (score.running ? (now() - state.sentAt) / 100 : 0);
  const digits = { minimumFractionDigits: score.running ? 0 : 1 };
  const seconds = score.running ? Math.floor(tenths / 10) : tenths / 10;
  const stars = Array.from({ length: score.to_win }, (_, n) =>
    n < (wins ?? 0) ? "star" : "no-star",
  );
  return el(
    "div",
    { class: `score side-${side}` },
    icon(score.ready ? "tick" : `emblem-${side}`),
    wins !== null &&
      el(
        "span",
        { role: "img", "aria-label": `${say("wins")} ${wins}` },
        stars.map((n) => icon(n, "small")),
      ),
    walls !== null &&
      el(
        "b",
        { role: "img", "aria-label": `${say("walls")} ${walls}` },
        icon(`pile-${side}`, "small"),
        String(walls),
      ),
    score.tenths !== null &&
      el("b", {}, `${seconds.toLocaleString(state.language, digits)}\u00a0s`),
    progress !== null && el("i", { style: `scale: ${progress / 100} 1` }),
  );
}

/**
 * @param {Race} race
 * @param {Way} way
 * @param {boolean} down
 */
function arrow(race, way, down) {
  if (race.mode !== "build") return push(way, down);
  byKeys = true;
  if (down) send("step", way);
}

/** @param {Race} race */
function controls(race) {
  const arrows = WAYS.map((way) => {
    const onclick = () => [true, false].map((down) => arrow(race, way, down));
    return el("button", { class: "arrow", "aria-label": say(way), onclick }, icon(way));
  });
  const tilting = {
    "aria-label": say("tilt"),
    "aria-pressed": String(tilt.on),
    onclick: toggleTilt,
  };
  const tilter = canTilt && el("button", { class: "round", ...tilting }, icon("tilt"));
  if (race.mode === "race")
    return [el("div", { "data-key": "race", class: "pad" }, arrows, tilter)];
  if (race.mode !== "build") return race.count_to && tilter ? [tilter] : [];

  /** @type {(name: string, art: string, onclick: () => unknown, pressed?: boolean) => Node} */
  const tool = (name, art, onclick, pressed) => {
    const attributes = { class: `tool ${name}`, "aria-pressed": pressed?.toString(), onclick };
    return el("button", attributes, icon(art), el("span", {}, say(name)));
  };
  const { side } = race.floors[0];
  const arts = { corridor: `builder-${side}`, wall: `pile-${side}`, eraser: "eraser" };
  const tools = Object.entries(arts).map(([name, art]) =>
    tool(name, art, () => send("tool", name), toolOf(race) === name),
  );
  // It cannot be taken back, and lies beside the tools.
  const sure = { verb: "ready", label: say("ready-to-race"), icon: "tick", main: true };
  const ask = () => showDialog({ lines: [[say("ready-sure")]], buttons: [sure] });
  const undo = tool("undo", "undo", () => send("undo"));
  return [
    ...(preferences.get("words") ? [el("div", { "data-key": "keys", class: "pad" }, arrows)] : []),
    el("div", { "data-key": "tools", class: "pad" }, tools, undo, tool("ready", "tick", ask)),
  ];
}

/** @type {Game<Race>} */
export const race = {
  arrive(board, before) {
    undrawn = board.starts_clock;
    const [floor, was] = [board.floors[0], before?.floors[0]];
    if (before?.count_to && !board.count_to) play("go");
    if (was?.leg === "out" && floor?.leg === "back") play("mission-done");
    if (was && !was.verdict && floor?.verdict) {
      const own = state.screen?.players.find((player) => player.you)?.holds[0];
      const lost = board.floors.some(
        (each) => `emblem-${each.side}` === own && each.verdict === "lost",
      );
      play(lost ? "lost" : "won");
    }
    wake();
  },
  draw(board) {
    setStage(board.floors).forEach((tray, index) => {
      tray.show(sprites(board, board.floors[index]));
      tray.cover(cover(board, board.floors[index]));
    });
    if (undrawn) undrawn = !send("drawn");
    const begun = board.scores.some((score) => score.wins !== null || score.tenths !== null);
    return { hud: begun ? board.scores.map(scoreboard) : [], controls: controls(board) };
  },
  arrow,
};
