// The settings of the selected box. Any that this file does not name still get a row.

import { addPictures, pictureField } from "../cards/pictures.js";
import {
  button,
  disclosure,
  emptyState,
  field,
  fieldGroup,
  iconButton,
  settledInput,
  toggle,
} from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { asLabel, t } from "../kit/words.js";
import { problemNotes } from "../problems/explaining.js";
import { newStep, refresh } from "../store/changes.js";
import { report } from "../store/engine.js";
import { addButtons, openShapes, shapeArt } from "./adding.js";
import { anyValue } from "./collections.js";
import { conditionRows, repeatRows, variantRows } from "./conditions.js";
import { BOX_ICONS } from "./layers.js";
import { chooser, layoutFields, row, settingLabel, settingRow } from "./rows.js";
import { asMap } from "./session.js";

/** @import { DesignBox, Value } from "../api.js" */
/** @import { DesignSession, Keys } from "./session.js" */

/** @type {Record<string, string>} */
const FRESH = { picture: "⭐", shape: "rectangle" };
const PLACING = ["start", "end", "top", "bottom", "width", "height", "inset", "turn"];
const FOREMOST =
  "font size weight italic colour align valign fill stroke stroke_width radius fit columns gap opacity".split(
    " ",
  );
/** These have controls of their own, here or in the list of boxes. */
const APART = "text picture shape qr sample boxes behind above when unless with without each".split(
  " ",
);

/** @param {DesignSession} session */
export function boxPanel(session) {
  const box = session.selected;
  if (!box) return emptyState("design", t("noBoxChosen"), t("noBoxChosenText"));
  const keys = session.keys(box);
  const settings = session.settings.box.filter(
    (each) => each.boxes.includes(box.kind) && !APART.includes(each.name),
  );
  /** @param {string[]} names */
  const rows = (names) =>
    names
      .flatMap((name) => settings.filter((each) => each.name === name))
      .map((each) => settingRow(session, each, box, keys));
  const foremost = FOREMOST.filter((name) => name !== "colour" || box.kind !== "shape");
  const others = settings
    .map((each) => each.name)
    .filter((name) => ![...PLACING, ...foremost].includes(name));
  const name = box.path.at(-1) ?? "";
  const remove = () => session.change("remove_box", { path: box.path });
  const head = [
    icon(BOX_ICONS[box.kind]),
    h("h2", {}, h("bdi", {}, name)),
    iconButton("trash", t("remove", { name }), remove),
  ];
  return [
    h("div", "box-head", head),
    problemNotes(box.problems),
    !box.rect && h("p", "callout", t("notOnThisCard")),
    h("div", "stack tight", content(session, box, keys), rows(foremost)),
    h(
      "div",
      {},
      disclosure(t("placeAndSize"), rows(PLACING)),
      disclosure(
        t("conditions"),
        conditionRows(session, "when", box.values.when, keys),
        conditionRows(session, "unless", box.values.unless, keys),
        variantRows(session, "with", box, keys),
        variantRows(session, "without", box, keys),
      ),
      others.length > 0 && disclosure(t("moreSettings"), rows(others)),
    ),
  ];
}

/**
 * Returns the controls for what a box shows: something of its own, or a field of each card.
 * @param {DesignSession} session
 * @param {DesignBox} box
 * @param {Keys} keys
 */
function content(session, box, keys) {
  const { kind } = box;
  if (kind === "boxes") {
    const adders = addButtons(session, box.path);
    return [
      ...repeatRows(session, box.values.each, keys),
      adders && h("div", "into-group", fieldGroup(t("addToGroup"), adders)),
    ];
  }
  const value = box.values[kind];
  /** @param {Value} changed */
  const set = (changed) => changed !== "" && keys.set([kind], changed);
  if (Array.isArray(value))
    return h("div", "content stack tight", passageRows(session, value, set));
  const bound = `${asMap(value).field ?? ""}`;
  const fields = layoutFields(session).filter(({ type }) =>
    kind === "shape" ? type === "value" : (type === "picture") === (kind === "picture"),
  );
  const own = t(kind === "picture" ? "samePicture" : kind === "shape" ? "sameShape" : "sameWords");
  const sources = [
    { value: "", label: kind === "picture" && `${value}`.includes("{") ? t("fileName") : own },
    ...fields.map((each) => ({ ...each, label: t("fromField", { name: each.label }) })),
  ];
  const fresh = FRESH[kind] ?? t("yourWords");
  const source = chooser(sources, bound, (name) => set(name ? { field: name } : fresh), t("shows"));
  return [
    h(
      "div",
      "content stack",
      field(t("shows"), source),
      !bound && ownContent(session, kind, value, set),
      !!bound && kind === "text" && nextPassage(session, [value], set),
    ),
  ];
}

