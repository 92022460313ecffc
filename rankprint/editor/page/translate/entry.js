// One text to translate: its source, a field for each plural form, and the card that shows it.

import { following } from "../cards/sections.js";
import { button, field, iconButton, textArea } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { numeral, t } from "../kit/words.js";
import { problemNotes } from "../problems/explaining.js";
import { newStep, refreshWhenIdle, send } from "../store/changes.js";
import { live, saveDraft } from "../store/drafts.js";
import { faceImage, heldDigest, keepFace } from "../store/faces.js";
import { canEdit, emit, game } from "../store/state.js";

/** @import { Entry, Result } from "../api.js" */

/** @param {Entry} entry */
export function needsWork(entry) {
  return entry.state === "missing" || entry.state === "stale";
}

/**
 * @param {object} options
 * @param {Result<"translations">} options.catalogue
 * @param {() => Entry | undefined} options.entry gives the entry as it now is
 * @param {(entry: Entry) => void} options.onSaved
 * @param {(by: number) => void} options.step
 * @param {() => void} options.nextUntranslated
 */
export function entryEditor({ catalogue, entry, onSaved, step, nextUntranslated }) {
  const first = entry();
  if (!first) return null;
  const { key, piece, side, source, source_plural } = first;
  const { tag: lang, name, rtl } = catalogue.language;
  const examples = source_plural === null ? [[]] : catalogue.plural_examples;

  /** @type {import("../store/drafts.js").Slot[]} */
  const slots = examples.map((_, form) => ({
    key: `${lang}.po/${key}/${form}`,
    read: () => entry()?.forms[form] ?? "",
    async write(value, merge) {
      const forms = slots.map((slot, at) => (at === form ? value : slot.read()));
      const have = piece ? heldDigest(piece, lang, side) : undefined;
      const saved = await send("translate", { lang, key, forms, merge, have });
      if (saved.face) keepFace(saved.face, lang);
      onSaved(saved.entry);
      emit("card");
      refreshWhenIdle();
    },
  }));

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const by = { PageDown: 1, PageUp: -1 }[event.key];
    const enter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (!by && !enter) return;
    event.preventDefault();
    const later = areas[areas.indexOf(/** @type {HTMLTextAreaElement} */ (event.target)) + 1];
    if (by) step(by);
    else if (later) later.focus();
    else nextUntranslated();
  }

  const attributes = {
    lang,
    dir: rtl ? "rtl" : "ltr",
    class: "large",
    readonly: !canEdit(),
    onkeydown,
  };
  const areas = slots.map(() => textArea("", () => {}, attributes));
  const fields = examples.map((numbers, form) => {
    const label = numbers.length
      ? t("formFor", { numbers: numbers.map(numeral).join(", ") })
      : name;
    return field(label, live(areas[form], slots[form]));
  });
  const copySource = () => {
    const merge = newStep();
    for (const [form, slot] of slots.entries())
      saveDraft(slot, (form && source_plural) || source, merge);
  };
  const confirm = () => saveDraft(slots[0], slots[0].read(), newStep());
  const standing = h("div", "stack optional");
  let said = "";
  following(standing, () => {
    const { state, problems } = entry() ?? first;
    const now = JSON.stringify([state, problems]);
    if (now === said) return;
    said = now;
    const stillRight =
      canEdit() && button(t("stillRight"), confirm, { icon: "tick", look: "small" });
    fill(
      standing,
      state === "stale" && h("div", "callout", h("p", {}, t("entry.stale")), stillRight),
      state === "inherited" && h("p", "hint", t("entry.inherited")),
      problemNotes(problems),
    );
  });
  const original = h(
    "div",
    "source",
    h("h2", {}, t("original")),
    [source, source_plural].map(
      (text) => text && h("p", { dir: "auto", lang: game().language }, text),
    ),
    !!first.note && h("small", { dir: "auto" }, first.note),
  );
  const moves = h(
    "div",
    "row",
    button(t("nextUntranslated"), nextUntranslated, { look: "primary" }),
    canEdit() && button(t("copySource"), copySource, { icon: "copy", look: "quiet" }),
    h("span", "spacer"),
    iconButton("up", t("previousText"), () => step(-1)),
    iconButton("down", t("nextText"), () => step(1)),
  );
  const blanks = /\{\w+\}/.test(source) && h("p", "hint", t("keepBlanks"));
  const form = h(
    "div",
    "stack panel",
    original,
    fields,
    blanks,
    standing,
    moves,
    h("p", "hint for-keys", t("translateHint")),
  );
  return h(
    "div",
    "beside",
    form,
    piece && h("div", "stage", faceImage(piece, { lang, side, alt: t("card") })),
  );
}
