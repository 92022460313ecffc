// What this tab shows. Home is its game, or the set-up if it has none. Any other screen is one step
// deeper in the browser's history, so the back button always leads to the game.

import { familyOf } from "./names.js";
import { savedGame, saveGame, saveSettings, settings } from "./saved.js";

export const view = {
  screen: "home",
  gameId: "",
  /** @type {Notice | null} */
  notice: null,
  /** The seat whose choice of colours is open. */
  palette: -1,
};

/** Writes the view into the history entry, for a reload, and takes the fragment off the address. */
export function rememberView() {
  const state = { screen: view.screen, gameId: view.gameId };
  history.replaceState(state, "", location.href.split("#")[0]);
}

/** @param {string} screen */
export function show(screen) {
  if (view.screen === "home") history.pushState(null, "");
  Object.assign(view, { screen, notice: null, palette: -1 });
  rememberView();
}

export function goHome() {
  view.notice = null;
  if (view.screen === "home") rememberView();
  else history.back();
}

/** @param {string} id */
export function openGame(id) {
  view.gameId = id;
  if (settings().current !== id) saveSettings({ current: id });
  const record = savedGame(id)?.record;
  // "New game" then offers the game that was last open, and not another card's.
  if (record && (record.title || record.scoring || settings().card)) {
    const { game, title, scoring } = record;
    saveSettings({ card: { family: familyOf(game), title, scoring } });
  }
  goHome();
}

export function cancelEdit() {
  const game = savedGame(view.gameId);
  if (game?.edit) saveGame({ ...game, edit: null });
}