/**
 * @param {DesignSession} session
 * @param {string} kind
 * @param {Value} value
 * @param {(value: Value) => unknown} set
 */
function ownContent(session, kind, value, set) {
  const written = `${asMap(value).text ?? value}`;
  if (kind === "picture") {
    const add = () => addPictures(newStep(), true).then(refresh).catch(report);
    // Menus show a field's name with a capital, and a layout takes it in small letters.
    const setName = (/** @type {string} */ name) =>
      set(name.replace(/\{\w+\}/g, (part) => part.toLowerCase()));
    const files = button(t("addPictureFiles"), add, { icon: "upload", look: "small" });
    return [
      pictureField(t("content.picture"), () => written, set),
      field(t("fileName"), settledInput(written, setName, { dir: "ltr" }), t("fileNameHint")),
      written.includes("{") && h("div", "row", files),
    ];
  }
  if (kind === "shape") {
    const change = button(asLabel(written), () => openShapes(session, set), {
      "data-key": "shape",
    });
    change.prepend(shapeArt(session, written));
    return change;
  }
  /** @param {string} text */
  const reword = (text) => set(typeof value === "object" && text ? { ...value, text } : text);
  return field(
    t("content.text"),
    settledInput(written, reword),
    `${t("ownWordsHint")} ${t("numberHint")}`,
  );
}

/** @param {DesignSession} session */
const wordFields = (session) => layoutFields(session).filter(({ type }) => type !== "picture");

/**
 * Returns the texts that share one box and shrink together.
 * @param {DesignSession} session
 * @param {Value[]} passages
 * @param {(value: Value) => unknown} set
 */
function passageRows(session, passages, set) {
  const rows = passages.map((passage, at) => {
    const label = `${t("shows")} ${at + 1}`;
    /** @param {Value} changed */
    const replace = (changed) => set(passages.map((old, n) => (n === at ? changed : old)));
    const remove = () => set(passages.filter((_, n) => n !== at));
    const { field: name, italic, ...rest } = asMap(passage);
    /** @param {Record<string, Value>} keys */
    const change = (keys) => replace({ ...asMap(passage), ...keys });
    const control = name
      ? chooser(wordFields(session), `${name}`, (chosen) => change({ field: chosen }), label)
      : anyValue(label, passage, replace);
    const slanted = ["true", "yes", "on"].includes(`${italic}`.toLowerCase());
    const trash = passages.length > 1 && iconButton("trash", t("remove", { name: label }), remove);
    /** @param {Value} others */
    const keep = (others) =>
      replace({ field: name, ...(italic ? { italic } : {}), ...asMap(others) });
    return h(
      "div",
      "variant",
      row(label, control, trash || undefined),
      !!name && [
        toggle(settingLabel("italic"), slanted, (on) => change({ italic: on }), {
          "data-key": `${label} italic`,
        }),
        Object.keys(rest).length > 0 && anyValue(label, rest, keep),
      ],
    );
  });
  return [...rows, nextPassage(session, passages, set)];
}

/**
 * @param {DesignSession} session
 * @param {Value[]} passages
 * @param {(value: Value) => unknown} set
 */
function nextPassage(session, passages, set) {
  const choices = [{ value: "", label: "–" }, ...wordFields(session)];
  const label = t("followedBy");
  return row(
    label,
    chooser(choices, "", (name) => set([...passages, { field: name }]), label),
  );
}
