// The line to type in, and the commands that it suggests.

import { el } from "./dom.js";
import { toBottom } from "./place.js";
import { pickFrom, runCommand } from "./sheets.js";

/** @import { Command, View } from "./types.js" */

const MOST_SUGGESTED = 4;

/** @param {View} view */
export function composer(view) {
  const { state, member, chat, words } = view;
  const commands = state.commands[member.id][chat.kind === "direct" ? "direct" : "channel"];
  const draft = state.drafts.get(member.id) ?? "";
  const disabled = chat.silenced.includes(member.id);

  /** @param {string} line */
  const type = (line) => {
    state.drafts.set(member.id, line);
    state.problems.delete(member.id);
    state.redraw();
  };
  /** @param {Command} command */
  const run = async (command) => {
    type("");
    await runCommand(view, command);
    toBottom(view);
  };
  const listAll = async () => {
    const entries = commands.map(({ label, about }, at) => ({
      value: String(at),
      label: `/${label}`,
      about,
    }));
    const picked = await pickFrom(view, words.commands, entries);
    if (picked) run(commands[Number(picked[0])]);
  };
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (!draft.trim()) return;
    type("");
    toBottom(view);
    const problem = await state.send({
      type: "write",
      member: member.id,
      chat: chat.id,
      text: draft,
    });
    // A line that was refused comes back, to be mended.
    if (problem && !state.drafts.get(member.id)) state.drafts.set(member.id, draft);
    state.redraw();
  };

  const problem = state.online ? state.problems.get(member.id) : words.offline;
  const suggested = commands.filter((command) => suggests(draft, command)).slice(0, MOST_SUGGESTED);
  const suggestions = suggested.map((command) =>
    el(
      "button",
      { type: "button", class: "entry", onclick: () => run(command) },
      el("span", {}, `/${command.label}`, el("small", {}, command.about)),
    ),
  );
  const slash = { type: "button", "aria-label": words.commands, disabled, onclick: listAll };
  return el(
    "form",
    { class: "composer", onsubmit },
    el(
      "div",
      { class: "above" },
      el("p", { class: "problem", role: "alert" }, problem),
      suggestions,
    ),
    el("button", { ...slash, class: "button secondary bare" }, "/"),
    el("input", {
      value: draft,
      "aria-label": words.write,
      placeholder: disabled ? `🔇 ${words.silenced}` : words.write,
      autocomplete: "off",
      autocapitalize: "none",
      enterkeyhint: "send",
      disabled,
      oninput: (event) => type(event.target.value),
    }),
    el("button", { class: "button primary", disabled }, words.send),
  );
}

/**
 * @param {string} draft
 * @param {Command} command
 */
function suggests(draft, { name, label }) {
  const typed = draft.slice(1).trim().toLowerCase();
  return draft.startsWith("/") && [name, label].some((each) => each.includes(typed));
}
