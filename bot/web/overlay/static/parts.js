// The pieces that every show is made of. Text only ever becomes a text node, never markup.
"use strict";

const pictures = new Map();
// What moves between states: each is called with the bot's time, at every frame.
let tickers = [];

function el(classes, ...children) {
  const node = document.createElement("div");
  node.className = classes;
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children);
  return node;
}

function named(text) {
  const node = el("name");
  node.dir = "auto";
  node.textContent = text;
  return node;
}

function picture(number, classes) {
  const canvas = document.createElement("canvas");
  const bitmap = pictures.get(number);
  canvas.className = classes;
  if (bitmap) {
    canvas.width = bitmap.width;
    canvas.height = bitmap.height;
    canvas.classList.add(bitmap.width >= bitmap.height ? "wide" : "high");
    canvas.getContext("2d").drawImage(bitmap, 0, 0);
  }
  return canvas;
}

function shape(classes, d) {
  return svg("svg", { class: classes, viewBox: "0 0 100 100" }, svg("path", { d }));
}

const arrow = (way) => el(`tile ${way}`, shape("", "M50 12 86 52H63V86H37V52H14Z"));
const star = (lit) =>
  shape(lit ? "star lit" : "star", "M50 6 63 36 96 39 71 61 78 93 50 76 22 93 29 61 4 39 37 36Z");

function ticking(classes, text) {
  const node = el(classes);
  tickers.push((now) => {
    const next = text(now);
    if (node.textContent !== next) node.textContent = next;
  });
  return node;
}

function bar(classes, share) {
  const fill = el("fill");
  tickers.push((now) => (fill.style.width = `${100 * Math.min(1, share(now))}%`));
  return el(`bar ${classes}`, fill);
}

const left = (timer, now) => (timer.until === null ? timer.left : Math.max(0, timer.until - now));
const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
const countdown = (timer) =>
  timer && ticking("countdown", (now) => minutes(Math.ceil(left(timer, now) / 1000)));

// A stopwatch's zero is known to a tenth, so each state would nudge it back and forth.
let zeros = [];

function stopwatch(watch) {
  if (!watch) return null;
  let zero = watch.zero;
  if (zero !== null) {
    zero = zeros.find((known) => known <= zero && zero - known < 100) ?? zero;
    zeros = [zero, ...zeros.filter((known) => known !== zero)].slice(0, 16);
  }
  return ticking("stopwatch", (now) => {
    const run = zero === null ? watch.most : Math.max(0, Math.min(watch.most, now - zero));
    const tenths = Math.floor(run / 100);
    const seconds = Math.floor(tenths / 10);
    return `${seconds < 60 ? seconds : minutes(seconds)}.${tenths % 10}`;
  });
}

function sandglass(timer) {
  const bulbs = "M16 10H84C84 48 56 58 54 70C56 82 84 92 84 130H16C16 92 44 82 46 70C44 58 16 48 16 10Z";
  const above = svg("rect", { x: 0, width: 100 });
  const below = svg("path", {});
  const stream = svg("path", { class: "stream", d: "M50 68V130" });
  const node = el(
    "card glass",
    svg(
      "svg",
      { viewBox: "0 0 100 140" },
      svg("clipPath", { id: "bulbs" }, svg("path", { d: bulbs })),
      svg("path", { class: "bulbs", d: bulbs }),
      svg("g", { class: "sand", "clip-path": "url(#bulbs)" }, above, below, stream),
      svg("path", { class: "caps", d: "M10 7H90M10 133H90" }),
    ),
    el("reading", countdown(timer), bar("", (now) => left(timer, now) / timer.length)),
  );
  tickers.push((now) => {
    const rest = left(timer, now);
    const share = Math.min(1, rest / timer.length);
    const depth = 50 * Math.sqrt(share);
    const heap = 130 - 44 * (1 - share);
    above.setAttribute("y", 70 - depth);
    above.setAttribute("height", depth);
    below.setAttribute("d", `M0 140V${heap + 12}L50 ${heap - 2}L100 ${heap + 12}V140Z`);
    stream.style.visibility = timer.until !== null && rest > 0 ? "visible" : "hidden";
    stream.style.strokeDashoffset = (rest / 25) % 8;
    node.dataset.alarm = rest <= 10_000 ? "red" : rest <= 30_000 ? "orange" : "";
  });
  return node;
}

