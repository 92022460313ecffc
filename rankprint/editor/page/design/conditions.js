// When a box is drawn, how it differs on some cards, and how a group repeats.

import { iconButton, settledInput, stepper } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/words.js";
import { anyValue } from "./collections.js";
import {
  choiceOf,
  chooser,
  layoutFields,
  listOf,
  row,
  settingControl,
  settingLabel,
} from "./rows.js";
import { asMap } from "./session.js";

/** @import { DesignBox, Value } from "../api.js" */
/** @import { DesignSession, Keys } from "./session.js" */

/** @type {Record<string, string>} */
const FRESH = { colour: "ink", font: "Nunito" };
const OF_PRINTING = ["low_ink", "bleed", "small"];
const COMPARISONS = ["is", "at_least", "at_most", "more_than", "less_than"];

/** @param {DesignSession} session */
function conditionFields(session) {
  return [
    ...layoutFields(session),
    { value: "tags", label: t("field.tags") },
    { value: "photo", label: t("photo") },
    { value: "bilingual", label: t("secondLanguage") },
    ...OF_PRINTING.map(choiceOf),
  ];
}

/**
 * @param {DesignSession} session
 * @param {"when" | "unless"} name
 * @param {Value | undefined} value
 * @param {Keys} keys
 */
export function conditionRows(session, name, value, keys) {
  const all = value === undefined ? [] : [value].flat();
  const fields = [{ value: "", label: "–" }, ...conditionFields(session)];
  // The empty one at the end begins another.
  return [...all, ""].flatMap((condition, at) => {
    const label = at ? t(`another.${name}`) : settingLabel(name);
    const key = at > 1 ? `${label} ${at}` : label;
    const { field = typeof condition === "string" ? condition : "", ...tests } = asMap(condition);
    /** @type {(field: Value, tests: Record<string, Value>) => unknown} */
    const set = (field, tests) => {
      const changed = field && Object.keys(tests).length ? { field, ...tests } : field;
      const kept = [...all.slice(0, at), changed, ...all.slice(at + 1)].filter(Boolean);
      return kept.length ? keys.set([name], kept.length > 1 ? kept : kept[0]) : keys.remove([name]);
    };
    const first = row(
      label,
      chooser(fields, `${field}`, (chosen) => set(chosen, tests), key),
    );
    return [first, ...(field ? testRows(key, tests, (changed) => set(field, changed)) : [])];
  });
}

/**
 * Returns what a field is compared with. A number may have a second limit, to make a range.
 * @param {string} label
 * @param {Record<string, Value>} tests
 * @param {(tests: Record<string, Value>) => unknown} set
 */
function testRows(label, tests, set) {
  const entries = Object.entries(tests);
  const hasRoom = !entries.length || (entries.length === 1 && !("is" in tests));
  /** @type {[string, Value][]} */
  const shown = hasRoom ? [...entries, ["", ""]] : entries;
  return shown.flatMap(([test, wanted], at) => {
    /** @type {(test: string, wanted: Value) => unknown} */
    const replace = (test, wanted) => {
      const changed = shown.map((old, n) => (n === at ? [test, wanted] : old));
      return set(Object.fromEntries(changed.filter(([each]) => each)));
    };
    const free = COMPARISONS.filter(
      (each) => each === test || !(each in tests || (at && each === "is")),
    );
    const none = { value: "", label: entries.length > 1 || at ? "–" : t("isSet") };
    /** @param {string} chosen */
    const compare = (chosen) =>
      replace(chosen, Number.isFinite(Number(wanted || "x")) ? wanted : 1);
    /** @param {string} text */
    const want = (text) => {
      // In a number, a comma is the decimal mark.
      if (test !== "is") return replace(text && test, text.replace(",", "."));
      return replace(text && test, listOf(text).length > 1 ? listOf(text) : text);
    };
    const [how, what] = [t("comparison"), t("value")].map(
      (part) => `${label}: ${part}${at ? ` ${at + 1}` : ""}`,
    );
    const named = { "aria-label": what, "data-key": what };
    return [
      row("", chooser([none, ...free.map(choiceOf)], test, compare, how)),
      !!test && row("", settledInput([wanted].flat().join(", "), want, named)),
      test === "is" && h("p", "hint", t("listHint")),
    ];
  });
}

