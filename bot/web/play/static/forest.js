// Magic Maze Kids: the board, the card, the sand and the arrows.

import { el } from "./dom.js";
import { tally, voteOnBoard } from "./forest_ballot.js";
import { animate, bump, gather, passTiles, travel } from "./forest_effects.js";
import { hand, LIFTED, move, stepsOfArrow, stir } from "./forest_input.js";
import { loadStrides, predicted, stops } from "./forest_moves.js";
import { step, WAYS } from "./grid.js";
import { send } from "./line.js";
import { clock } from "./parts.js";
import { play } from "./sounds.js";
import { art, boards, icon, setStage } from "./stage.js";
import { now, preferences, say, state } from "./state.js";

/** @import { Forest, Game, Glass, Goal, Piece, Way } from "./types.js" */
/** @import { Sprite } from "./stage.js" */

const SAND_LEVELS = 9;
const TURNS = { north: 0, east: 90, south: 180, west: 270 };

/** @type {(forest: Forest) => Goal[]} */
const open = (forest) => forest.card.filter((goal) => goal.progress === "open");

/**
 * @param {Forest} forest
 * @param {Forest} before
 */
function celebrate(forest, before) {
  const [first] = forest.last;
  const foreseen = first && !forest.ballot && forest.yours.includes(first.direction);
  if (first && forest.moved_at !== before.moved_at && !foreseen) {
    if (first.way === "bump") bump(first.pawn, first.start, first.direction);
    else travel(forest.last);
  }
  const fresh = forest.moves !== before.moves || String(forest.news) !== String(before.news);
  const news = fresh ? forest.news : [];
  const whole = news.includes("card-done");
  if (news.includes("mission-done")) {
    gather(before.card, (_, index) => whole || forest.card[index]?.progress === "done", whole);
  }
  if (news.includes("flipped") || news.includes("penalty")) {
    animate(document.querySelector(".glass .icon"), { rotate: ["-180deg", "0deg"] }, 700);
  }
  if (String(forest.yours) !== String(before.yours)) passTiles();
  if (forest.ending && !before.ending) play(forest.won ? "won" : "lost");
  else play(news.at(-1) ?? "");
  const own = state.screen?.players.find((player) => player.you)?.seat;
  if (forest.stared_at === own && before.stared_at !== own) play("tiles-passed");
}

/**
 * A hand that shows how to drag, for those who cannot read.
 * @param {Forest} forest
 * @param {Piece[]} pieces
 * @returns {Sprite[]}
 */
function coach(forest, pieces) {
  const held = pieces.find((each) => each.pawn === hand.pawn);
  const first = (forest.tutorial || forest.ballot) && !hand.moved && held;
  const free = first && forest.yours.find((way) => stops(pieces, held, way).length > 0);
  const [pawn, way] = forest.hint ?? forest.pointer ?? (free ? [hand.pawn, free] : []);
  const piece = pieces.find((each) => each.pawn === pawn);
  if (!piece || hand.drag || !forest.playing) return [];
  /** @type {Sprite[]} */
  const shown = [];
  if (forest.hint || forest.pointer) {
    shown.push({ key: "spotlight", art: "spotlight", at: piece.cell, scale: 1.4, kind: "top" });
    if (way) shown.push({ key: "way", art: way, at: step(piece.cell, way), kind: "top pulse" });
  }
  const at = step(step(piece.cell, "south", 0.5), "east", 0.15);
  if (way && forest.pointer && !forest.hint) {
    const behind = step(piece.cell, way, -0.9);
    shown.push({ key: "hand", art: "hand", at: behind, turn: TURNS[way], kind: "top" });
  } else if (way) shown.push({ key: "hand", art: "hand", at, kind: `top coach ${way}` });
  return shown;
}

/**
 * @param {Forest} forest
 * @param {Piece[]} pieces
 */
