// Takes files that are dropped anywhere on the page.

import { t } from "../kit/words.js";
import { takeFiles } from "../start/importing.js";
import { canEdit, state } from "../store/state.js";

/** @param {Promise<void>} ready files that are dropped before this wait for it */
export function listenForDrops(ready) {
  let timer = 0;
  const hide = () => document.body.removeAttribute("data-dropping");
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Left to the browser, a dropped file would replace the page.
    event.preventDefault();
    if (!state.hello || !canEdit()) return;
    document.body.dataset.dropping = t("dropNow");
    clearTimeout(timer);
    timer = setTimeout(hide, 400);
  });
  addEventListener("drop", async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    hide();
    await ready;
    if (canEdit() && !document.querySelector("dialog[open]")) takeFiles(files);
  });
}
