// A text field of a card. One that takes rich text offers its layout's icons.

import { field } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/words.js";
import { kindNamed } from "../store/state.js";
import { fieldLabel } from "./kinds.js";
import { thumbnail } from "./pictures.js";
import { following } from "./sections.js";

/**
 * @param {string} kind
 * @param {import("../api.js").Field} about
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {HTMLElement} [holder] the element around the input
 */
export function textField(kind, { name, type }, input, holder = input) {
  const label = fieldLabel(name, kindNamed(kind));
  if (type !== "rich") return field(label, holder);
  const bar = h("div", { class: "icon-bar", role: "group", "aria-label": t("setting.icons") });
  let drawn = "";
  following(bar, () => {
    const icons = Object.entries(kindNamed(kind)?.icons ?? {});
    if (drawn === JSON.stringify(icons)) return;
    drawn = JSON.stringify(icons);
    bar.hidden = !icons.length;
    bar.replaceChildren(...icons.map(([icon, picture]) => iconInserter(input, icon, picture)));
  });
  return field(label, h("div", "stack tight", holder, bar), t("richHint"));
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {string} name
 * @param {string} picture
 */
function iconInserter(input, name, picture) {
  const onclick = () => {
    input.focus();
    input.setRangeText(`{${name}}`, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const label = t("insertIcon", { name: `{${name}}` });
  // The press leaves the focus in the text, so that a phone's keyboard stays open.
  const onmousedown = (/** @type {Event} */ press) => press.preventDefault();
  const named = { type: "button", "aria-label": label, title: label };
  return h("button", { ...named, onclick, onmousedown }, thumbnail(picture));
}
