// The questions of the Print screen, and the answers to them.

import {
  disclosure,
  field,
  fieldGroup,
  radios,
  select,
  settledInput,
  stepper,
  toggle,
} from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { asLabel, t, wordsFor } from "../kit/words.js";
import { prefer, preference } from "../store/preferences.js";
import { go } from "../store/route.js";
import { game, hello, state } from "../store/state.js";
import { drawing } from "./drawings.js";

/** @import { PrintOptions } from "../api.js" */

/** These describe the printer, so they are kept for every game. The rest belong to one printing. */
const OF_PRINTER = ["paper", "backs", "flip", "back_offset", "back_order", "margin", "cut_marks"];
/** @type {Map<string, PrintOptions>} */
const ofGames = new Map();

/** @returns {PrintOptions} */
function answers() {
  const printer = JSON.parse(preference("printer") ?? "{}");
  return { ...hello().print_defaults, ...printer, ...ofGames.get(state.name) };
}

/** Returns the answers without those that the others make pointless. */
export function printOptions() {
  const options = answers();
  const twoSided = options.backs === "duplex" || options.backs === "manual";
  const pointless = [
    ...(twoSided ? [] : ["flip", "back_offset"]),
    ...(options.backs === "manual" ? [] : ["back_order"]),
    ...(options.tuck_box ? [] : ["stock"]),
    ...(hasFinishedArt() ? [] : ["picture_bleed"]),
    ...(options.precut ? ["cut_marks"] : []),
    ...(options.second_lang === game().lang ? ["second_lang"] : []),
  ];
  const kept = Object.entries(options).filter(
    ([name, value]) =>
      !pointless.includes(name) && value !== "" && value !== false && value !== null,
  );
  return /** @type {PrintOptions} */ (Object.fromEntries(kept));
}

/**
 * @param {keyof PrintOptions} name
 * @param {unknown} value
 */
export function answer(name, value) {
  if (OF_PRINTER.includes(name)) {
    prefer(
      "printer",
      JSON.stringify({ ...JSON.parse(preference("printer") ?? "{}"), [name]: value }),
    );
  } else ofGames.set(state.name, { ...ofGames.get(state.name), [name]: value });
}

/** @typedef {(name: keyof PrintOptions, value: unknown) => void} Setter */

const hasFinishedArt = () => game().kinds.some(({ kind, cards }) => kind === "images" && cards);

/**
 * @param {() => void} onChange
 * @param {HTMLElement} ofBacks what is to be said under the question about backs
 */
export function questions(onChange, ofBacks) {
  const now = answers();
  /** @type {Setter} */
  const set = (name, value) => {
    answer(name, value);
    onChange();
  };
  /**
   * @param {"paper" | "backs" | "ink" | "box"} topic
   * @param {string[]} values
   * @param {string} value
   * @param {(value: string) => void} choose
   */
  function question(topic, values, value, choose) {
    const choices = values.map((each) => ({
      value: each,
      label: wordsFor(`${topic}.${each}`) ?? asLabel(each),
      art: drawing(topic, each),
    }));
    const label = t(`ask.${topic}`);
    const hint = wordsFor(`${topic}.${value}.hint`);
    const list = radios(label, choices, value, choose, "pictures");
    const notes = [hint && h("p", "hint", hint), topic === "backs" && ofBacks];
    return h("section", "question", h("h2", {}, label), list, notes);
  }
  const papers = [...new Set(["a4", "letter", ...hello().papers, now.paper ?? "a4"])];
  return [
    question("paper", papers, now.paper ?? "a4", (value) => set("paper", value)),
    question("backs", ["none", "duplex", "manual", "fold"], now.backs ?? "none", (value) =>
      set("backs", value),
    ),
    question("ink", ["full", "low"], now.low_ink ? "low" : "full", (value) =>
      set("low_ink", value === "low"),
    ),
    question("box", ["no", "yes"], now.tuck_box ? "yes" : "no", (value) =>
      set("tuck_box", value === "yes"),
    ),
    h(
      "div",
      {},
      disclosure(t("whatToPrint"), contentOptions(now, set)),
      disclosure(t("printerAndCutting"), printerOptions(now, set)),
    ),
  ];
}

