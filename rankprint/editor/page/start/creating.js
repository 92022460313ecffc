// Asks for a new game's title and language, and makes it.

import { field, select, textInput } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { languageChooser } from "../kit/languages.js";
import { openDialog } from "../kit/overlays.js";
import { t, wordsLanguage } from "../kit/words.js";
import { inTurn } from "../store/changes.js";
import { ask } from "../store/engine.js";
import { go, openGame } from "../store/route.js";
import { hello, state } from "../store/state.js";

/** @import { Base } from "../api.js" */

/** @type {Base[]} */
export const BASES = ["ranking", "rankster", "firefly-market", "blank"];

/** @param {Base} base */
export function baseName(base) {
  const names = { ranking: "Ranking", rankster: "Rankster", "firefly-market": "Firefly Market" };
  return base === "blank" ? t("blankGame") : names[base];
}

/** Opens the translation that a copy of the example has begun, if any. */
function translate() {
  const into = state.game?.languages.find(({ tag }) => tag !== state.game?.language)?.tag;
  if (into) go({ view: "translate", into });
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
  const english = h(
    "p",
    { class: "hint", hidden: base !== "firefly-market" },
    t("exampleIsEnglish"),
  );
  const choices = BASES.map((value) => ({ value, label: baseName(value) }));
  const bases = select(choices, base, (value) => {
    chosen = /** @type {Base} */ (value);
    english.hidden = chosen !== "firefly-market";
  });
  const run = async () => {
    const wish = { base: chosen, title: title.value, language: language.value() };
    openGame((await ask("create_game", wish)).game);
    // The game is open once its turn has passed.
    inTurn(async () => {}).then(
      forFiles?.next ?? (() => chosen === "firefly-market" && translate()),
    );
  };
  openDialog(
    forFiles || base === "blank" ? t("newGame") : t("newEdition", { name: baseName(base) }),
    [field(t("title"), title), language.element, english, forFiles && field(t("startFrom"), bases)],
    { action: { label: t("create"), run } },
  );
}
