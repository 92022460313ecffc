// Lets the user choose any language.

import { field, select, textInput } from "./controls.js";
import { h } from "./dom.js";
import { languageName, t, wordsLanguage } from "./words.js";

const COMMON =
  "af am bg bn ca cs cy da el eo et eu fa fi fil ga gl gu he hr hu hy id is it ka kk ko lt lv mk " +
  "mr ms nb ne nl pa pl pt-PT ro ru sk sl sq sr sv sw ta te th tr ur vi zh-Hant zu";

/**
 * Returns a labelled list of languages, which ends in a way to type any other's code.
 * @param {string} label
 * @param {import("../api.js").Language[]} first those to offer at the top, by their own names
 * @param {string} initial
 */
export function languageChooser(label, first, initial) {
  const others = COMMON.split(" ")
    .filter((tag) => !first.some((language) => language.tag === tag))
    .map((value) => ({ value, label: languageName(value) }))
    .sort((a, b) => a.label.localeCompare(b.label, wordsLanguage()));
  const choices = [
    ...first.map(({ tag, name }) => ({ value: tag, label: name })),
    ...others,
    { value: "", label: t("otherLanguage") },
  ];
  let chosen = initial || choices[0].value;
  const code = textInput("", () => {}, { dir: "ltr", placeholder: "nn" });
  const typed = field(t("languageCode"), code);
  typed.hidden = true;
  const list = select(choices, chosen, (value) => {
    chosen = value;
    typed.hidden = !!value;
    code.required = !value;
  });
  return {
    element: h("div", "stack", field(label, list), typed),
    value: () => chosen || code.value,
  };
}
