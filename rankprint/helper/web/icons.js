// Symbols on a 24 by 24 grid.

import { h } from "./dom.js";

/** @type {Record<string, string>} */
const FILLED = {
  red: "M12 21C6 16 2.5 13 2.5 9a5 5 0 0 1 9.5-2.2A5 5 0 0 1 21.5 9c0 4-3.5 7-9.5 12z",
  blue: "M4.5 4.5h15v15h-15z",
  green: "M12 2.5 21.5 19h-19z",
  yellow: "m12 1.5 3.1 6.6 7.2.9-5.3 5 1.4 7.1-6.4-3.5-6.4 3.5L7 14 1.7 9l7.2-.9z",
  purple: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17z",
  teal: "m12 2 10 10-10 10L2 12z",
  coral: "m12 2 8.7 5v10L12 22l-8.7-5V7z",
  crown: "M4 20 1 6l6.5 5L12 3l4.5 8L23 6l-3 14z",
  ranking:
    "M8.5 7 7.5 2l2.7 1.8L12 1l1.8 2.8L16.5 2l-1 5zM5 8.5h3.2v2h2.2v-2h3.2v2h2.2v-2H19v5l-2 1.5v8h-3.2v-3a1.8 1.8 0 0 0-3.6 0v3H7v-8l-2-1.5z",
  "score-pad":
    "M6 2h12a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM7 6v2h10V6zM7 11v2h4v-2zM13 11v2h4v-2zM7 16v2h4v-2zM13 16v2h4v-2z",
  rankster: "M1 11h6.6v10H1zM8.7 4h6.6v17H8.7zM16.4 14.5H23V21h-6.6z",
};

/** @type {Record<string, string>} */
const STROKED = {
  right: "m4.5 12.5 5 5 10-11",
  wrong: "m6 6 12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 6h16M4 12h16M4 18h16",
  back: "m14.5 5-7 7 7 7",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 4 5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4",
  book: "M12 6.5C10 4.5 6 4.5 3 5v13.5c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5V20",
  edit: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  swap: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  dice: "M7 3.5h10A3.5 3.5 0 0 1 20.5 7v10a3.5 3.5 0 0 1-3.5 3.5H7A3.5 3.5 0 0 1 3.5 17V7A3.5 3.5 0 0 1 7 3.5zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
  share: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5M20 14v3M14 17.5V20M17.5 20H20",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 10.5l5 5 5-5M4 20h16",
  chart: "M5 20v-8M12 20V4M19 20V9",
  down: "M12 5v14M6 13l6 6 6-6",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  sign: "M12 4v10M7 9h10M7 19h10",
  people: "M9 4a3.5 3.5 0 1 0 .01 0zM2.5 20a6.5 6 0 0 1 13 0M19 7v6M16 10h6",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

/** @param {string} name */
export function iconPath(name) {
  return name in FILLED
    ? h("path.filled", { d: FILLED[name] })
    : h("path.stroked", { d: STROKED[name] });
}

/** @param {string} name */
export function icon(name) {
  const attributes = { viewBox: "0 0 24 24", "aria-hidden": true, "data-icon": name };
  return h("svg.icon", attributes, iconPath(name));
}

/**
 * A player's or team's symbol on a disc of its colour.
 * @param {string} mark
 */
export function token(mark) {
  return h("span.token", { "data-mark": mark }, icon(symbolOf(mark)));
}

const SEAT_SYMBOLS = ["red", "blue", "green", "yellow", "purple", "teal", "coral"];

/**
 * A score pad's seats have twelve colours and seven symbols, so that no two look the same.
 * @param {string} mark
 */
export function symbolOf(mark) {
  const seat = Number(mark.replace("seat-", ""));
  return seat ? SEAT_SYMBOLS[(seat - 1) % SEAT_SYMBOLS.length] : mark;
}
