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
  const label = settingLabel(name);
  if (Array.isArray(value))
    return [
      row(
        label,
        anyValue(label, value, (all) => keys.set([name], all)),
      ),
    ];
  const { field = typeof value === "string" ? value : "", ...tests } = asMap(value);
  const [test = "", wanted = ""] = Object.entries(tests)[0] ?? [];
  /** @type {(field: Value, test: string, wanted: Value) => unknown} */
  const set = (field, test, wanted) =>
    field ? keys.set([name], test ? { field, [test]: wanted } : field) : keys.remove([name]);
  const fields = [{ value: "", label: "–" }, ...conditionFields(session)];
  const first = row(
    label,
    chooser(fields, `${field}`, (chosen) => set(chosen, test, wanted), label),
  );
  if (!field) return [first];
  const comparisons = [{ value: "", label: t("isSet") }, ...COMPARISONS.map(choiceOf)];
  /** @param {string} chosen */
  const compare = (chosen) =>
    set(field, chosen, Number.isFinite(Number(wanted || "x")) ? wanted : 1);
  /** @param {string} text */
  const want = (text) => set(field, text && test, listOf(text).length > 1 ? listOf(text) : text);
  const named = { "aria-label": `${label}: ${t("value")}`, "data-key": `${name} value` };
  return [
    first,
    row("", chooser(comparisons, test, compare, `${label}: ${t("comparison")}`)),
    !!test && row("", settledInput([wanted].flat().join(", "), want, named)),
  ];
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
