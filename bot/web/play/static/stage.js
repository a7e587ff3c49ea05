// Boards, and the sprites on them. Places are in cells, so a turned phone moves nothing.

import { el, morph } from "./dom.js";
import { calm, state } from "./state.js";
import { placed } from "./trips.js";

/** @import { Cell, Ground } from "./types.js" */

/**
 * @typedef {object} Sprite
 * @property {string} key
 * @property {string} art
 * @property {Cell} at
 * @property {number} [scale]
 * @property {number} [turn] Degrees.
 * @property {string} [kind] Classes, which give its layer and how it moves.
 */

const SIZES = [64, 96, 128, 192, 384];
const stage = /** @type {HTMLElement} */ (document.querySelector(".stage"));

/** @param {number} cssPixels */
const pixelsFor = (cssPixels) =>
  SIZES.find((size) => size >= cssPixels * Math.min(devicePixelRatio, 3) * 0.8) ?? 384;

/** @type {(name: string, cssPixels: number) => string} */
export const art = (name, cssPixels) =>
  `art/${name.includes(".") ? name : `${name}.png`}?px=${pixelsFor(cssPixels)}`;

/**
 * @param {string} name
 * @param {string} [kind]
 */
export const icon = (name, kind = "") =>
  el("img", { class: `icon ${kind}`, src: art(name, kind === "huge" ? 200 : 48), alt: "" });

export class Board {
  /** @type {Map<string, HTMLImageElement>} */
  sprites = new Map();
  picture = /** @type {HTMLImageElement} */ (el("img", { class: "ground", alt: "" }));
  cells = el("div", { class: "cells" });
  node = el("div", { class: "board" }, this.picture, this.cells);
  /** A cell's side, in CSS pixels. */
  cell = 40;
  fitted = "";

  /**
   * @param {Ground} ground
   * @param {number} count How many boards share the stage.
   */
  fit(ground, count) {
    const key = `${ground.picture} ${ground.width} ${ground.height} ${count} ${room.width} ${room.height}`;
    if (key === this.fitted) return;
    this.fitted = key;
    const [across, down] = [ground.width + 2 * ground.margin, ground.height + 2 * ground.margin];
    const beside = Math.min(room.width / count / across, room.height / down);
    const above = Math.min(room.width / across, room.height / count / down);
    stage.classList.toggle("stacked", above > beside);
    this.cell = Math.max(8, Math.floor(Math.min(160, Math.max(beside, above))));
    const sizes = { cell: `${this.cell}px`, margin: ground.margin, across, down };
    for (const [name, value] of Object.entries(sizes)) {
      this.node.style.setProperty(`--${name}`, String(value));
    }
    this.picture.src = art(ground.picture, this.cell);
  }

  /** @param {Sprite[]} wanted */
  show(wanted) {
    const gone = new Map(this.sprites);
    for (const sprite of wanted) {
      const node = this.sprites.get(sprite.key) ?? this.#add(sprite.key);
      gone.delete(sprite.key);
      const src = art(sprite.art, this.cell * (sprite.scale ?? 1));
      const kind = `sprite ${sprite.kind ?? ""}`;
      if (node.getAttribute("src") !== src) node.src = src;
      if (node.className !== kind) node.className = kind;
      this.place(sprite);
    }
    for (const [key, node] of gone) {
      node.remove();
      this.sprites.delete(key);
    }
  }

  /** @param {Omit<Sprite, "art">} sprite */
  place(sprite) {
    const [node, transform] = [this.sprites.get(sprite.key), placed(sprite)];
    if (!node || node.dataset.place === transform) return;
    node.style.transform = node.dataset.place = transform;
  }

  /** @param {HTMLElement | false | null} wanted What lies over the whole board. */
  cover(wanted) {
    const old = this.node.querySelector(".cover");
    if (old && wanted && old.className === wanted.className) return morph(old, wanted);
    old?.remove();
    if (wanted) this.node.append(wanted);
  }

  /** @param {string} key */
  #add(key) {
    const node = /** @type {HTMLImageElement} */ (el("img", { alt: "", "data-key": key }));
    this.sprites.set(key, node);
    this.cells.append(node);
    return node;
  }

  /**
   * A sprite that grows and fades.
   * @param {string} name
   * @param {Cell} at
   */
  burst(name, at, { scale = 1, delay = 0 } = {}) {
    if (calm()) return;
    const node = el("img", { class: "sprite top", alt: "", src: art(name, this.cell) });
    const frames = [0.3, 1, 1.25].map((size, index) => ({
      transform: placed({ at, scale: size * scale }),
      opacity: index % 2,
    }));
    this.cells.append(node);
    node.animate(frames, { duration: 480, delay, fill: "both" }).onfinish = () => node.remove();
  }

  /**
   * Where a finger is, in cells. Whole numbers are the middles of cells.
   * @param {{clientX: number, clientY: number}} event
   * @returns {Cell}
   */
  under({ clientX, clientY }) {
    const { left, top } = this.cells.getBoundingClientRect();
    return [(clientX - left) / this.cell - 0.5, (clientY - top) / this.cell - 0.5];
  }
}

/** @type {Board[]} */
export const boards = [];
const room = { width: 300, height: 300 };

/** @param {Ground[]} grounds */
export function setStage(grounds) {
  while (boards.length > grounds.length) boards.pop()?.node.remove();
  grounds.forEach((ground, index) => {
    if (!boards[index]) stage.append(boards[boards.push(new Board()) - 1].node);
    boards[index].fit(ground, grounds.length);
  });
  return boards;
}

export const clearStage = () => setStage([]);

/** @typedef {{move(at: Cell): void, end(at: Cell | null): void}} Gesture Null is a cancel. */

/** @type {((at: Cell) => Gesture | null)[]} */
const listeners = [];

/** @param {(at: Cell) => Gesture | null} begin Each game is asked whether it wants the finger. */
export const onFinger = (begin) => listeners.push(begin);

/** @type {{id: number, gesture: Gesture} | null} */
let finger = null;

stage.addEventListener("pointerdown", (event) => {
  if (!boards[0] || event.button) return;
  // A resting palm must not lock the other fingers out.
  finger?.gesture.end(null);
  const at = boards[0].under(event);
  const gesture = listeners.reduce((/** @type {Gesture?} */ won, begin) => won ?? begin(at), null);
  finger = gesture && { id: event.pointerId, gesture };
  if (finger) stage.setPointerCapture(event.pointerId);
});
stage.addEventListener("pointermove", (event) => {
  if (finger?.id === event.pointerId && boards[0]) finger.gesture.move(boards[0].under(event));
});
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  stage.addEventListener(type, (event) => {
    if (finger?.id !== event.pointerId) return;
    finger.gesture.end(type === "pointerup" && boards[0] ? boards[0].under(event) : null);
    finger = null;
  });
}
// Chromium would take a fast stroke for a fling, and spend the next tap on stopping it.
stage.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
new ResizeObserver(([{ contentRect }]) => {
  Object.assign(room, { width: contentRect.width, height: contentRect.height });
  state.redraw();
}).observe(stage);
