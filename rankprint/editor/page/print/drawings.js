// The pictures that go with the Print screen's questions, each 72 by 56.

import { svg } from "../kit/icons.js";

/** @typedef {[look: string, path: string]} Stroke */

/** @type {Record<string, number[]>} */
const PAPERS = {
  a4: [210, 297],
  letter: [216, 279],
  legal: [216, 356],
  a3: [297, 420],
  tabloid: [279, 432],
};

/** @type {(look: string, x: number, y: number, width: number, height: number) => Stroke} */
const rect = (look, x, y, width, height) => [look, `M${x} ${y}h${width}v${height}h${-width}z`];

/**
 * Returns a sheet with four cards on it.
 * @param {number} x
 * @param {number} y
 * @param {string} left the look of the cards on its left half
 */
function sheet(x, y, left, right = left) {
  const cards = [4, 21].flatMap((top) => [
    rect(left, x + 4, y + top, 10, 14),
    rect(right, x + 17, y + top, 10, 14),
  ]);
  return [rect("sheet", x, y, 31, 39), ...cards];
}

/** @param {string} name */
function paper(name) {
  const [width, height] = (PAPERS[name] ?? PAPERS.a4).map((mm) => mm / 8.2);
  const [x, y] = [36 - width / 2, 54 - height];
  const [columns, rows] = [Math.floor((width - 1) / 7.8), Math.floor((height - 1) / 10.9)];
  const cards = Array.from({ length: columns * rows }, (_, at) => {
    const left = 36 + ((at % columns) - columns / 2) * 7.4 + 0.6;
    const top = y + height / 2 + (Math.floor(at / columns) - rows / 2) * 10.3 + 0.6;
    return rect("tint", left, top, 6.2, 9.1);
  });
  return [rect("sheet", x, y, width, height), ...cards];
}

const CROWN = "M28 33l-2-12 6 4.5 4-8 4 8 6-4.5-2 12z";

/** @type {Record<string, Stroke[]>} */
const DRAWINGS = {
  "backs.none": sheet(20.5, 9, "front"),
  "backs.duplex": [...sheet(30, 4, "back"), ...sheet(12, 13, "front")],
  "backs.manual": [
    ...sheet(3, 15, "front"),
    ...sheet(38, 15, "back"),
    ["line", "M22 10c7-8 21-8 28 0M50 10l-.5-5M50 10l-5-.5"],
  ],
  "backs.fold": [...sheet(20.5, 9, "front", "back"), ["line dashed", "M36 3v51"]],
  "ink.full": [rect("back", 19, 4, 34, 48), ["front", CROWN], ["white", "M27 40h18M30 45h12"]],
  "ink.low": [rect("sheet", 19, 4, 34, 48), ["line thin", `${CROWN}M27 40h18M30 45h12`]],
  "box.no": [
    rect("sheet", 28, 5, 28, 39),
    rect("sheet", 23, 9, 28, 39),
    rect("front", 18, 13, 28, 39),
  ],
  "box.yes": [
    ["front", "M22 15l8-6h21l-7 6z"],
    ["tint", "M46 15l8-6v38l-8 6z"],
    rect("back", 18, 15, 28, 38),
    ["white", "M25 30h14M27 36h10"],
    ["sheet", "M26 9l3-6h28l-3 6z"],
  ],
};

/**
 * @param {string} topic
 * @param {string} value
 */
export function drawing(topic, value) {
  const strokes = topic === "paper" ? paper(value) : DRAWINGS[`${topic}.${value}`];
  const paths = strokes.map(([look, d]) => svg("path", { class: look, d }));
  return svg("svg", { class: "drawing", viewBox: "0 0 72 56", "aria-hidden": "true" }, ...paths);
}
