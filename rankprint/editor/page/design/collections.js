// Editors for the settings that hold several values: names with a value each, and lists.

import { button, field, iconButton, settledInput, textInput } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { openDialog } from "../kit/overlays.js";
import { t } from "../kit/words.js";
import { row } from "./rows.js";
import { asMap } from "./session.js";

/** @import { Value } from "../api.js" */
/** @import { Keys } from "./session.js" */

/**
 * @param {string} title
 * @param {(name: string) => unknown} onNamed
 */
export function askForName(title, onNamed) {
  const input = textInput("", () => {}, { required: true, pattern: ".*\\S.*" });
  // Keys in layouts are lower case and have no spaces.
  const run = () => onNamed(input.value.trim().toLowerCase().replace(/\s+/g, "_"));
  openDialog(title, field(t("setting.name"), input), { action: { label: t("add"), run } });
}

/**
 * Returns a row for each name of a map, and a button that adds one.
 * @param {object} options
 * @param {string[]} options.path
 * @param {Value | undefined} options.value
 * @param {Keys} options.keys
 * @param {string} options.addLabel
 * @param {Value} options.fresh the value of a new name
 * @param {(name: string, value: Value, set: (value: Value) => unknown) => import("../kit/dom.js").Child} [options.control]
 */
export function mapEditor({ path, value, keys, addLabel, fresh, control = anyValue }) {
  const rows = Object.entries(asMap(value)).map(([name, held]) => {
    const remove = () => keys.remove([...path, name]);
    /** @param {Value} changed */
    const set = (changed) => (changed === "" ? remove() : keys.set([...path, name], changed));
    return row(name, control(name, held, set), iconButton("trash", t("remove", { name }), remove));
  });
  const add = () =>
    askForName(addLabel, (name) => name in asMap(value) || keys.set([...path, name], fresh));
  return [...rows, h("div", "row", button(addLabel, add, { icon: "plus", look: "small" }))];
}

/**
 * Returns inputs for a value of any shape, one for each word or number in it.
 * @param {string} label
 * @param {Value} value
 * @param {(value: Value) => unknown} set
 * @returns {HTMLElement}
 */
export function anyValue(label, value, set) {
  if (typeof value !== "object") {
    return settledInput(String(value), set, { "aria-label": label, "data-key": label });
  }
  const parts = Object.entries(value).map(([key, held]) => {
    /** @param {Value} changed */
    const replace = (changed) => {
      const entries = Object.entries({ ...value, [key]: changed }).filter(
        ([, each]) => each !== "",
      );
      return set(
        Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries),
      );
    };
    const name = Array.isArray(value) ? `${Number(key) + 1}` : key;
    return h("div", "nested", h("small", {}, name), anyValue(`${label} ${name}`, held, replace));
  });
  return h("div", "stack tight", parts);
}