/**
 * @param {PrintOptions} now
 * @param {Setter} set
 */
function contentOptions(now, set) {
  const { languages, lang, language, kinds, cards, has_rulebook } = game();
  const tongues = languages.map(({ tag, name }) => ({ value: tag, label: name }));
  const seconds = [
    { value: "", label: t("none") },
    ...tongues.filter(({ value }) => value !== lang),
  ];
  const everything = { value: "", label: t("everything") };
  const parts = kinds
    .filter((kind) => kind.cards)
    .map(({ kind, name }) => ({ value: kind, label: name }));
  if (has_rulebook) parts.push({ value: "rulebook", label: t("rulebook") });
  const tags = [...new Set(cards.flatMap((card) => card.tags))].map((value) => ({
    value,
    label: value,
  }));
  const sizes = hello().card_sizes.map((value) => ({ value, label: asLabel(value) }));
  /** @param {string} tag */
  const speak = (tag) => go({ view: "print", lang: tag === language ? null : tag });
  return [
    tongues.length > 1 &&
      h(
        "div",
        "pair",
        field(t("cardsLanguage"), select(tongues, lang, speak)),
        field(
          t("secondLanguage"),
          select(seconds, now.second_lang ?? "", (v) => set("second_lang", v)),
        ),
      ),
    h(
      "div",
      "pair",
      field(
        t("parts"),
        select([everything, ...parts], now.only?.[0] ?? "", (v) => set("only", v && [v])),
      ),
      field(
        t("field.tags"),
        select([everything, ...tags], now.tag?.[0] ?? "", (v) => set("tag", v && [v])),
      ),
    ),
    h(
      "div",
      "pair",
      field(
        t("cardSize"),
        select([{ value: "", label: t("asDesigned") }, ...sizes], now.card_size ?? "", (v) =>
          set("card_size", v),
        ),
      ),
      field(
        t("sets"),
        stepper(now.sets ?? 1, 1, 40, (n) => set("sets", n > 1 ? n : null)),
      ),
    ),
    toggle(t("noQr"), !!now.no_qr, (on) => set("no_qr", on)),
    toggle(t("draft"), !!now.draft, (on) => set("draft", on)),
  ];
}

/**
 * @param {PrintOptions} now
 * @param {Setter} set
 */
function printerOptions(now, set) {
  /**
   * @param {"margin" | "bleed" | "gap" | "stock" | "picture_bleed"} name
   * @param {string} placeholder
   */
  function length(name, placeholder) {
    const attributes = { type: "number", min: 0, step: "any", placeholder };
    const input = settledInput(`${now[name] ?? ""}`, (v) => set(name, v && Number(v)), attributes);
    return field(t(`option.${name}`), input);
  }
  /**
   * @param {"cut_marks" | "flip" | "back_order"} name
   * @param {string[]} values
   */
  function choice(name, values) {
    const choices = values.map((value) => ({
      value,
      label: wordsFor(`${name}.${value}`) ?? value,
    }));
    const label = t(`option.${name}`);
    return fieldGroup(
      label,
      radios(label, choices, now[name] ?? values[0], (v) => set(name, v)),
    );
  }
  const twoSided = now.backs === "duplex" || now.backs === "manual";
  const offset = settledInput(now.back_offset ?? "", (v) => set("back_offset", v), {
    placeholder: "0,0",
    dir: "ltr",
  });
  return [
    !now.precut && choice("cut_marks", ["marks", "lines", "none"]),
    h(
      "div",
      "pair",
      length("margin", "6.35"),
      length("bleed", "0"),
      length("gap", "0"),
      !!now.tuck_box && length("stock", "0.3"),
    ),
    hasFinishedArt() && length("picture_bleed", "0"),
    twoSided && choice("flip", ["long", "short"]),
    twoSided && field(t("option.back_offset"), offset, t("offsetHint")),
    now.backs === "manual" && choice("back_order", ["same", "reverse"]),
    toggle(t("precut"), !!now.precut, (on) => set("precut", on)),
  ];
}
