// Asks for a new game's title and language, and makes it.

import { field, select, textInput } from "../kit/controls.js";
import { languageChooser } from "../kit/languages.js";
import { openDialog } from "../kit/overlays.js";
import { t, wordsLanguage } from "../kit/words.js";
import { inTurn } from "../store/changes.js";
import { ask } from "../store/engine.js";
import { openGame } from "../store/route.js";
import { hello } from "../store/state.js";

/** @import { Base } from "../api.js" */

/** @type {Base[]} */
export const BASES = ["ranking", "rankster", "firefly-market", "blank"];

/** @param {Base} base */
export function baseName(base) {
  const names = { ranking: "Ranking", rankster: "Rankster", "firefly-market": "Firefly Market" };
  return base === "blank" ? t("blankGame") : names[base];
}

/**
 * @param {Base} base
 * @param {{title: string, next: () => unknown}} [forFiles] when dropped files begin the game
 */
export function openNewGame(base, forFiles) {
  let chosen = base;
  const attributes = { required: true, maxlength: 80, placeholder: t("titleExample") };
  const title = textInput(forFiles?.title ?? "", () => {}, attributes);
  const language = languageChooser(t("cardsLanguage"), hello().languages, wordsLanguage());
  const choices = BASES.map((value) => ({ value, label: baseName(value) }));
  const bases = select(choices, base, (value) => {
    chosen = /** @type {Base} */ (value);
  });
  const run = async () => {
    const wish = { base: chosen, title: title.value, language: language.value() };
    openGame((await ask("create_game", wish)).game);
    // The game is open once its turn has passed.
    if (forFiles) inTurn(async () => {}).then(forFiles.next);
  };
  openDialog(
    forFiles || base === "blank" ? t("newGame") : t("newEdition", { name: baseName(base) }),
    [
      field(t("title"), title),
      base !== "firefly-market" && language.element,
      forFiles && field(t("startFrom"), bases),
    ],
    { action: { label: t("create"), run } },
  );
}
