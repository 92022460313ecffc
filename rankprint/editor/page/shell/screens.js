// Shows the screen that the address names.

import { cardsScreen } from "../cards/cards.js";
import { designScreen } from "../design/design.js";
import { fill, h } from "../kit/dom.js";
import { clearNotice } from "../kit/overlays.js";
import { updateGrids } from "../kit/virtual.js";
import { t } from "../kit/words.js";
import { printScreen } from "../print/print.js";
import { problemsScreen } from "../problems/problems.js";
import { startScreen } from "../start/start.js";
import { fetchGame, inTurn } from "../store/changes.js";
import { report } from "../store/engine.js";
import { note, param } from "../store/route.js";
import { leaveScreen, state } from "../store/state.js";
import { translateScreen } from "../translate/translate.js";
import { currentTab, drawBar } from "./bar.js";

const SCREENS = {
  cards: cardsScreen,
  design: designScreen,
  translate: translateScreen,
  problems: problemsScreen,
  print: printScreen,
};

export function showRoute() {
  // In turn, so that what was typed on the screen before is saved to the game that it belongs to.
  return inTurn(async () => {
    const view = /** @type {HTMLElement} */ (document.getElementById("view"));
    const name = state.hello ? param("game") : "";
    const lang = param("lang") || undefined;
    leaveScreen();
    clearNotice("failure");
    if (name !== state.name || lang !== state.lang) {
      Object.assign(state, { name, lang, game: null });
      fill(view, h("div", "loading", h("progress", { "aria-label": t("opening") })));
      await fetchGame().catch((error) => {
        report(error);
        state.name = "";
        note({ game: null, lang: null, view: "start" });
      });
    }
    drawBar();
    const tab = currentTab();
    const heading = h("h1", "unseen", t(`tab.${tab}`));
    fill(view, state.game ? [heading, SCREENS[tab]()] : startScreen());
    updateGrids();
  });
}
