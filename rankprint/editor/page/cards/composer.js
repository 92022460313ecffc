// The form for a new card. Enter adds it, and leaves the form ready for the next one.

import { button, textArea, textInput } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { toast } from "../kit/overlays.js";
import { t } from "../kit/words.js";
import { act, toastWithUndo } from "../store/changes.js";
import { keepCard, keptCard } from "../store/new-card.js";
import { kindNamed, on, state } from "../store/state.js";
import { fieldLabel, formFields, kindChooser, preferredKind } from "./kinds.js";
import { pictureField } from "./pictures.js";
import { textField } from "./rich.js";
import { sketchView } from "./sketch.js";

let sending = 0;
addEventListener("beforeunload", (event) => sending && event.preventDefault());

/**
 * Returns a line that leads back to a card that was typed and not added, while its form is closed.
 * @param {() => void} compose
 * @param {() => boolean} isComposing
 */
export function newCardReminder(compose, isComposing) {
  const element = h("div", "callout reminder");
  function discard() {
    const [card, game] = [keptCard(), state.name];
    keepCard(null);
    toast(t("cardsRemoved", { n: 1 }), { label: t("undo"), run: () => keepCard(card, game) });
  }
  function draw() {
    const values = keptCard()?.values;
    element.hidden = !values || isComposing();
    if (!values || element.hidden) return;
    const text = [values.text, ...Object.values(values)].find((value) => value?.trim()) ?? "";
    fill(
      element,
      h("p", {}, h("strong", {}, t("notAdded")), " ", h("bdi", {}, text)),
      button(t("goOn"), compose, { icon: "pencil", look: "small" }),
      button(t("discard"), discard, { look: "small quiet" }),
    );
  }
  on("new-card", draw);
  draw();
  return element;
}

/** @param {(piece: string) => void} onAdded */
export function composer(onAdded) {
  const { name: game } = state;
  const kept = keptCard();
  let values = kept?.values ?? {};
  let kind = kept && kindNamed(kept.kind) ? kept.kind : preferredKind();
  const keep = () => keepCard({ kind, values }, game);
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
  function control(about) {
    const { name, type } = about;
    const label = fieldLabel(name, kindNamed(kind));
    /** @param {string} value */
    const set = (value) => {
      values[name] = value;
      keep();
      sketch.draw(kind, typed());
    };
    if (type === "picture") return pictureField(label, () => values[name] ?? "", set);
    const input = (type === "value" ? textInput : textArea)(values[name] ?? "", set);
    return textField(kind, about, input);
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
    keep();
    draw();
    inputs.querySelector("textarea")?.focus();
    sending += 1;
    const added = await act("add_cards", { kind, cards: [card] });
    sending -= 1;
    if (added) {
      toastWithUndo(t("cardsAdded", { n: 1 }));
      setTimeout(() => onAdded(added.cards[0].piece), 100);
      return;
    }
    values = { ...values, ...sent, text: [sent.text, values.text].filter(Boolean).join("\n") };
    keep();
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
    keep();
    draw();
  });
  draw();
  const submit = button(t("addCard"), add, { icon: "plus", look: "primary" });
  const foot = h("div", "stack", submit, h("p", "hint for-keys", t("composerHint")));
  return h("div", "stack", h("div", "faces", sketch.element), kinds, inputs, foot);
}
