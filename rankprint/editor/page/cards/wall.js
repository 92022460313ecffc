// The wall of faces. The arrow keys move through it, so that Tab need not pass every card.

import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { updateGrids, virtualGrid } from "../kit/virtual.js";
import { numeral, t } from "../kit/words.js";
import { problemTitle } from "../problems/explaining.js";
import { isError, problemsOf } from "../store/checking.js";
import { faceImage } from "../store/faces.js";
import { param } from "../store/route.js";
import { state } from "../store/state.js";
import { following, sectionHead, tickBox } from "./sections.js";

/** @import { Card, Kind } from "../api.js" */
/** @import { Section } from "./sections.js" */

const GAP_PX = 16;
const CAPTION_PX = 44;

/**
 * @param {Kind} kind
 * @param {number} width
 */
function measure(kind, width) {
  const ratio = kind.width / kind.height;
  const least = (width < 500 ? 0.7 : 1) * (ratio > 1.2 ? 200 : ratio > 0.9 ? 124 : 142);
  const columns = Math.max(2, Math.floor((width + GAP_PX) / (least + GAP_PX)));
  const cell = (width - GAP_PX * (columns - 1)) / columns;
  return { columns, rowHeight: Math.round(Math.min(cell / ratio, cell * 1.8) + CAPTION_PX) };
}

/**
 * @param {Card} card
 * @param {boolean} first whether Tab stops here
 * @param {(piece: string) => void} open
 */
function tile({ piece, own, text }, first, open) {
  const image = faceImage(piece);
  const caption = h("div", "caption");
  const attributes = { type: "button", tabindex: first ? 0 : -1, "data-key": `tile ${piece}` };
  const opener = h("button", { ...attributes, onclick: () => open(piece) }, image);
  const tick = !own && tickBox([piece], t("includeOne", { name: text }));
  if (tick) tick.tabIndex = opener.tabIndex;
  const cell = h("div", { class: "tile", "data-piece": piece }, opener, tick, caption);
  let said = "";
  return following(cell, () => {
    const card = state.cards.get(piece);
    if (!card) return;
    const [problem] = problemsOf(piece);
    image.alt = card.text || card.id;
    cell.classList.toggle("out", !card.included || !card.count);
    cell.classList.toggle("open", param("piece") === piece);
    cell.dataset.problem = problem?.severity ?? "";
    const now = `${problem?.code} ${card.count} ${card.included}`;
    if (now !== said) fill(caption, captionOf(card));
    said = now;
  });
}

/** @param {Card} card */
function captionOf(card) {
  const [problem] = problemsOf(card.piece);
  if (problem) {
    const look = isError(problem) ? "flag error" : "flag warning";
    return h("span", look, icon("problems"), h("span", {}, problemTitle(problem)));
  }
  if (!card.included || !card.count) return h("span", "flag", t("leftOut"));
  return card.count > 1 && h("span", "flag", `× ${numeral(card.count)}`);
}

/**
 * @param {Section[]} sections
 * @param {{open: (piece: string) => void}} panel
 */
export function wallView(sections, panel) {
  const grids = sections.map(({ kind, cards }) =>
    virtualGrid({
      items: cards,
      measure: (width) => measure(kind, width),
      render: (card, index) => tile(card, index === 0, panel.open),
      attributes: { class: "wall" },
    }),
  );
  const places = sections.flatMap(({ cards }, section) =>
    cards.map(({ piece }, index) => ({ piece, grid: grids[section], index })),
  );

  /**
   * @param {string} piece
   * @param {boolean} focus
   */
  function reveal(piece, focus) {
    // The panel may just have opened or closed, which changes the number of columns.
    updateGrids();
    const place = places.find((each) => each.piece === piece);
    const cell = place?.grid.reveal(place.index);
    for (const other of element.querySelectorAll(".tile")) {
      other.classList.toggle("open", other.getAttribute("data-piece") === param("piece"));
    }
    if (!focus || !cell) return;
    for (const control of cell.querySelectorAll("button, input"))
      control.removeAttribute("tabindex");
    cell.querySelector("button")?.focus();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const piece = /** @type {Element} */ (event.target)
      .closest(".tile")
      ?.getAttribute("data-piece");
    const at = places.findIndex((each) => each.piece === piece);
    if (at < 0) return;
    const columns = places[at].grid.columns();
    const right = document.dir === "rtl" ? -1 : 1;
    const steps = { ArrowRight: right, ArrowLeft: -right, ArrowDown: columns, ArrowUp: -columns };
    const step = { ...steps, Home: -at, End: places.length }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    reveal(places[Math.max(0, Math.min(places.length - 1, at + step))].piece, true);
  }

  const parts = sections.map((section, at) => {
    return h("section", {}, sectionHead(section), grids[at].element);
  });
  const element = h("div", { class: "walls", onkeydown }, parts);
  return { element, reveal };
}
