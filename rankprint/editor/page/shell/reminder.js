// The game as a zip, and the reminder to download one when games live only in the browser.

import { clearNotice, showNotice } from "../kit/overlays.js";
import { t } from "../kit/words.js";
import { activity } from "../store/changes.js";
import { download, report } from "../store/engine.js";
import { always, state } from "../store/state.js";

/** The first reminder comes early, and later ones after a good deal more work. */
let remindAt = 5;
const CHANGES_BETWEEN = 400;

/** @param {string} game */
export async function downloadZip(game) {
  await download("download_game", { game });
  remindAt = activity.changes + CHANGES_BETWEEN;
  clearNotice("zip");
}

export function remindOfZip() {
  always("game", () => {
    if (activity.changes < remindAt) return;
    remindAt = activity.changes + CHANGES_BETWEEN;
    const name = state.name;
    const actions = [{ label: t("downloadZip"), run: () => downloadZip(name).catch(report) }];
    clearNotice("storage-refused");
    showNotice("zip", t("zipReminder"), { actions, look: "info" });
  });
}