function sprites(forest, pieces) {
  /** @type {Sprite[]} */
  const shown = [];
  for (const { mission, cells } of open(forest)) {
    for (const at of mission.partner ? [] : cells) {
      const key = `${mission.ingredient}-for-${mission.hero}`;
      shown.push({ key: `${key} ${at}`, art: key, at, kind: "pulse" });
      const corner = step(step(at, "north", 0.4), "west", 0.4);
      shown.push({ key: `for ${key} ${at}`, art: mission.hero, at: corner, scale: 0.45 });
    }
  }
  if (forest.glass?.token) shown.push({ key: "token", art: "token", at: forest.glass.token });
  for (const piece of pieces) {
    const held = forest.playing && piece.pawn === hand.pawn;
    const drag = held && hand.drag;
    const kind = `pawn ${held ? "held" : ""} ${drag ? "top" : ""}`;
    const [at, scale] = drag ? [drag.at, LIFTED] : [piece.cell, 1];
    shown.push({ key: piece.pawn, art: piece.pawn, at, scale, kind });
    for (const way of held ? forest.yours : []) {
      stops(pieces, piece, way).forEach(({ end }, index) => {
        const chosen = drag && drag.way === way && drag.steps === index + 1;
        const look = index === 0 ? { art: way, scale: 0.55 } : { art: `spot-${way}`, scale: 0.36 };
        shown.push({ key: `${way} ${index}`, at: end, kind: "spot", ...look });
        if (chosen) shown.push({ key: "aim", art: "target", at: end });
      });
    }
  }
  const vote = forest.ballot ? voteOnBoard(forest.ballot, pieces) : [];
  return [...shown, ...vote, ...coach(forest, pieces)];
}

/** @param {Goal} goal */
function slot({ mission: { hero, partner, ingredient }, progress, name }) {
  return el(
    "li",
    { class: `goal ${progress} ${partner ? "meeting" : ""}` },
    icon(hero),
    icon(partner ?? ingredient),
    progress !== "open" && icon(progress === "done" ? "tick" : "padlock", "badge"),
    el("span", { class: "spoken" }, `${name}: ${say(progress)}`),
  );
}

/** @param {Glass} glass */
function flips(glass) {
  const first = Math.max(0, Math.min(glass.flips - 1, glass.flips_wanted - 4));
  return Array.from({ length: Math.min(4, glass.flips_wanted) }, (_, index) => {
    const done = first + index < glass.flips;
    const kind = `goal ${done ? "done" : "open"}`;
    return el("li", { class: kind }, icon("token"), done && icon("tick", "badge"));
  });
}

/** @param {Forest} forest */
function hud(forest) {
  const { glass, card } = forest;
  const left = glass?.empty_at ? Math.max(0, glass.empty_at - now()) : (glass?.left ?? 0);
  const goals = card.length === 0 && glass ? flips(glass) : card.map(slot);
  const talk = forest.may_talk ? "talk" : "silence";
  return [
    goals.length > 0 && el("ol", { class: "card" }, goals),
    el(
      "div",
      { "data-key": "pot", class: "gauge pot" },
      icon(`cauldron-${forest.potion}`),
      el("span", { class: "spoken" }, say("cards")),
      el("b", {}, forest.tutorial ? "" : String(forest.cards_left || "")),
    ),
    glass &&
      el(
        "div",
        { "data-key": "glass", class: `gauge glass ${glass.empty_at && left < 30e3 ? "low" : ""}` },
        icon(`sand-${Math.min(SAND_LEVELS, Math.ceil((SAND_LEVELS * left) / glass.length))}`),
        el("b", { role: "timer", "aria-label": say("sand") }, clock(left)),
      ),
    forest.may_talk !== null &&
      el(
        "div",
        { "data-key": "talk", class: "gauge", role: "status" },
        icon(talk),
        el("span", { class: "spoken" }, say(talk)),
      ),
  ].filter((node) => node instanceof Node);
}

/**
 * @param {Forest} forest
 * @param {Piece[]} pieces
 */
