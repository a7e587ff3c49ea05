// The board maker. The sketch lives in this browser, and the bot is asked to judge each change.

import { el } from "./dom.js";
import { distance, same, step } from "./grid.js";
import { send } from "./line.js";
import { cellsOf, markAt, painted, riverOf, sizeOf } from "./maker_paint.js";
import { play } from "./sounds.js";
import { icon, onFinger, setStage } from "./stage.js";
import { preferences, say, state } from "./state.js";

/** @import { Cell, Game, Maker, Sketch, Tool } from "./types.js" */
/** @import { Sprite } from "./stage.js" */

const MOST_UNDOS = 100;
const ASK_GAP_MS = 600;

/** @type {Sketch[]} */
const past = [];
/** @type {Sketch | null} What the finger is making of the sketch. */
let wet = null;
const picked = { tray: 0, tool: "." };
let [loaded, askedAt] = [0, 0];

/** @type {(maker: Maker) => Tool[]} */
const toolsOf = ({ trays }) => trays.flatMap(([, tools]) => tools);

/** @type {(maker: Maker) => Sketch} */
function sketchOf({ blank }) {
  try {
    const kept = JSON.parse(preferences.get("sketch"));
    if (kept.rows[0].length && kept.starts.map && kept.portals.map) return kept;
  } catch {}
  return blank;
}

/** @type {(maker: Maker, sketch: Sketch) => void} */
function change(maker, sketch) {
  const before = sketchOf(maker);
  if (JSON.stringify(sketch) === JSON.stringify(before)) return;
  past.push(before);
  past.splice(0, past.length - MOST_UNDOS);
  preferences.set("sketch", JSON.stringify(sketch));
}

function undo() {
  if (past.length > 0) preferences.set("sketch", JSON.stringify(past.pop()));
  state.redraw();
}

/** @type {(verb: string) => boolean} */
function ask(verb) {
  const maker = state.screen?.board;
  return maker?.kind === "maker" && send("room", "maker", verb, JSON.stringify(sketchOf(maker)));
}

/** @type {(maker: Maker, sketch: Sketch) => Sprite[]} */
function sprites(maker, sketch) {
  const river = riverOf(sketch);
  const way = river.every(([, y]) => y === river[0][1]) ? "across" : "down";
  const arts = new Map(toolsOf(maker).map(({ key, art }) => [key, art]));
  arts.set("~", `river-${way}`).set("=", `bridge-${way}`);
  /** @type {Sprite[]} */
  const shown = [];
  for (const at of cellsOf(sketch)) {
    const mark = markAt(sketch, at);
    const [art, loose] = [arts.get(mark) ?? "tree", "wfbmo".includes(mark)];
    shown.push({ key: `land ${at}`, art: loose ? "path" : art, at, kind: "low" });
    if (loose) shown.push({ key: `thing ${at}`, art, at, scale: 0.8 });
  }
  sketch.portals.forEach(([at, out], index) => {
    const art = `gate-${Math.floor(index / 2)}`;
    shown.push({ key: `gate ${index}`, art, at: step(at, out, 0.62), scale: 0.66, kind: "spot" });
  });
  for (const [art, at] of sketch.starts)
    shown.push({ key: art, art, at, scale: 0.9, kind: "pawn" });
  return shown;
}

/** @type {(tool: Tool, on: boolean, wanted: boolean, onclick: () => void, name?: string) => Node} */
function choice({ art, name: own }, on, wanted, choose, name = own) {
  const attributes = {
    class: `tool ${wanted ? "wanted" : ""}`,
    "aria-label": name,
    "aria-pressed": String(on),
    title: name,
    onclick: () => [choose(), state.redraw()],
  };
  return el("button", attributes, icon(art));
}

onFinger((first) => {
  const maker = state.screen?.board;
  if (maker?.kind !== "maker") return null;
  const [before, tools] = [sketchOf(maker), toolsOf(maker)];
  const tool = tools.find(({ key }) => key === picked.tool) ?? tools[0];
  const { width, height } = sizeOf(before);
  // The margin belongs to the nearest cell, since that is where a portal's gate stands.
  const near = (/** @type {number} */ place, /** @type {number} */ side) =>
    Math.max(0, Math.min(side - 1, Math.round(place)));
  if (distance(first, [near(first[0], width), near(first[1], height)]) > 1.2) return null;
  /** @type {Cell[]} */
  const stroke = [[near(first[0], width), near(first[1], height)]];
  /** @param {Cell} to */
  const move = (to) => {
    /** @type {Cell} */
    const goal = [near(to[0], width), near(to[1], height)];
    // A quick finger skips cells, and a path must not be left touching only at corners.
    for (let [x, y] = stroke[stroke.length - 1]; !same([x, y], goal); stroke.push([x, y])) {
      if (Math.abs(goal[0] - x) > Math.abs(goal[1] - y)) x += Math.sign(goal[0] - x);
      else y += Math.sign(goal[1] - y);
    }
    wet = painted(before, tool, stroke, tools);
    state.redraw();
  };
  move(first);
  return {
    move,
    end(at) {
      if (at && wet) change(maker, wet);
      if (at) play("roll");
      wet = null;
      state.redraw();
    },
  };
});

/** @type {Game<Maker>} */
export const maker = {
  arrive(board, before) {
    if (board.load && board.serial !== loaded) change(board, { ...sketchOf(board), ...board.load });
    loaded = board.serial;
    if (board.sound && before?.judged && !before.sound) play("mission-done");
  },
  draw(board) {
    const sketch = wet ?? sketchOf(board);
    const judged = JSON.stringify(sketch) === board.judged;
    const free = !wet && state.pending.length === 0 && performance.now() - askedAt > ASK_GAP_MS;
    if (!judged && free && ask("check")) askedAt = performance.now();
    const [easel] = setStage([{ ...sizeOf(sketch), margin: 0.5, picture: "lawn" }]);
    const flaws = judged ? board.cells : [];
    easel.show([
      ...sprites(board, sketch),
      ...flaws.map((at) => ({ key: `flaw ${at}`, art: "flaw", at, kind: "top pulse" })),
    ]);
    const wanted = (/** @type {Tool} */ { key }) => board.wants.includes(key);
    const trays = board.trays.map(([name, tools], tray) => {
      const [open, first] = [tray === picked.tray, tools.find(wanted) ?? tools[0]];
      const choose = () => Object.assign(picked, { tray, tool: first.key });
      return choice(first, open, !open && tools.some(wanted), choose, name);
    });
    const tools = board.trays[picked.tray][1].map((tool) => {
      const choose = () => Object.assign(picked, { tool: tool.key });
      return choice(tool, tool.key === picked.tool, wanted(tool), choose);
    });
    /** @type {(name: string, art: string, onclick: () => unknown, lit?: boolean) => Node} */
    const act = (name, art, onclick, lit) =>
      el("button", { class: `tool ${lit ? "ready" : ""}`, onclick }, icon(art), say(name));
    const acts = [
      act("undo", "undo", undo),
      act("keep", "books", () => ask("keep")),
      act("play", "play", () => ask("play"), judged && board.sound),
    ];
    return {
      hud: [],
      controls: Object.entries({ trays, tools, acts }).map(([name, row]) =>
        el("div", { "data-key": name, class: `pad ${name}` }, row),
      ),
    };
  },
  menu: () => [{ verb: "file", label: say("save"), does: () => ask("file") }],
};
