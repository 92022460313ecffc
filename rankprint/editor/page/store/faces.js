// Faces of cards. Only those on the screen are fetched, and each is fetched again only if it changed.

import { h, styled } from "../kit/dom.js";
import { noteFaceProblems } from "./checking.js";
import { ask, latestOnly } from "./engine.js";
import { always, edition, kindNamed, state } from "./state.js";

/** @import { DrawnFace, Side } from "../api.js" */
/** @typedef {{digest: string, address: string, fresh: boolean}} Held */
/** @typedef {{width: number, height: number, round?: boolean}} Size */

const NOTHING = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";
const BATCH = 12;
const MOST_HELD = 600;
/** @type {Map<string, Held>} */
const held = new Map();
let generation = 0;

/**
 * @param {string} piece
 * @param {string} side
 * @param {string} lang
 */
const keyOf = (piece, side, lang) => [state.name, lang, piece, side].join("\n");

function images() {
  const found = document.querySelectorAll("img[data-piece]");
  return [.../** @type {NodeListOf<HTMLImageElement>} */ (found)].map((image) => {
    const { piece = "", side = "", lang = "" } = image.dataset;
    return { image, piece, side: /** @type {Side} */ (side), lang, key: keyOf(piece, side, lang) };
  });
}

/**
 * Gives an image the outline of a kind's pieces, which it keeps while it is empty.
 * @param {HTMLImageElement} image
 * @param {Size | undefined} size
 */
export function shapeFace(image, size) {
  image.classList.toggle("round", !!size?.round);
  return styled(image, { "--ratio": size?.height ? size.width / size.height : 5 / 7 });
}

/**
 * @param {Size | undefined} size
 * @param {string} alt
 */
export function blankFace(size, alt) {
  return shapeFace(h("img", { class: "face", alt, src: NOTHING, draggable: "false" }), size);
}

/**
 * Returns an image that shows a piece's face, and keeps showing it as the game changes.
 * @param {string} piece
 * @param {{side?: Side, alt?: string, lang?: string}} [options]
 */
export function faceImage(piece, { side = "front", alt = "", lang = state.lang ?? "" } = {}) {
  const image = blankFace(kindNamed(piece.split("/")[0]), alt);
  Object.assign(image.dataset, { piece, side, lang });
  const known = held.get(keyOf(piece, side, lang));
  if (known?.address) image.src = known.address;
  // The image is in the document by the time that this runs.
  if (!known?.fresh) queueMicrotask(fetchMissing);
  return image;
}

/**
 * @param {string} piece
 * @param {import("../api.js").Side} side
 */
export function heldDigest(piece, lang = state.lang ?? "", side = "front") {
  return held.get(keyOf(piece, side, lang))?.digest;
}

/** @param {DrawnFace} face */
export function keepFace(face, lang = state.lang ?? "") {
  const key = keyOf(face.piece, face.side, lang);
  const old = held.get(key);
  const unchanged = old && face.digest && !face.svg;
  const blob = face.svg && new Blob([face.svg], { type: "image/svg+xml" });
  const address = blob ? URL.createObjectURL(blob) : unchanged ? old.address : "";
  held.delete(key);
  held.set(key, { digest: address && face.digest, address, fresh: true });
  for (const { image } of images().filter((shown) => shown.key === key)) {
    if (image.src !== address) image.src = address || NOTHING;
    image.classList.toggle("undrawn", !address);
  }
  if (old && old.address !== address) release(old);
}

/** @param {Held} face */
function release(face) {
  // An image may still be loading it.
  setTimeout(() => URL.revokeObjectURL(face.address), 2000);
}

function forgetOldest() {
  const shown = new Set(images().map(({ key }) => key));
  for (const [key, face] of held) {
    if (held.size <= MOST_HELD) return;
    if (shown.has(key)) continue;
    held.delete(key);
    release(face);
  }
}

const fetchMissing = latestOnly(async () => {
  const missing = images().filter(({ key }) => !held.get(key)?.fresh);
  if (!missing.length) return;
  const { lang } = missing[0];
  const distinct = new Map(missing.filter((m) => m.lang === lang).map((m) => [m.key, m]));
  const batch = [...distinct.values()].slice(0, BATCH);
  const before = batch.map(({ key }) => held.get(key));
  const asked = batch.map(({ piece, side }, at) => ({ piece, side, have: before[at]?.digest }));
  const started = generation;
  const { faces } = await ask("faces", { ...edition(), lang: lang || undefined, faces: asked });
  for (const [at, face] of faces.entries()) {
    // The game has changed since, or an edit has brought a newer face.
    if (started !== generation || held.get(batch[at].key) !== before[at]) continue;
    keepFace(face, lang);
    if (lang === (state.lang ?? "")) noteFaceProblems(face);
  }
  forgetOldest();
  fetchMissing();
});

always("game", () => {
  generation += 1;
  for (const face of held.values()) face.fresh = false;
  fetchMissing();
});
