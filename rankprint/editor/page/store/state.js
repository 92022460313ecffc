// What the page knows of the engine and the open game, and the events that tell of changes to it.

/** @import { Card, Kind, Result } from "../api.js" */
/**
 * game: all was fetched anew. card: one card was edited. problems: some were found or solved.
 * saving: the state of saving or of undo has changed. route: the address has changed.
 * new-card: the card that is not added yet was typed in, shown or hidden.
 * @typedef {"new-card" | "game" | "card" | "problems" | "saving" | "route"} Topic
 */

export const state = {
  /** @type {Result<"hello"> | null} */
  hello: null,
  /** The open game's name, or "" at the start screen. */
  name: "",
  /** @type {Result<"game"> | null} */
  game: null,
  /** @type {Map<string, Card>} */
  cards: new Map(),
  /** The language of the edition that is shown, or undefined for the game's own. */
  lang: /** @type {string | undefined} */ (undefined),
  /** The revision of the data that is shown. */
  seen: 0,
  canUndo: false,
  canRedo: false,
  /** Fetches what the current screen shows besides the game. */
  reloadView: async () => {},
};

export function hello() {
  if (!state.hello) throw new Error("The engine has not started.");
  return state.hello;
}

export function game() {
  if (!state.game) throw new Error("No game is open.");
  return state.game;
}

export function canEdit() {
  return hello().can.edit;
}

/** Returns the arguments that name the edition on show. */
export function edition() {
  return { game: state.name, lang: state.lang };
}

/**
 * @param {string} name
 * @returns {Kind | undefined}
 */
export function kindNamed(name) {
  return game().kinds.find((kind) => kind.kind === name);
}

const events = new EventTarget();
let screen = new AbortController();

/** Ends the subscriptions of the screen that is being left. */
export function leaveScreen() {
  screen.abort();
  screen = new AbortController();
  state.reloadView = async () => {};
}

export function screenSignal() {
  return screen.signal;
}

/**
 * Listens for as long as the current screen is shown.
 * @param {Topic} topic
 * @param {() => unknown} listener
 */
export function on(topic, listener) {
  events.addEventListener(topic, () => listener(), { signal: screen.signal });
}

/**
 * @param {Topic} topic
 * @param {() => unknown} listener
 */
export function always(topic, listener) {
  events.addEventListener(topic, () => listener());
}

/** @param {Topic} topic */
export function emit(topic) {
  events.dispatchEvent(new Event(topic));
}
