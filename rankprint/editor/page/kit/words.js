// The editor's own words, which are loaded one language at a time from words/.

/** @typedef {keyof typeof import("../words/en.json")} WordKey */
/** @typedef {Record<string, string | number>} Blanks */

export const LANGUAGES = {
  en: "English",
  ar: "العربية",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  hi: "हिन्दी",
  ja: "日本語",
  "pt-BR": "Português (Brasil)",
  uk: "Українська",
  "zh-Hans": "简体中文",
};

/** @type {Record<string, string | Record<string, string>>} */
let words = {};
let current = "en";

export function wordsLanguage() {
  return current;
}

/**
 * Returns the editor's language that best suits a list of wishes.
 * @param {readonly string[]} wishes
 */
export function bestLanguage(wishes) {
  /** @param {string} code */
  const base = (code) => code.toLowerCase().split("-")[0];
  const matches = wishes.map((wish) => Object.keys(LANGUAGES).find((c) => base(c) === base(wish)));
  return matches.find(Boolean) ?? "en";
}

/** @param {string} language */
export async function loadWords(language) {
  const response = await fetch(new URL(`../words/${language}.json`, import.meta.url));
  words = await response.json();
  current = language;
  document.documentElement.lang = language;
  document.documentElement.dir = language === "ar" ? "rtl" : "ltr";
}

/**
 * Returns the words for a key, with their blanks filled. The blank `n` chooses the plural form.
 * @param {WordKey} key
 * @param {Blanks} [blanks]
 */
export function t(key, blanks) {
  return wordsFor(key, blanks) ?? key;
}

/**
 * Returns the words for a key that the engine names, or undefined if there are none.
 * @param {string} key
 * @param {Blanks} [blanks]
 */
export function wordsFor(key, blanks = {}) {
  const entry = words[key];
  const form =
    typeof entry === "object"
      ? (entry[new Intl.PluralRules(current).select(Number(blanks.n))] ?? entry.other)
      : entry;
  return form?.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = blanks[name] ?? whole;
    return typeof value === "number" ? numeral(value) : value;
  });
}

/** @param {number} value */
export function numeral(value) {
  return value.toLocaleString(current);
}

/**
 * Returns a key of a game's file, such as `min_size`, as a label.
 * @param {string} name
 */
export function asLabel(name) {
  return name.charAt(0).toLocaleUpperCase() + name.slice(1).replace(/[-_]/g, " ");
}

/**
 * Returns text as searches compare it: without case, accents or vowel marks.
 * @param {string} text
 */
export function folded(text) {
  const marks = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0670|\u0640/g;
  return text.normalize("NFKD").replace(marks, "").toLowerCase().replaceAll("ß", "ss");
}

/**
 * Returns a language's name in the editor's language.
 * @param {string} tag
 */
export function languageName(tag) {
  try {
    return new Intl.DisplayNames([current], { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}
