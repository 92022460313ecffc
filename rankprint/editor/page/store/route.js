// The address's query, which keeps the game, the screen, the language and the search over a reload.

import { emit } from "./state.js";

/** @typedef {Record<string, string | null | undefined>} Query */

/** @param {string} name */
export function param(name) {
  return new URLSearchParams(location.search).get(name) ?? "";
}

/**
 * @param {Query} query
 * @param {string} base the query to start from
 */
function address(query, base) {
  const params = new URLSearchParams(base);
  for (const [name, value] of Object.entries(query)) {
    if (value) params.set(name, value);
    else params.delete(name);
  }
  return `?${params}${location.hash}`;
}

/**
 * Returns the address of another screen, in the same game and language unless `query` names others.
 * @param {Query} query
 */
export function addressOf(query) {
  return address({ game: param("game"), lang: param("lang"), ...query }, "");
}

/** @param {Query} query */
export function go(query) {
  history.pushState(null, "", addressOf(query));
  emit("route");
}

/**
 * Notes a choice within the current screen.
 * @param {Query} query
 */
export function note(query) {
  history.replaceState(null, "", address(query, location.search));
}

/** @param {string} name */
export function openGame(name) {
  go({ game: name, lang: null, view: "cards" });
}
