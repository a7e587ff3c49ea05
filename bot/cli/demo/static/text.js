// The bot's text, from the tree that bot/cli/demo/markup.py makes of it.

import { el } from "./dom.js";
import { goTo } from "./place.js";

/** @import { TextNode, View } from "./types.js" */

/**
 * @param {View} view
 * @param {TextNode} node
 * @returns {Node | string}
 */
export function text(view, node) {
  if (typeof node === "string") return node;
  const [tag, attributes, ...children] = node;
  if (tag === "time") return el(tag, attributes, countdown(view, Number(attributes["data-at"])));
  const inside = children.map((child) => text(view, child));
  const focusable = tag === "pre" ? 0 : undefined;
  return el(tag, { ...linked(view, attributes), tabindex: focusable }, inside);
}

/**
 * The attributes of a link, with what a tap does if it leads to a place in the demo.
 * @param {View} view
 * @param {Record<string, string>} attributes
 */
export function linked(view, attributes) {
  const chat = attributes["data-chat"];
  if (!chat) return attributes;
  return { ...attributes, onclick: () => goTo(view, chat, attributes["data-message"]) };
}

/**
 * @param {View} view
 * @param {number} at Seconds since 1970.
 */
function countdown({ state, words }, at) {
  const left = Math.floor(at - (Date.now() + state.skew) / 1000);
  if (left <= 0) return words.now;
  const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return `${words.in}\u00a0${left < 60 ? `${left}\u00a0s` : clock}`;
}
