// The editor's own language, and light or dark.

import { field, fieldGroup, radios, select } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { openDialog } from "../kit/overlays.js";
import { LANGUAGES, loadWords, t, wordsLanguage } from "../kit/words.js";
import { report } from "../store/engine.js";
import { prefer, preference } from "../store/preferences.js";
import { showRoute } from "./screens.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.addEventListener("change", applyTheme);

export function applyTheme() {
  const chosen = preference("theme") ?? "auto";
  const system = dark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = chosen === "auto" ? system : chosen;
}

export function openAppearance() {
  const languages = Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }));
  const names = /** @type {const} */ (["auto", "light", "dark"]);
  const themes = names.map((value) => ({ value, label: t(`theme.${value}`) }));
  /** @param {string} language */
  const speak = async (language) => {
    await loadWords(language);
    prefer("language", language);
    dialog.close();
    await showRoute();
  };
  /** @param {string} theme */
  const dress = (theme) => {
    prefer("theme", theme);
    applyTheme();
  };
  const language = select(languages, wordsLanguage(), (chosen) => speak(chosen).catch(report));
  const dialog = openDialog(t("appearance"), [
    field(t("editorLanguage"), language),
    fieldGroup(t("theme"), radios(t("theme"), themes, preference("theme") ?? "auto", dress)),
    h("p", "hint", t("shortcuts")),
  ]);
}
