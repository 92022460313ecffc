// Typed text on its way to the files. It stays here, and in its input, until it is saved.

import { fill, h } from "../kit/dom.js";
import { clearNotice, showNotice } from "../kit/overlays.js";
import { t } from "../kit/words.js";
import { activity, inTurn, newStep } from "./changes.js";
import { codeOf, isOutage, report } from "./engine.js";
import { always, emit, state } from "./state.js";

/**
 * A value in the game's files. `write` runs in its turn, and must update what `read` gives.
 * @typedef {object} Slot
 * @property {string} key
 * @property {() => string} read
 * @property {(value: string, merge: string) => Promise<void>} write
 */
/**
 * @typedef {object} Draft
 * @property {string} game
 * @property {Slot} slot
 * @property {string} value
 * @property {string} base what was saved when the typing began
 * @property {string} merge
 * @property {"new" | "waiting" | "refused" | "clashed"} status
 * @property {string} reason why it was refused
 */

const RETRY_MS = 1500;
/** @type {Map<string, Draft>} */
const drafts = new Map();
/** @type {WeakMap<Element, {slot: Slot, failure: HTMLElement}>} */
const bound = new WeakMap();

/** @param {Slot} slot */
const keyOf = (slot) => `${state.name}\n${slot.key}`;

export function hasDrafts() {
  return drafts.size > 0;
}

export function hasUnsavedDrafts() {
  return [...drafts.values()].some((draft) => draft.status !== "new");
}

/** @param {Slot} slot */
export function shownValue(slot) {
  return drafts.get(keyOf(slot))?.value ?? slot.read();
}

/**
 * Saves a value as soon as the one before it is saved. Values that it overtakes are skipped.
 * @param {Slot} slot
 * @param {string} value
 * @param {string} merge
 */
export function saveDraft(slot, value, merge) {
  const key = keyOf(slot);
  const earlier = drafts.get(key);
  const status = earlier?.status === "waiting" ? "waiting" : "new";
  const base = earlier?.base ?? slot.read();
  drafts.set(key, { game: state.name, slot, value, base, merge, status, reason: "" });
  return inTurn(() => save(key));
}

/** Tries again to save what a full disk or a stopped engine has held up. */
export function retryDrafts() {
  if (performance.now() - activity.lastChange < RETRY_MS) return;
  for (const [key, draft] of drafts) if (draft.status === "waiting") inTurn(() => save(key));
}

/** @param {string} key */
async function save(key) {
  const draft = drafts.get(key);
  if (!draft || draft.game !== state.name || ["refused", "clashed"].includes(draft.status)) return;
  const saved = draft.slot.read();
  if (saved !== draft.base && saved !== draft.value) clash(key, draft);
  else await write(key, draft);
  showFailures();
  emit("saving");
}

/**
 * @param {string} key
 * @param {Draft} draft
 */
async function write(key, draft) {
  try {
    await draft.slot.write(draft.value, draft.merge);
    const later = drafts.get(key);
    if (later === draft) drafts.delete(key);
    else if (later) later.base = draft.slot.read();
  } catch (error) {
    const passing = isOutage(error) || ["conflict", "cannot-write"].includes(codeOf(error));
    draft.status = passing ? "waiting" : "refused";
    if (!passing && error instanceof Error) draft.reason = error.message;
    if (passing && codeOf(error) !== "conflict") report(error);
  }
}

/**
 * Lets the user choose, since somebody else has changed the very text that is being typed.
 * @param {string} key
 * @param {Draft} draft
 */
function clash(key, draft) {
  draft.status = "clashed";
  /** @param {boolean} mine */
  const settle = (mine) => {
    const latest = drafts.get(key);
    clearNotice(key);
    drafts.delete(key);
    if (mine && latest) saveDraft(latest.slot, latest.value, newStep());
    else showSaved();
    emit("saving");
  };
  showNotice(key, t("clash", { text: draft.slot.read() }), {
    actions: [
      { label: t("keepMine"), run: () => settle(true) },
      { label: t("keepTheirs"), run: () => settle(false) },
    ],
  });
}

/**
 * Makes an input save at each key and follow outside changes. Returns it with room for a refusal.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {Slot} slot
 */
export function live(input, slot) {
  const failure = h("p", { class: "failure", "aria-live": "polite" });
  let merge = newStep();
  input.value = shownValue(slot);
  input.dataset.key = slot.key;
  input.classList.add("live");
  input.addEventListener("focus", () => {
    merge = newStep();
  });
  input.addEventListener("input", () => saveDraft(slot, input.value, merge));
  input.addEventListener("blur", () => {
    // An emptied field that cannot be empty holds nothing to lose.
    if (drafts.get(keyOf(slot))?.status !== "refused" || input.value.trim()) return;
    drafts.delete(keyOf(slot));
    showSaved();
    emit("saving");
  });
  bound.set(input, { slot, failure });
  failure.textContent = drafts.get(keyOf(slot))?.reason ?? "";
  return h("div", "live-holder", input, failure);
}

function liveInputs() {
  const inputs = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".live"));
  return [...inputs].flatMap((input) => {
    const binding = bound.get(input);
    return binding ? [{ input, ...binding }] : [];
  });
}

function showFailures() {
  for (const { input, slot, failure } of liveInputs()) {
    const reason = drafts.get(keyOf(slot))?.reason ?? "";
    if (failure.textContent !== reason) fill(failure, reason);
    input.setAttribute("aria-invalid", String(!!reason));
  }
}

/** @param {string} text */
const squeezed = (text) => text.replace(/[\s,]+/g, " ").trim();

/** Shows the saved value in each input that holds no draft. */
function showSaved() {
  for (const { input, slot } of liveInputs()) {
    const value = shownValue(slot);
    // A space or a comma that was just typed is not saved yet, and must stay.
    const same = input === document.activeElement && squeezed(input.value) === squeezed(value);
    if (!same && input.value !== value) input.value = value;
  }
  showFailures();
}

/** A text that was refused may be allowed now that its field has changed. */
function retryRefused() {
  for (const [key, draft] of drafts) {
    if (draft.status !== "refused" || draft.game !== state.name) continue;
    if (draft.slot.read() === draft.base) continue;
    Object.assign(draft, { status: "new", reason: "" });
    inTurn(() => save(key));
  }
}

always("game", retryRefused);
always("game", showSaved);
always("card", showSaved);
