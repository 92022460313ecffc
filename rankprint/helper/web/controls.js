import { RULES } from "./data.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

const LONGEST_NAME = 40;

/** @typedef {(() => void) | false | null} Action Without one, the button is disabled. */

/**
 * A disabled button keeps the focus, so that a keyboard user is not thrown to the top.
 * @param {string} classes
 * @param {Action} action
 * @param {Record<string, string | boolean | undefined>} attributes
 * @param {Child[]} content
 */
export function control(classes, action, attributes, ...content) {
  const state = action ? { onclick: action } : { "aria-disabled": true };
  return h(`button${classes}`, { type: "button", ...attributes, ...state }, content);
}

/**
 * @param {string} label
 * @param {string} symbol May be empty.
 * @param {Action} action
 * @param {string} [classes]
 */
export function button(label, symbol, action, classes = "") {
  return control(`.button${classes}`, action, {}, symbol && icon(symbol), h("span", {}, label));
}

/**
 * @param {string} label
 * @param {string} symbol
 * @param {Action} action
 * @param {boolean} [repeats] Whether quick taps on it are all meant.
 */
export function iconButton(label, symbol, action, repeats = false) {
  const attributes = { "aria-label": label, title: label, "data-repeats": repeats };
  return control(".icon-button", action, attributes, icon(symbol));
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => void} set
 */
export function toggle(label, on, set) {
  const box = h("input", {
    type: "checkbox",
    role: "switch",
    checked: on,
    onclick: () => set(!on),
  });
  return h("label.setting", {}, h("span", {}, label), box);
}

/**
 * @param {string} standIn What an empty name stands for.
 * @param {string} name
 * @param {(name: string) => void} set
 */
export function nameField(standIn, name, set) {
  return h("input.name", {
    type: "text",
    value: name,
    placeholder: standIn,
    "aria-label": standIn,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
    oninput: (field) => set(field.value),
  });
}

/**
 * @param {Child} heading
 * @param {Child[]} content
 */
export function card(heading, ...content) {
  return h("section.card", {}, heading && h("h2", {}, heading), content);
}

/**
 * @param {HouseRules} rules
 * @param {(rules: HouseRules) => void} set
 */
export function houseRulesCard(rules, set) {
  const [lowest, highest] = RULES.targets;
  const step = (/** @type {number} */ by) => () => set({ ...rules, target: rules.target + by });
  return card(
    say("house-rules"),
    h(
      "div.setting",
      { role: "group", "aria-label": say("target") },
      h("span", {}, say("target")),
      iconButton(say("fewer"), "minus", rules.target > lowest && step(-1), true),
      h("b.target", { "aria-live": "polite" }, rules.target),
      iconButton(say("more"), "plus", rules.target < highest && step(1), true),
    ),
    toggle(say("no-negative"), rules.no_negative_rounds, (no_negative_rounds) =>
      set({ ...rules, no_negative_rounds }),
    ),
  );
}

/**
 * Points with their sign, which stays on the left in any script.
 * @param {number} points
 */
export function gain(points) {
  return h("b.gain", { dir: "ltr" }, points > 0 ? `+${points}` : numeral(points));
}

/** @param {number | string} value */
export function numeral(value) {
  return String(value).replace("-", "−");
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const address = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href: address, download: name }).dispatchEvent(new MouseEvent("click"));
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
