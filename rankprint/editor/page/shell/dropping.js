// Takes files that are dropped anywhere on the page.

import { t } from "../kit/words.js";
import { takeFiles } from "../start/importing.js";
import { canEdit } from "../store/state.js";

export function listenForDrops() {
  let timer = 0;
  const hide = () => document.body.removeAttribute("data-dropping");
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Left to the browser, a dropped file would replace the page.
    event.preventDefault();
    if (!canEdit()) return;
    document.body.dataset.dropping = t("dropNow");
    clearTimeout(timer);
    timer = setTimeout(hide, 400);
  });
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    hide();
    if (canEdit() && !document.querySelector("dialog[open]")) takeFiles(files);
  });
}
