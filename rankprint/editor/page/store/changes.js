// Sends changes and fetches the game, one at a time, so that answers never arrive out of order.

import { clearNotice, toast } from "../kit/overlays.js";
import { t } from "../kit/words.js";
import { ask, codeOf, report } from "./engine.js";
import { edition, emit, state } from "./state.js";

/** @import { Args, Change, Changed, Operations, Result } from "../api.js" */
/** @typedef {{[N in keyof Operations]: Args<N> extends Change ? N : never}[keyof Operations]} Changing */
/**
 * @template {Changing} Name
 * @typedef {Omit<Args<Name>, "game" | "tab" | "seen">} Own
 */

const IDLE_MS = 900;
const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
let queue = Promise.resolve();
let idleTimer = 0;
let steps = 0;

export const activity = { queued: 0, sending: 0, lastChange: 0, changes: 0 };

/** Returns a new name under which several changes are undone as one. */
export function newStep() {
  steps += 1;
  return `step${steps}`;
}

/**
 * Runs a task after all earlier ones.
 * @template T
 * @param {() => Promise<T>} task
 */
export function inTurn(task) {
  activity.queued += 1;
  const result = queue.then(task).finally(() => {
    activity.queued -= 1;
  });
  const forget = () => {};
  queue = result.then(forget, forget);
  return result;
}

/** Resolves once nothing is on its way, so that no control is drawn with a value that it has left. */
export async function allSent() {
  while (activity.queued) await queue;
}

/** @param {Changed} changed */
function noteHistory({ undo, redo }) {
  if (state.canUndo === !!undo && state.canRedo === !!redo) return;
  Object.assign(state, { canUndo: !!undo, canRedo: !!redo });
  emit("saving");
}

/** Fetches the game and what the screen shows. Call it only from a task that has its turn. */
export async function fetchGame() {
  clearTimeout(idleTimer);
  const name = state.name;
  if (!name) return;
  const game = await ask("game", edition());
  if (name !== state.name) return;
  state.game = game;
  state.cards = new Map(game.cards.map((card) => [card.piece, card]));
  await state.reloadView();
  state.seen = game.revision;
  emit("game");
}

export function refresh() {
  return inTurn(fetchGame);
}

/** Fetches the game once the user pauses, after a change whose answer has updated the screen. */
export function refreshWhenIdle() {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => refresh().catch(report), IDLE_MS);
}

/**
 * Sends a change. Call it only from a task that has its turn.
 * @template {Changing} Name
 * @param {Name} operation
 * @param {Own<Name>} args
 * @param {Uint8Array} [bytes]
 * @returns {Promise<Result<Name>>}
 */
export async function send(operation, args, bytes) {
  const whole = /** @type {Args<Name>} */ ({ ...edition(), tab, seen: state.seen, ...args });
  activity.sending += 1;
  emit("saving");
  try {
    const result = await ask(operation, whole, bytes);
    const changed = /** @type {Changed} */ (result);
    // An outdated tab keeps its revision, so that the next poll fetches what it has missed.
    if (!changed.outdated) state.seen = changed.revision;
    noteHistory(changed);
    activity.changes += 1;
    clearNotice("failure");
    return result;
  } catch (error) {
    if (codeOf(error) === "conflict") await fetchGame();
    throw error;
  } finally {
    activity.sending -= 1;
    activity.lastChange = performance.now();
    emit("saving");
  }
}

/**
 * Sends a change and fetches the game anew. It throws if the change is refused.
 * @template {Changing} Name
 * @param {Name} operation
 * @param {Own<Name>} args
 * @param {Uint8Array} [bytes]
 */
export function change(operation, args, bytes) {
  return inTurn(async () => {
    const result = await send(operation, args, bytes);
    await fetchGame();
    return result;
  });
}

/**
 * Makes a change that a button or a tick asked for. Returns undefined after reporting a refusal.
 * @template {Changing} Name
 * @param {Name} operation
 * @param {Own<Name>} args
 * @param {Uint8Array} [bytes]
 */
export async function act(operation, args, bytes) {
  try {
    return await change(operation, args, bytes);
  } catch (error) {
    report(error);
    // The control goes back to what is saved.
    emit("game");
    return undefined;
  }
}

/** @param {string} text */
export function toastWithUndo(text) {
  toast(text, { label: t("undo"), run: () => act("undo", {}) });
}

/** Fetches the game if somebody else has changed it. */
export function poll() {
  return inTurn(async () => {
    if (!state.game) return;
    const changed = await ask("poll", { game: state.name, tab, seen: state.seen });
    noteHistory(changed);
    if (changed.outdated) await fetchGame();
  });
}
