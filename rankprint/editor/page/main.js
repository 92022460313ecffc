// Starts the page: its words, the first screen, and then the engine.

import { keptInBrowser, onNotice, start } from "./host.js";
import { clearNotice, clearToast, showNotice } from "./kit/overlays.js";
import { bestLanguage, loadWords, t, wordsFor } from "./kit/words.js";
import { applyTheme } from "./shell/appearance.js";
import { listenForDrops } from "./shell/dropping.js";
import { listenForKeys } from "./shell/keys.js";
import { remindOfZip } from "./shell/reminder.js";
import { showRoute } from "./shell/screens.js";
import { showProgress } from "./start/start.js";
import { refresh } from "./store/changes.js";
import { hasDrafts } from "./store/drafts.js";
import { ask, askWithBytes, EngineError, report } from "./store/engine.js";
import { preference } from "./store/preferences.js";
import { note, param } from "./store/route.js";
import { always, state } from "./store/state.js";
import { watch } from "./store/watching.js";

/** @param {import("./host-types.js").HostNotice} notice */
function tell({ code, detail = "", action, cleared }) {
  if (cleared) {
    clearNotice(code);
    return;
  }
  const blanks = { name: detail };
  const text = wordsFor(`notice.${code}`, blanks) ?? wordsFor(`refused.${code}`, blanks) ?? detail;
  const label = code === "new-version" ? t("reload") : t("tryAgain");
  const look = ["storage-refused", "new-version"].includes(code) ? "info" : "warning";
  showNotice(code, text, { actions: action ? [{ label, run: action }] : [], look });
  if (code === "engine-restarted") refresh().catch(report);
}

/** The page is set in the cards' own typeface, which the engine has anyway. */
async function loadTypeface() {
  const { bytes } = await askWithBytes("ui_font", {});
  const source = /** @type {BufferSource} */ (bytes);
  document.fonts.add(await new FontFace("Cards", source, { weight: "200 1000" }).load());
}

async function main() {
  applyTheme();
  await loadWords(bestLanguage([preference("language") ?? "", ...navigator.languages]));
  onNotice(tell);
  const starting = start(showProgress);
  if (keptInBrowser) await showRoute();
  await starting;
  state.hello = await ask("hello", {});
  // Without it, the system's typeface does as well.
  loadTypeface().catch(() => {});
  if (state.hello.game !== null && !param("view")) note({ game: state.hello.game, view: "cards" });
  // On another screen, a toast's Undo could lie over the button that is wanted next.
  always("route", clearToast);
  always("route", showRoute);
  addEventListener("popstate", showRoute);
  addEventListener("beforeunload", (event) => hasDrafts() && event.preventDefault());
  listenForKeys();
  if (keptInBrowser) remindOfZip();
  await showRoute();
  watch();
}

const ready = main();
listenForDrops(ready);
ready.catch((error) => {
  const actions = [{ label: t("tryAgain"), run: () => location.reload() }];
  showNotice("start", error instanceof EngineError ? error.message : t("cannotStart"), {
    actions,
    look: "error",
  });
});
