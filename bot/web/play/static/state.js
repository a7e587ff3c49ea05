// The page's one state object. Everything on the screen is drawn from it.

/** @import { Ask, Line, Screen } from "./types.js" */

const REFUSAL_SHOWN_MS = 4000;

export const state = {
  /** @type {Screen | null} */
  screen: null,
  /** @type {Ask[]} Sent, and not yet answered. Predictions are made from these. */
  pending: [],
  online: false,
  /** Why the bot closed the line, if it said. */
  closed: "",
  /** Whether it is no use trying again unasked. */
  shut: false,
  /** @type {Line[]} */
  refusal: [],
  language: navigator.language.slice(0, 2),
  /** @type {Record<string, Record<string, string>>} */
  wording: {},
  /** The bot's clock, less this page's. */
  skew: 0,
  /** When the screen arrived, on the bot's clock. */
  sentAt: 0,
  redraw() {},
};

export const now = () => performance.now() + state.skew;

/** @param {string} key */
export const say = (key) => (state.wording[state.language] ?? state.wording.en)?.[key] ?? "";

let fading = 0;

/** @param {Line[]} why */
export function refuse(why) {
  state.refusal = why;
  clearTimeout(fading);
  fading = setTimeout(() => state.refusal.splice(0), REFUSAL_SHOWN_MS);
}

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Some private modes throw on any use of storage.
 * @param {"localStorage" | "sessionStorage"} where
 */
function shelf(where) {
  /** @type {Map<string, string>} */
  const known = new Map();
  try {
    for (const [name, value] of Object.entries(window[where])) known.set(name, value);
  } catch {}
  return {
    get: (/** @type {string} */ name) => known.get(name) ?? "",
    set(/** @type {string} */ name, /** @type {string} */ value) {
      known.set(name, value);
      try {
        window[where].setItem(name, value);
      } catch {}
    },
  };
}

export const preferences = shelf("localStorage");
export const thisTab = shelf("sessionStorage");
