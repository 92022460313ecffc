// A window to drag over a card's photo, which chooses the part that the card shows.

import { asMap } from "../design/session.js";
import { fieldGroup } from "../kit/controls.js";
import { fill, followDrag, h, styled } from "../kit/dom.js";
import { pictureOf } from "../kit/files.js";
import { t } from "../kit/words.js";
import { newStep } from "../store/changes.js";
import { saveDraft, shownValue } from "../store/drafts.js";
import { ask } from "../store/engine.js";
import { canEdit, edition, state } from "../store/state.js";
import { following } from "./sections.js";
import { cardSlot } from "./slots.js";

/** @import { DesignBox, Kind } from "../api.js" */

const PHOTO = /\.(?!svg$)\w{3,4}$/i;
/** @type {Record<string, number[]>} */
const EDGES = { top: [0.5, 0], bottom: [0.5, 1], left: [0, 0.5], right: [1, 0.5] };
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {string} focus
 * @param {number[]} usual
 */
function pointOf(focus, usual) {
  const shares = focus.split(",").map((part) => Number.parseFloat(part) / 100);
  return EDGES[focus] ?? (shares.length === 2 && shares.every(Number.isFinite) ? shares : usual);
}

/**
 * @param {DesignBox[]} boxes
 * @returns {DesignBox[]}
 */
function pictureBoxes(boxes) {
  /** @param {DesignBox} box */
  const shows = (box) => box.rect && JSON.stringify(box.values.picture) === '{"field":"picture"}';
  return boxes.flatMap((box) => (shows(box) ? [box] : pictureBoxes(box.children)));
}

/**
 * Returns the ways in which a box crops its picture, always or on some cards.
 * @param {DesignBox} box
 */
function cropsOf({ values }) {
  const variants = [values.with, values.without].flatMap((each) => Object.values(asMap(each)));
  return [values, ...variants.map(asMap)]
    .map(({ fit }) => fit)
    .filter((fit) => fit && fit !== "contain");
}

/**
 * @param {string} piece
 * @param {Kind} kind
 */
export function cropper(piece, kind) {
  const element = h("div", "optional");
  let shown = "";
  /** @param {string} picture */
  async function draw(picture) {
    const whole = await ask("picture", { game: state.name, picture, piece });
    const design = await ask("design", { ...edition(), kind: kind.kind, side: "front", piece });
    const [box] = pictureBoxes(design.boxes);
    if (picture !== shown || !box?.rect || !cropsOf(box).length) return;
    const usual = cropsOf(box).includes("photo") ? EDGES.top : [0.5, 0.5];
    const view = cropView(piece, whole, box.rect.width / box.rect.height, usual);
    fill(element, fieldGroup(t("crop"), view, h("p", "hint", t("cropHint"))));
  }
  return following(element, () => {
    const picture = state.cards.get(piece)?.fields.picture ?? "";
    if (picture === shown) return;
    shown = picture;
    fill(element);
    // A picture that cannot be read is among the card's problems.
    if (PHOTO.test(picture) && canEdit()) draw(picture).catch(() => {});
  });
}

/**
 * @param {string} piece
 * @param {{svg: string, width: number, height: number}} whole
 * @param {number} boxRatio
 * @param {number[]} usual the point that the box keeps until one is chosen
 */
function cropView(piece, { svg, width, height }, boxRatio, usual) {
  const slot = cardSlot(piece, "focus");
  const ratio = width / height;
  const size = [Math.min(1, boxRatio / ratio), Math.min(1, ratio / boxRatio)];
  /** @param {number[]} point */
  const inside = (point) =>
    point.map((at, i) => Math.min(1 - size[i] / 2, Math.max(size[i] / 2, at)));
  const middle = () => inside(pointOf(shownValue(slot), usual));
  const frame = h("button", { type: "button", class: "crop-window", "aria-label": t("cropHint") });
  const view = styled(h("div", { class: "crop", dir: "ltr" }, pictureOf(svg), frame), {
    "--ratio": ratio,
  });
  function place() {
    const [x, y] = middle().map((at, i) => `${(at - size[i] / 2) * 100}%`);
    styled(frame, { left: x, top: y, width: `${size[0] * 100}%`, height: `${size[1] * 100}%` });
    // Until a part is chosen, the card may show more than the window does.
    frame.classList.toggle("chosen", Boolean(shownValue(slot)));
  }
  /**
   * @param {number[]} point
   * @param {string} merge
   */
  function move(point, merge) {
    saveDraft(
      slot,
      inside(point)
        .map((at) => `${Math.round(at * 100)}%`)
        .join(","),
      merge,
    );
    place();
  }
  frame.addEventListener("pointerdown", (press) => {
    const [[x, y], merge] = [middle(), newStep()];
    const onMove = (/** @type {number} */ dx, /** @type {number} */ dy) =>
      move([x + dx / view.clientWidth, y + dy / view.clientHeight], merge);
    followDrag(press, onMove, () => {});
  });
  const keyStep = newStep();
  frame.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    move(
      middle().map((at, i) => at + arrow[i] * 0.03),
      keyStep,
    );
  });
  return following(view, place);
}
