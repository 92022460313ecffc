// The form for a new card. Enter adds it, and leaves the form ready for the next one.

import { button, field, textArea, textInput } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/words.js";
import { act, toastWithUndo } from "../store/changes.js";
import { kindNamed } from "../store/state.js";
import { fieldLabel, formFields, kindChooser, preferredKind } from "./kinds.js";
import { pictureField } from "./pictures.js";
import { sketchView } from "./sketch.js";

/** @type {Record<string, string>} What was typed, which waits here if the form is closed. */
let values = {};
addEventListener("beforeunload", (event) => values.text && event.preventDefault());

/** @param {(piece: string) => void} onAdded */
export function composer(onAdded) {
  let kind = preferredKind();
  const sketch = sketchView();
  const inputs = h("div", "stack");
  const shownFields = () => {
    const about = kindNamed(kind);
    return about ? formFields(about) : [];
  };
  const typed = () => {
    const names = shownFields().map((each) => each.name);
    return Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));
  };

  /** @param {import("../api.js").Field} about */
  function control({ name, type }) {
    const label = fieldLabel(name, kindNamed(kind));
    /** @param {string} value */
    const set = (value) => {
      values[name] = value;
      sketch.draw(kind, typed());
    };
    if (type === "picture") return pictureField(label, () => values[name] ?? "", set);
    const input = (type === "value" ? textInput : textArea)(values[name] ?? "", set);
    return field(label, input, type === "rich" ? t("richHint") : undefined);
  }

  function draw() {
    fill(inputs, shownFields().map(control));
    sketch.draw(kind, typed());
  }

  async function add() {
    const sent = values;
    const card = typed();
    if (!Object.values(card).some((value) => value.trim())) return;
    // The form is emptied at once, so that the next card's first letters are not lost.
    values = {};
    draw();
    inputs.querySelector("textarea")?.focus();
    const added = await act("add_cards", { kind, cards: [card] });
    if (added) {
      toastWithUndo(t("cardsAdded", { n: 1 }));
      setTimeout(() => onAdded(added.cards[0].piece), 100);
      return;
    }
    values = { ...values, ...sent, text: [sent.text, values.text].filter(Boolean).join("\n") };
    draw();
  }

  inputs.addEventListener("keydown", (event) => {
    const inText = event.target instanceof Element && event.target.matches("textarea, input");
    if (!inText || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    add();
  });
  const kinds = kindChooser(kind, (chosen) => {
    kind = chosen;
    draw();
  });
  draw();
  const submit = button(t("addCard"), add, { icon: "plus", look: "primary" });
  const foot = h("div", "stack", submit, h("p", "hint for-keys", t("composerHint")));
  return h("div", "stack", h("div", "faces", sketch.element), kinds, inputs, foot);
}
