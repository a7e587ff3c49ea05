// Lists and forms. They open over the page, so no redraw can disturb one.

import { el } from "./dom.js";
import { text } from "./text.js";

/** @import { Child } from "./dom.js" */
/** @import { Command, Entry, Form, Option, View } from "./types.js" */

const LARGEST_FILE = 1_000_000;

/**
 * Resolves to whether it was sent. `send` gives a problem to show, or an empty string.
 * @param {View} view
 * @param {string} title
 * @param {Child[]} body
 * @param {string | false} sendLabel
 * @param {(data: FormData) => Promise<string> | string} send
 * @returns {Promise<boolean>}
 */
function sheet({ words, member }, title, body, sendLabel, send) {
  const problem = el("p", { class: "problem", role: "alert" });
  const cancel = { type: "button", class: "button secondary", onclick: () => dialog.close() };
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    problem.textContent = await send(new FormData(event.target, event.submitter));
    if (!problem.textContent) dialog.close("sent");
  };
  const form = el(
    "form",
    { onsubmit },
    el("h2", {}, title),
    el("div", { class: "body" }, body),
    problem,
    el(
      "div",
      { class: "row" },
      el("button", cancel, words.cancel),
      sendLabel && el("button", { class: "button primary" }, sendLabel),
    ),
  );
  const dialog = /** @type {HTMLDialogElement} */ (
    el("dialog", { "aria-label": title, lang: member.language, closedby: "any" }, form)
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "sent");
    };
  });
}

/**
 * The values picked, or null if the list was closed.
 * @param {View} view
 * @param {string} title
 * @param {Entry[]} entries
 * @param {boolean} [many]
 */
export async function pickFrom(view, title, entries, many = false) {
  const rows = entries.map(({ value, label, about, emoji, picked }) => {
    const field = { name: "value", value };
    const inside = [
      text(view, emoji ?? ""),
      el("span", {}, label, about && el("small", {}, about)),
    ];
    if (many) {
      const box = el("input", { ...field, type: "checkbox", checked: picked });
      return el("label", { class: "entry" }, box, inside);
    }
    const current = { "aria-current": picked && "true", autofocus: picked };
    return el("button", { ...field, ...current, class: "entry" }, inside);
  });
  /** @type {string[]} */
  let values = [];
  const sent = await sheet(view, title, rows, many && view.words.done, (data) => {
    values = data.getAll("value").map(String);
    return "";
  });
  return sent ? values : null;
}

/**
 * A form that the bot has opened.
 * @param {View} view
 * @param {Form} form
 */
export async function fillIn(view, { title, fields }) {
  const { state, member, chat, words } = view;
  const boxes = fields.map(({ name, label, placeholder, most, long }) => {
    const box = { name, placeholder, maxlength: most };
    const area = { ...box, rows: 9, required: true, wrap: "off", spellcheck: "false" };
    return el("label", { class: "field" }, label, long ? el("textarea", area) : el("input", box));
  });
  /** @param {object | null} values */
  const submit = (values) =>
    state.send({ type: "submit", member: member.id, chat: chat.id, values });
  const send = (/** @type {FormData} */ data) => submit(Object.fromEntries(data));
  if (!(await sheet(view, title, boxes, words.send, send))) await submit(null);
}

/**
 * Ask for a command's options, if it has any, and send it.
 * @param {View} view
 * @param {Command} command
 */
export function runCommand(view, { name, label, options }) {
  const { state, member, chat, words } = view;
  const request = { type: "command", member: member.id, chat: chat.id, name };
  if (options.length === 0) return state.send(request);
  const fields = options.map((option) => field(view, option));
  return sheet(view, `/${label}`, fields, words.send, async (data) => {
    /** @type {{options: Record<string, string>, files: Record<string, object>}} */
    const given = { options: {}, files: {} };
    for (const [key, value] of data) {
      if (typeof value === "string") given.options[key] = value;
      else if (value.size > LARGEST_FILE) return words["file-too-big"];
      else if (value.name) given.files[key] = { name: value.name, data: await base64(value) };
    }
    return state.send({ ...request, ...given });
  });
}

/**
 * @param {View} view
 * @param {Option} option
 */
function field({ words }, { name, label, about, kind, choices, least, most }) {
  const offered = [{ value: "", label: words.default }, ...choices];
  const entries = offered.map((choice) => el("option", { value: choice.value }, choice.label));
  const type = { attachment: "file", integer: "number" }[kind] ?? "text";
  const input =
    choices.length > 0
      ? el("select", { name }, entries)
      : el("input", { name, type, min: least ?? undefined, max: most ?? undefined });
  return el("label", { class: "field" }, label, el("small", {}, about), input);
}

/** @param {File} file */
async function base64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
