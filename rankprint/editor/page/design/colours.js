// Choosing a colour: one that the game has a name for, or any other.

import { button, field, fieldGroup, textInput } from "../kit/controls.js";
import { h, styled } from "../kit/dom.js";
import { openDialog } from "../kit/overlays.js";
import { t } from "../kit/words.js";

/** @param {string} colour */
function swatch(colour) {
  const valid = CSS.supports("color", colour);
  return styled(h("i", valid ? "swatch" : "swatch unset"), valid ? { background: colour } : {});
}

/**
 * @param {string} label
 * @param {string} value
 * @param {Record<string, string>} named
 * @param {(colour: string) => unknown} onChosen
 */
function openColours(label, value, named, onChosen) {
  /** @param {string} colour */
  const choose = (colour) => {
    dialog.close();
    onChosen(colour);
  };
  const swatches = Object.entries(named).map(([name, colour]) =>
    h(
      "button",
      { type: "button", "aria-pressed": name === value, onclick: () => choose(name) },
      swatch(colour),
      h("bdi", {}, name),
    ),
  );
  const now = named[value] ?? value;
  const code = textInput(value, () => {}, { dir: "ltr", required: true, placeholder: "#1f6fc5" });
  const typed = () => code.value.trim().replace(/^[0-9a-f]{6}$/i, "#$&");
  const oninput = () => {
    code.value = picker.value;
  };
  const start = /^#[0-9a-f]{6}$/i.test(now) ? now : "#5b3a9e";
  const picker = h("input", {
    type: "color",
    value: start,
    "aria-label": t("setting.colour"),
    oninput,
  });
  const none = button(t("none"), () => choose(""), { look: "small" });
  const dialog = openDialog(
    label,
    [
      field(t("anyColour"), h("div", "row tight", code, picker, none)),
      fieldGroup(t("setting.colours"), h("div", "swatches", swatches)),
    ],
    { action: { label: t("apply"), run: () => onChosen(typed()) } },
  );
}

/**
 * Returns a button that shows a colour, and opens the choice of another. "" stands for none.
 * @param {string} label
 * @param {string} value
 * @param {Record<string, string>} named
 * @param {(colour: string) => unknown} onChosen
 */
export function colourButton(label, value, named, onChosen) {
  const shown = value || t("none");
  const onclick = () => openColours(label, value, named, onChosen);
  const attributes = {
    type: "button",
    class: "colour",
    "aria-label": `${label}: ${shown}`,
    "data-key": label,
  };
  return h(
    "button",
    { ...attributes, onclick },
    swatch(named[value] ?? value),
    h("bdi", {}, shown),
  );
}
