// The card that is being typed and is not in the game yet. The browser keeps one for each game.

import { prefer, preference } from "./preferences.js";
import { emit, hello, state } from "./state.js";

/** @typedef {{kind: string, values: Record<string, string>}} NewCard */

let atRisk = false;
addEventListener("beforeunload", (event) => atRisk && event.preventDefault());

/** @param {string} game */
const keyOf = (game) => `new-card:${hello().folder}/${game}`;

/** @returns {NewCard | null} */
export function keptCard(game = state.name) {
  return JSON.parse(preference(keyOf(game)) || "null");
}

/** @param {NewCard | null} card */
export function keepCard(card, game = state.name) {
  const typed = Object.values(card?.values ?? {}).some((value) => value.trim());
  atRisk = !prefer(keyOf(game), typed ? JSON.stringify(card) : "") && typed;
  emit("new-card");
}
