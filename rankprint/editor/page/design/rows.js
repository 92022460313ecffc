// Turns a row of the engine's table of settings into a control, whatever the setting is called.

import { fieldLabel } from "../cards/kinds.js";
import { iconButton, radios, select, settledInput } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon, isIcon } from "../kit/icons.js";
import { openMenu } from "../kit/overlays.js";
import { asLabel, t, wordsFor, wordsLanguage } from "../kit/words.js";
import { kindNamed } from "../store/state.js";
import { colourButton } from "./colours.js";
import { asMap } from "./session.js";

/** @import { Setting, Value } from "../api.js" */
/** @import { DesignSession, Keys } from "./session.js" */

/** @param {string} name */
export function settingLabel(name) {
  return wordsFor(`setting.${name}`) ?? asLabel(name);
}

/** @param {string} value */
export function choiceOf(value) {
  return { value, label: wordsFor(`choice.${value}`) ?? asLabel(value) };
}

/**
 * Returns the fields of the open kind, by the names that its layout knows them by.
 * @param {DesignSession} session
 */
export function layoutFields(session) {
  const kind = kindNamed(session.target.kind);
  return (kind?.fields ?? []).map(({ name, type }) => {
    const value = name === "text" ? (kind?.text_field ?? name) : name;
    return { value, label: fieldLabel(name, kind), type };
  });
}

/**
 * Returns a list of choices that has the current value, even if the table does not know it.
 * @param {import("../kit/controls.js").Choice[]} choices
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 * @param {string} label
 */
export function chooser(choices, value, onChange, label) {
  const known = choices.some((choice) => choice.value === value);
  const all = known ? choices : [{ value, label: value || t("automatic") }, ...choices];
  return select(all, value, onChange, { "aria-label": label, "data-key": label });
}

/** @param {string} text */
export const listOf = (text) =>
  text
    .split(/[,،、]/)
    .map((item) => item.trim())
    .filter(Boolean);

/**
 * @param {DesignSession} session
 * @param {Setting} setting
 * @param {Value | undefined} value
 * @param {(value: Value) => unknown} set "" takes the setting away
 */
export function settingControl(session, setting, value, set, key = setting.name) {
  const label = settingLabel(setting.name);
  const written = value === undefined ? "" : [value].flat().join(", ");
  const now = written || (setting.default ?? "");
  const named = { "aria-label": label, "data-key": key };
  const bound = asMap(value).field;
  if (bound)
    return h("span", "pill own", icon("tag"), t("fromField", { name: fieldLabel(`${bound}`) }));
  switch (setting.type) {
    case "colour":
      return colourButton(label, now, session.design?.colours ?? {}, set);
    case "font":
      return chooser(
        (session.design?.fonts ?? []).map((font) => ({ value: font, label: font })),
        written,
        set,
        label,
      );
    case "flag": {
      const onchange = () => set(box.checked);
      const checked = ["true", "yes", "on"].includes(now.toLowerCase());
      const box = h("input", { type: "checkbox", role: "switch", checked, onchange, ...named });
      return box;
    }
    case "choice": {
      const choices = setting.choices.map(choiceOf);
      const pictured = choices.flatMap((each) =>
        isIcon(each.value) ? { ...each, art: icon(each.value) } : [],
      );
      const allPictured = pictured.length === choices.length;
      return allPictured
        ? radios(label, pictured, now, set, "segments icons")
        : chooser(choices, now, set, label);
    }
    case "list":
      return settledInput(written, (text) => set(text && listOf(text)), named);
    case "length":
    case "number":
      return numberInput(setting, written, set, named);
    default:
      return settledInput(written, set, { ...named, placeholder: setting.default });
  }
}

/**
 * @param {Setting} setting
 * @param {string} written
 * @param {(value: Value) => unknown} set
 * @param {import("../kit/dom.js").Attributes} named
 */
function numberInput({ units, bounds, whole, default: usual }, written, set, named) {
  const [min, max] = bounds ?? [-1e4, 1e4];
  /** @param {string} text */
  const settle = (text) => {
    const digits = text.replace(",", ".");
    return set(digits && Number.isFinite(Number(digits)) ? Number(digits) : digits);
  };
  const input = settledInput(written, settle, { ...named, placeholder: usual ?? "–", dir: "ltr" });
  input.addEventListener("keydown", (event) => {
    const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!sign) return;
    event.preventDefault();
    const step = whole ? (min >= 100 ? 50 : 1) : max <= 5 ? 0.05 : 0.5;
    const next = (Number.parseFloat(input.value || (usual ?? "")) || 0) + sign * step;
    const unit = input.value.endsWith("%") ? "%" : "";
    input.value = `${Math.round(Math.min(max, Math.max(min, next)) * 100) / 100}${unit}`;
    input.dispatchEvent(new Event("change"));
  });
  const unit = /[a-z%]$/.test(written) ? "" : (units[0] ?? "").replace("deg", "°");
  return h("div", { class: "with-unit", dir: "ltr" }, input, h("span", {}, unit));
}

/**
 * @param {string} label
 * @param {import("../kit/dom.js").Child} control
 * @param {import("../kit/dom.js").Child} [more]
 */
export function row(label, control, more, help = "") {
  return h(
    "div",
    "setting",
    h("span", { title: help || null }, h("bdi", {}, label)),
    control,
    more ?? h("span"),
  );
}

/**
 * Returns a setting's row, with a menu to bind it to a field or to take back the game's change.
 * @param {DesignSession} session
 * @param {Setting} setting
 * @param {{values: Record<string, Value>, own: string[]}} holder
 * @param {Keys} keys
 */
export function settingRow(session, setting, { values, own }, keys) {
  const { name } = setting;
  const label = settingLabel(name);
  /** @param {Value} value */
  const set = (value) => (value === "" ? keys.remove([name]) : keys.set([name], value));
  const fields = setting.boxes.length
    ? layoutFields(session).filter(({ type }) => type === "value")
    : [];
  const actions = [
    ...(own.includes(name) ? [{ label: t("reset"), run: () => keys.set([name], null) }] : []),
    ...(asMap(values[name]).field ? [{ label: t("unbind"), run: () => set("") }] : []),
    ...fields.map((each) => ({
      label: t("fromField", { name: each.label }),
      run: () => set({ field: each.value }),
    })),
  ];
  const more = actions.length
    ? iconButton("more", t("moreFor", { name: label }), (press) => openMenu(press, actions))
    : undefined;
  const control = settingControl(session, setting, values[name], set);
  const element = row(label, control, more, wordsLanguage() === "en" ? setting.help : "");
  element.classList.toggle("changed", own.includes(name));
  return element;
}
