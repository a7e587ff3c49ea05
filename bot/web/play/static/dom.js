// Building elements, and changing those on the page in place, so that focus and scrolling stay.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

const EVENTS = /** @type {const} */ (["onclick", "oninput", "onsubmit"]);

/**
 * Text only ever becomes a text node.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function el(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(node, { [name]: value });
    else if (name === "style") node.style.cssText = String(value);
    else if (value !== undefined && value !== false) {
      node.setAttribute(name, value === true ? "" : String(value));
    }
  }
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

/** @param {Node} node */
const keyOf = (node) => (node instanceof HTMLElement && node.dataset.key) || node.nodeName;

/**
 * Make `old` look like `fresh`. Children are paired by `data-key`, or else by tag, in order.
 * @param {Node} old
 * @param {Node} fresh
 */
export function morph(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  Object.assign(old, Object.fromEntries(EVENTS.map((name) => [name, fresh[name]])));
  if (old instanceof HTMLInputElement && old.value !== old.defaultValue) {
    old.value = old.defaultValue;
  }

  const spare = [...old.childNodes];
  const kept = [...fresh.childNodes].map((child) => {
    const at = spare.findIndex((each) => keyOf(each) === keyOf(child));
    if (at < 0) return child;
    const [twin] = spare.splice(at, 1);
    morph(twin, child);
    return twin;
  });
  for (const child of spare) child.remove();
  kept.forEach((child, at) => {
    if (old.childNodes[at] !== child) old.insertBefore(child, old.childNodes[at] ?? null);
  });
}
