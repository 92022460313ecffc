// The keys of the layout itself: its size and cut, its fields, colours, icons and keywords.

import { openEmoji, thumbnail } from "../cards/pictures.js";
import { disclosure, settledInput } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { asLabel, t } from "../kit/words.js";
import { hello } from "../store/state.js";
import { mapEditor } from "./collections.js";
import { colourButton } from "./colours.js";
import { choiceOf, chooser, layoutFields, row, settingLabel, settingRow } from "./rows.js";
import { asMap } from "./session.js";

/** @import { Design } from "../api.js" */
/** @import { DesignSession, Keys } from "./session.js" */

const FIELD_TYPES = ["text", "rich", "value", "picture"];
/** Every card has these, and a layout may only make them rich. */
const WORDED = ["text", "note"];
const FOREMOST = ["name", "size", "cut", "font"];
const APART = ["format", "front", "back", "fields", "colours", "icons", "keywords"];

/** @param {DesignSession} session */
export function layoutPanel(session) {
  const { design } = session;
  if (!design) return null;
  const keys = session.keys();
  const { layout } = session.settings;
  /** @param {string} name */
  function settingRows(name) {
    const setting = layout.find((each) => each.name === name);
    if (!setting || !design) return [];
    if (name === "size") return sizeRows(design, keys);
    if (setting.type === "map") {
      const map = mapEditor({
        path: [name],
        value: design.values[name],
        keys,
        addLabel: t("add"),
        fresh: "M0 0H100V100Z",
      });
      return [h("h3", {}, settingLabel(name)), ...map];
    }
    const cuts = ["rectangle", "ellipse", "hexagon", ...Object.keys(design.shapes)];
    const asCut = /** @type {const} */ ({ type: "choice", choices: cuts });
    return [settingRow(session, name === "cut" ? { ...setting, ...asCut } : setting, design, keys)];
  }
  const others = layout
    .map((each) => each.name)
    .filter((name) => ![...FOREMOST, ...APART].includes(name));
  // Those of the whole game are on its own panel.
  const ownColours = Object.entries(asMap(design.values.colours)).filter(
    ([name]) => session.style?.colours[name] !== design.colours[name],
  );
  const colours = mapEditor({
    path: ["colours"],
    value: Object.fromEntries(ownColours),
    keys,
    addLabel: t("addColour"),
    fresh: "#1f6fc5",
    control: (name, value, set) => colourButton(name, `${value}`, design.colours, set),
  });
  const declared = Object.entries(asMap(design.values.fields));
  const worded = layoutFields(session)
    .filter(({ value }) => WORDED.includes(value))
    .map(({ value, label, type }) => {
      /** @param {string} chosen */
      const set = (chosen) =>
        chosen === "rich" ? keys.set(["fields", value], chosen) : keys.remove(["fields", value]);
      return row(label, chooser(["text", "rich"].map(choiceOf), type, set, value));
    });
  const fields = mapEditor({
    path: ["fields"],
    value: Object.fromEntries(declared.filter(([name]) => !WORDED.includes(name))),
    keys,
    addLabel: t("addField"),
    fresh: "text",
    control: (name, type, set) => chooser(FIELD_TYPES.map(choiceOf), `${type}`, set, name),
  });
  const icons = mapEditor({
    path: ["icons"],
    value: design.values.icons,
    keys,
    addLabel: t("addIcon"),
    fresh: "⭐",
    control: iconChooser,
  });
  return [
    h("div", "stack tight", FOREMOST.flatMap(settingRows)),
    h("div", "stack tight", h("h2", {}, settingLabel("colours")), colours),
    h(
      "div",
      "stack tight",
      h("h2", {}, settingLabel("fields")),
      h("p", "hint", t("fieldsText")),
      worded,
      fields,
    ),
    h(
      "div",
      {},
      disclosure(
        t("iconsAndKeywords"),
        h("p", "hint", t("iconsText")),
        icons,
        settingRows("keywords"),
      ),
      disclosure(t("moreSettings"), others.flatMap(settingRows)),
    ),
  ];
}

/**
 * @param {string} name
 * @param {import("../api.js").Value} picture
 * @param {(picture: string) => unknown} set
 */
function iconChooser(name, picture, set) {
  const attributes = {
    type: "button",
    class: "colour",
    "data-key": name,
    onclick: () => openEmoji(set),
  };
  return h("button", attributes, thumbnail(`${picture}`), `{${name}}`);
}

/**
 * @param {Design} design
 * @param {Keys} keys
 */
function sizeRows({ values, face }, keys) {
  const size = `${values.size ?? "poker"}`;
  const own = [face.width, face.height].map((mm) => Math.round(mm * 100) / 100);
  const named = hello().card_sizes.includes(size);
  const choices = [
    ...hello().card_sizes.map((value) => ({ value, label: asLabel(value) })),
    { value: "", label: t("ownSize") },
  ];
  /** @param {(string | number)[]} sides */
  const setSides = (sides) => keys.set(["size"], `${sides.join("x")}mm`);
  const label = t("cardSize");
  const inputs = ["width", "height"].map((name, at) => {
    const attributes = {
      type: "number",
      min: 5,
      step: "any",
      required: true,
      "aria-label": settingLabel(name),
      "data-key": name,
    };
    const input = settledInput(
      `${own[at]}`,
      (mm) => setSides(own.map((old, i) => (i === at ? mm : old))),
      attributes,
    );
    return row(
      settingLabel(name),
      h("div", { class: "with-unit", dir: "ltr" }, input, h("span", {}, "mm")),
    );
  });
  const list = chooser(
    choices,
    named ? size : "",
    (chosen) => (chosen ? keys.set(["size"], chosen) : setSides(own)),
    label,
  );
  return [row(label, list), ...(named ? [] : inputs)];
}