/**
 * Returns the settings that apply only with or without a field, and a way to add one.
 * @param {DesignSession} session
 * @param {"with" | "without"} name
 * @param {DesignBox} box
 * @param {Keys} keys
 */
export function variantRows(session, name, box, keys) {
  const settings = session.settings.box.filter(
    ({ boxes, type }) => boxes.includes(box.kind) && !["text", "map", "list"].includes(type),
  );
  const fields = conditionFields(session);
  const dash = { value: "", label: t("addSetting") };
  const choices = [
    dash,
    ...settings.map((each) => ({ value: each.name, label: settingLabel(each.name) })),
  ];

  /**
   * @param {string} field
   * @param {Value} values
   */
  function variant(field, values) {
    const title = t(`variant.${name}`, {
      name: fields.find((each) => each.value === field)?.label ?? field,
    });
    const rows = Object.entries(asMap(values)).map(([key, value]) => {
      const path = [name, field, key];
      const setting = settings.find((each) => each.name === key);
      /** @param {Value} changed */
      const set = (changed) => (changed === "" ? keys.remove(path) : keys.set(path, changed));
      const control = setting
        ? settingControl(session, setting, value, set, path.join())
        : anyValue(key, value, set);
      const label = settingLabel(key);
      return row(
        label,
        control,
        iconButton("trash", t("remove", { name: label }), () => set("")),
      );
    });
    /** @param {string} key */
    const add = (key) => {
      const setting = settings.find((each) => each.name === key);
      const usual = setting?.default ?? FRESH[setting?.type ?? ""] ?? 1;
      keys.set([name, field, key], box.values[key] ?? usual);
    };
    return h(
      "div",
      "variant",
      h("strong", {}, title),
      rows,
      chooser(choices, "", add, `${title}: ${dash.label}`),
    );
  }

  const present = asMap(box.values[name]);
  const added = h("div", "stack optional");
  const label = settingLabel(name);
  const others = [{ value: "", label: "–" }, ...fields.filter((each) => !(each.value in present))];
  const begin = chooser(
    others,
    "",
    (field) => added.replaceChildren(...(field ? [variant(field, {})] : [])),
    label,
  );
  return [
    row(label, begin),
    added,
    ...Object.entries(present).map(([field, values]) => variant(field, values)),
  ];
}

/**
 * @param {DesignSession} session
 * @param {Value | undefined} value
 * @param {Keys} keys
 */
export function repeatRows(session, value, keys) {
  const label = settingLabel("each");
  const { field } = asMap(value);
  const mode =
    value === undefined ? "" : field ? `=${field}` : Array.isArray(value) ? "list" : "times";
  const fields = layoutFields(session).filter(({ type }) => type === "value");
  const choices = [
    { value: "", label: t("none") },
    { value: "times", label: t("repeatTimes") },
    { value: "list", label: t("repeatList") },
    ...fields.map((each) => ({
      value: `=${each.value}`,
      label: t("fromField", { name: each.label }),
    })),
  ];
  /** @param {Value} each */
  const set = (each) => (each === "" ? keys.remove(["each"]) : keys.set(["each"], each));
  /** @param {string} chosen */
  const choose = (chosen) =>
    set({ "": "", times: 3, list: [1, 2, 3] }[chosen] ?? { field: chosen.slice(1) });
  const named = { "aria-label": `${label}: ${t("value")}`, "data-key": "each" };
  const items = Array.isArray(value) ? value : [];
  const plain = items.every((item) => typeof item !== "object");
  return [
    row(label, chooser(choices, mode, choose, label)),
    mode === "times" && row("", stepper(Number(value) || 1, 1, 999, set, named)),
    mode === "list" &&
      plain &&
      row(
        "",
        settledInput(items.join(", "), (text) => set(text && listOf(text)), named),
      ),
    mode === "list" && !plain && anyValue(label, items, set),
  ];
}
