// Buttons and form controls, each with its label.

import { h, newId, redrawing } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @typedef {{value: string, label: string, hint?: string, art?: Node}} Choice */

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{icon?: IconName, look?: string} & Attributes} [options]
 */
export function button(label, onclick, { icon: name, look = "", ...rest } = {}) {
  const attributes = { type: "button", class: `button ${look}`, "data-key": label, onclick };
  return h("button", { ...attributes, ...rest }, name && icon(name), h("span", {}, label));
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [rest]
 */
export function iconButton(name, label, onclick, rest = {}) {
  const named = { "aria-label": label, title: label, "data-key": label };
  const attributes = { type: "button", class: "icon-button", ...named, onclick, ...rest };
  return h("button", attributes, icon(name));
}

/**
 * Returns a control under its label.
 * @param {string} label
 * @param {HTMLElement} control an input, or an element that holds one
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  const inputs = "input, textarea, select";
  const input = control.matches(inputs) ? control : (control.querySelector(inputs) ?? control);
  input.id ||= newId();
  if (!input.hasAttribute("data-key")) input.setAttribute("data-key", label);
  const hintId = `${input.id}-hint`;
  if (hint) input.setAttribute("aria-describedby", hintId);
  const note = hint && h("p", { class: "hint", id: hintId }, hint);
  return h("div", "field", h("label", { for: input.id }, label), control, note || null);
}

/**
 * Returns several controls under one heading.
 * @param {string} label
 * @param {Child[]} children
 */
export function fieldGroup(label, ...children) {
  return h("fieldset", "field", h("legend", {}, label), ...children);
}

/**
 * @param {string} value
 * @param {(value: string) => unknown} onInput
 * @param {Attributes} [rest]
 */
export function textInput(value, onInput, rest = {}) {
  const input = h("input", { type: "text", dir: "auto", autocomplete: "off", value, ...rest });
  input.addEventListener("input", () => onInput(input.value));
  return input;
}

/**
 * Returns an input that reports its value when the user leaves it or presses Enter.
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 * @param {Attributes} [rest]
 */
export function settledInput(value, onChange, rest = {}) {
  const input = textInput(value, () => {}, rest);
  input.dataset.sent = value;
  const settle = () => {
    if (redrawing.now || input.value === input.dataset.sent || !input.reportValidity()) return;
    input.dataset.sent = input.value;
    onChange(input.value.trim());
  };
  input.addEventListener("change", settle);
  input.addEventListener("blur", settle);
  input.addEventListener("keydown", (event) => event.key === "Enter" && settle());
  return input;
}

/**
 * @param {string} value
 * @param {(value: string) => unknown} onInput
 * @param {Attributes} [rest]
 */
export function textArea(value, onInput, rest = {}) {
  const area = h("textarea", { dir: "auto", rows: 2, value, ...rest });
  area.addEventListener("input", () => onInput(area.value));
  return area;
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => unknown} onInput
 */
export function searchBox(label, value, onInput) {
  const named = { type: "search", placeholder: label, "aria-label": label, dir: null };
  return h("div", "search", icon("search"), textInput(value, onInput, named));
}

/**
 * @param {Choice[]} choices
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 * @param {Attributes} [rest]
 */
export function select(choices, value, onChange, rest = {}) {
  const options = choices.map((choice) => h("option", { value: choice.value }, choice.label));
  const list = h("select", { value, ...rest }, options);
  list.addEventListener("change", () => onChange(list.value));
  return h("div", "select", list, icon("down"));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @param {Attributes} [rest]
 */
export function toggle(label, checked, onChange, rest = {}) {
  const named = { type: "checkbox", role: "switch", "data-key": label };
  const input = h("input", { ...named, checked, ...rest });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", "toggle", h("span", {}, label), input);
}

/**
 * Returns radio buttons drawn as joined segments (`segments`), icons (`segments icons`) or
 * pictures (`pictures`).
 * @param {string} label
 * @param {Choice[]} choices
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 */
export function radios(label, choices, value, onChange, look = "segments") {
  const name = newId();
  const items = choices.map((choice) => {
    const input = h("input", {
      type: "radio",
      name,
      checked: choice.value === value,
      "data-key": `${label}/${choice.value}`,
      onchange: () => onChange(choice.value),
    });
    const hint = choice.hint ? h("small", {}, choice.hint) : null;
    const title = look.includes("icons") ? choice.label : null;
    return h("label", { title }, input, choice.art, h("span", {}, choice.label), hint);
  });
  return h("div", { class: `radios ${look}`, role: "radiogroup", "aria-label": label }, items);
}

/**
 * Returns a whole number between a minus and a plus button.
 * @param {number} value
 * @param {number} min
 * @param {number} max
 * @param {(value: number) => unknown} onChange
 * @param {Attributes} [rest]
 */
export function stepper(value, min, max, onChange, rest = {}) {
  const input = h("input", { type: "number", min, max, value, required: true, ...rest });
  /** @param {number} by */
  const step = (by) => {
    const next = Math.min(max, Math.max(min, Math.round(Number(input.value) + by)));
    input.value = String(next);
    onChange(next);
  };
  input.addEventListener("change", () => step(0));
  const aside = { tabindex: -1, disabled: rest.disabled, "data-key": null };
  const fewer = iconButton("minus", t("fewer"), () => step(-1), aside);
  const more = iconButton("plus", t("more"), () => step(1), aside);
  return h("div", "stepper", fewer, input, more);
}

/**
 * @param {string} label
 * @param {number | null} share from 0 to 1, or null if it is not known
 */
export function progressBar(label, share) {
  return h("progress", { max: 1, value: share, "aria-label": label });
}

/**
 * Returns a part of a form that opens on a click.
 * @param {string} label
 * @param {Child[]} children
 */
export function disclosure(label, ...children) {
  const summary = h("summary", { "data-key": label }, h("span", {}, label), icon("down"));
  const details = h(
    "details",
    { open: opened.has(label) },
    summary,
    h("div", "stack", ...children),
  );
  // The toggle event comes late enough for the panel to be drawn again before it.
  summary.addEventListener("click", () => opened[details.open ? "delete" : "add"](label));
  return details;
}

/** The labels of the open disclosures, which stay open when their panel is drawn again. */
const opened = new Set();

/**
 * Returns what stands in place of content that is not there yet.
 * @param {IconName} name
 * @param {string} title
 * @param {string} text
 * @param {Child[]} actions
 */
export function emptyState(name, title, text, ...actions) {
  const art = h("div", "empty-art", h("i"), h("i"), h("i", {}, icon(name)));
  return h("div", "empty", art, h("h2", {}, title), h("p", {}, text), h("div", "row", ...actions));
}