function controls(forest, pieces) {
  if (forest.stirred !== null) {
    return [el("button", { class: "button main", onclick: stir }, icon("spoon"), say("stir"))];
  }
  const held = pieces.find((each) => each.pawn === hand.pawn);
  if (!forest.playing || !held) return [];
  const pick = (/** @type {Piece} */ piece) => {
    hand.pawn = piece.pawn;
    state.redraw();
  };
  const next = () => pick(pieces[(pieces.indexOf(held) + 1) % pieces.length]);
  const chooser = (/** @type {Piece} */ piece) => {
    const pressed = String(piece === held);
    const attributes = { class: "button", "aria-pressed": pressed, onclick: () => pick(piece) };
    return el("button", attributes, piece.name);
  };
  const arrow = (/** @type {Way} */ way) => {
    const label = `${held.name} ${say(way).toLowerCase()}`;
    const onclick = () => move(forest, way, stepsOfArrow(forest, way));
    return el("button", { class: "arrow", "aria-label": label, onclick }, icon(way));
  };
  const hint = { class: "round", "aria-label": say("hint"), onclick: () => send("hint") };
  const inHand = { class: "round", "aria-label": `${held.name}. ${say("next")}`, onclick: next };
  return [
    ...(forest.ballot ? [tally(forest.ballot, pieces)] : []),
    ...(preferences.get("words") ? pieces.map(chooser) : []),
    el(
      "div",
      { class: "pad" },
      el("button", inHand, icon(held.pawn)),
      WAYS.filter((way) => forest.yours.includes(way)).map(arrow),
      forest.may_hint && el("button", hint, icon("bulb")),
    ),
  ];
}

/**
 * What lies over the forest: the cauldron, the ending, or the sleeping frog of a pause.
 * @param {Forest} forest
 */
function cover(forest) {
  const { stirred, stars, ending } = forest;
  if (stirred !== null) {
    const level = `cauldron-${1 + Math.round(5 * stirred)}`;
    const swing = `translate: ${hand.stirs % 2 ? 28 : -28}%; rotate: ${hand.stirs % 2 ? 16 : -16}deg`;
    const spoon = el("img", { class: "spoon", alt: "", src: art("spoon", 200), style: swing });
    return el("div", { class: "cover potion" }, spoon, icon(level, "huge"));
  }
  if (!ending) return forest.paused && el("div", { class: "cover" }, icon("frog-asleep", "huge"));
  const earned = [1, 2, 3].map((number) => icon(number <= (stars ?? 0) ? "star" : "no-star"));
  return el(
    "div",
    { class: "cover ending" },
    el("img", { class: "finale", alt: "", src: art(ending, 40) }),
    stars !== null &&
      el("div", { class: "stars", role: "img", "aria-label": `${say("stars")} ${stars}` }, earned),
  );
}

/** @type {Game<Forest>} */
export const forest = {
  arrive(board, before) {
    loadStrides(board);
    if (before) celebrate(board, before);
    else Object.assign(hand, { pawn: "", drag: null, moved: false });
    const [wanted, was] = [board, before].map((each) => each && open(each)[0]?.mission.hero);
    const known = board.pieces.some((piece) => piece.pawn === hand.pawn);
    // Between drags the arrows follow a hint, and in a tutorial the hero that the card wants.
    if (!hand.drag && board.hint && !before?.hint) hand.pawn = board.hint[0];
    else if (!known || ((board.tutorial || !was) && !hand.drag && wanted && wanted !== was)) {
      hand.pawn = wanted ?? board.pieces[0]?.pawn ?? "";
    }
  },
  draw(board) {
    const pieces = predicted(board);
    setStage([board])[0].show(sprites(board, pieces));
    boards[0].cover(cover(board));
    const shown = board.playing || board.paused || board.card.length > 0 || board.stirred !== null;
    return { hud: shown ? hud(board) : [], controls: controls(board, pieces) };
  },
  arrow(board, way, down) {
    if (down) move(board, way, stepsOfArrow(board, way));
  },
};
