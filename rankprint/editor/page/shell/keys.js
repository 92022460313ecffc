// The keys that work on every screen.

import { takesText } from "../kit/dom.js";
import { act } from "../store/changes.js";
import { hasUnsavedDrafts } from "../store/drafts.js";
import { canEdit, state } from "../store/state.js";

/** @param {KeyboardEvent} event */
function undoOrRedo(event) {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || !canEdit()) return;
  // Text that is not in the files yet has the browser's own undo.
  const saved = /** @type {Element} */ (event.target).matches(".live") && !hasUnsavedDrafts();
  if (takesText(event.target) && !saved) return;
  event.preventDefault();
  const redo = key === "y" || event.shiftKey;
  if (redo ? state.canRedo : state.canUndo) act(redo ? "redo" : "undo", {});
}

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    if (!state.game || document.querySelector("dialog[open]")) return;
    undoOrRedo(event);
    const search = document.querySelector("input[type=search]");
    if (event.key !== "/" || takesText(event.target) || !(search instanceof HTMLElement)) return;
    event.preventDefault();
    search.focus();
  });
}
