// One message: its text, pictures, buttons, lists and reactions.

import { el } from "./dom.js";
import { pickFrom } from "./sheets.js";
import { linked, text } from "./text.js";

/** @import { Button, List, Message, Part, Reaction, View } from "./types.js" */

/**
 * @param {View} view
 * @param {Message} shown
 */
export function message(view, shown) {
  const { state, words } = view;
  const author = state.members.find((member) => member.id === shown.author);
  const rows = shown.parts.filter((each) => each.kind === "row" || each.kind === "list").length;
  const dismiss = () => ask(view, shown, { type: "dismiss" });
  return el(
    "article",
    { "data-key": shown.id, class: shown.reader ? "private" : undefined, style: `--rows: ${rows}` },
    el("p", { class: "author" }, author ? `${author.face} ${author.name}` : "🐸 mazehost"),
    shown.parts.map((each) => part(view, shown, each)),
    shown.reactions.length > 0 &&
      el(
        "div",
        { class: "reactions" },
        shown.reactions.map((each) => reaction(view, shown, each)),
      ),
    shown.reader &&
      el(
        "p",
        { class: "only-you" },
        `${words["only-you"]} · `,
        el("button", { onclick: dismiss }, words.dismiss),
      ),
  );
}

/**
 * @param {View} view
 * @param {Message} shown
 * @param {object} request
 */
function ask({ state, member, chat }, shown, request) {
  return state.send({ member: member.id, chat: chat.id, message: shown.id, ...request });
}

/**
 * @param {View} view
 * @param {Message} shown
 * @param {Part} piece
 */
function part(view, shown, piece) {
  switch (piece.kind) {
    case "text": {
      const nodes = piece.nodes.map((node) => text(view, node));
      return el("div", { "data-key": "text", class: "text" }, nodes);
    }
    case "picture": {
      const { src, alt, width, height } = piece;
      const style = `--shape: ${width / height}`;
      return el("img", { class: "picture", src, alt, width, height, style, decoding: "sync" });
    }
    case "file":
      return el(
        "a",
        { class: "button", href: piece.src, download: piece.name },
        `📎 ${piece.name}`,
      );
    case "row": {
      const buttons = piece.buttons.map((each) => button(view, shown, each));
      return el("div", { "data-key": "row", class: "row" }, buttons);
    }
    case "list":
      return list(view, shown, piece);
  }
}

/**
 * @param {View} view
 * @param {Message} shown
 * @param {Button} offered
 */
function button(view, shown, { control, label, emoji, spoken, style, disabled, link }) {
  const action = link
    ? linked(view, link)
    : { onclick: () => ask(view, shown, { type: "press", control }) };
  const name = spoken[view.member.language] || undefined;
  const isSpacer = disabled && !label && !name;
  return el(
    link?.href ? "a" : "button",
    {
      ...action,
      class: `button ${style}${label ? "" : " bare"}`,
      "aria-label": name,
      "aria-hidden": isSpacer && "true",
      title: label ? undefined : name,
      disabled,
    },
    text(view, emoji),
    label && el("span", {}, label),
  );
}

/**
 * @param {View} view
 * @param {Message} shown
 * @param {List} offered
 */
function list(view, shown, { control, placeholder, disabled, many, options }) {
  const title = placeholder || view.words.choose;
  const picked = options.filter((option) => option.picked).map((option) => option.label);
  const onclick = async () => {
    const values = await pickFrom(view, title, options, many);
    if (values) ask(view, shown, { type: "press", control, values });
  };
  const label = el("span", {}, picked.join(", ") || title);
  return el("button", { class: "list", "aria-haspopup": "dialog", disabled, onclick }, label);
}

/**
 * @param {View} view
 * @param {Message} shown
 * @param {Reaction} offered
 */
function reaction(view, shown, { key, emoji, spoken, by }) {
  const on = by.includes(view.member.id);
  return el(
    "button",
    {
      "aria-label": spoken[view.member.language] || undefined,
      "aria-pressed": String(on),
      onclick: () => ask(view, shown, { type: "react", emoji: key }),
    },
    text(view, emoji),
    el("span", {}, String(by.length)),
  );
}
