// The panel beside the wall: one card, large, with its problems and its fields.

import {
  button,
  field,
  iconButton,
  radios,
  stepper,
  textArea,
  textInput,
  toggle,
} from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/words.js";
import { problemNotes } from "../problems/explaining.js";
import { matchButton, removeButton } from "../start/columns.js";
import { act, newStep, toastWithUndo } from "../store/changes.js";
import { problemsOf } from "../store/checking.js";
import { hasDrafts, live, saveDraft } from "../store/drafts.js";
import { faceImage } from "../store/faces.js";
import { go, note, param } from "../store/route.js";
import { canEdit, emit, game, kindNamed, on, state } from "../store/state.js";
import { composer } from "./composer.js";
import { cropper } from "./cropping.js";
import { fieldLabel, formFields } from "./kinds.js";
import { pictureField } from "./pictures.js";
import { textField } from "./rich.js";
import { following } from "./sections.js";
import { cardSlot, fieldValue } from "./slots.js";

/** @import { Card, Field, Kind, Side } from "../api.js" */

const narrowWindow = matchMedia("(max-width: 860px)");

/**
 * @param {() => Card[]} shown the cards to step through
 * @param {(piece: string, focus: boolean) => void} reveal
 */
export function inspector(shown, reveal) {
  const element = h("section", { class: "inspector", "aria-label": t("card"), hidden: true });
  let drawn = "";

  /**
   * @param {string} title
   * @param {import("../kit/dom.js").Child} tools
   * @param {HTMLElement} body
   */
  function present(title, tools, body) {
    const heading = h("h2", { tabindex: -1 }, title);
    const head = h("div", "panel-head", heading, tools, iconButton("close", t("close"), leave));
    element.hidden = false;
    fill(element, head, h("div", "scrolls", body));
  }

  function focusFirst() {
    // On a phone, the keyboard would cover the card that was just opened.
    const input = narrowWindow.matches ? null : element.querySelector("textarea:enabled");
    /** @type {HTMLElement} */ (input ?? element.querySelector("h2")).focus();
    if (input instanceof HTMLTextAreaElement) input.selectionStart = input.value.length;
  }

  function draw() {
    const card = state.cards.get(param("piece"));
    const kind = card && kindNamed(card.kind);
    if (!card || !kind) {
      if (drawn) close();
      return;
    }
    const now = JSON.stringify([card.piece, card.read_only, card.included, formFields(kind)]);
    if (now === drawn) return;
    drawn = now;
    noteComposing(false);
    const before = iconButton("previous", t("previousCard"), () => step(-1));
    const after = iconButton("next", t("nextCard"), () => step(1));
    present(kind.name, [before, after], cardForm(card, kind, open));
  }

  /** @param {number} by */
  function step(by) {
    const cards = shown();
    const at = cards.findIndex((card) => card.piece === param("piece"));
    const piece = cards[(at + by + cards.length) % cards.length]?.piece;
    if (!piece) return;
    note({ piece });
    draw();
    reveal(piece, false);
  }

  /** @param {string} piece */
  function open(piece) {
    note({ piece });
    draw();
    if (element.hidden) return;
    reveal(piece, false);
    focusFirst();
  }

  /** @param {boolean} composing */
  function noteComposing(composing) {
    note({ new: composing ? "card" : null });
    emit("new-card");
  }

  function compose() {
    close();
    noteComposing(true);
    present(
      t("newCard"),
      null,
      composer((piece) => reveal(piece, false)),
    );
    element.querySelector("textarea")?.focus();
  }

  function close() {
    note({ piece: null });
    noteComposing(false);
    drawn = "";
    element.hidden = true;
    fill(element);
  }

  function leave() {
    const piece = param("piece");
    close();
    reveal(piece, true);
  }

  element.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.isComposing) leave();
    const by = { PageDown: 1, PageUp: -1 }[event.key];
    if (!by || !drawn) return;
    event.preventDefault();
    step(by);
    focusFirst();
  });
  on("game", draw);
  return { element, open, close, compose };
}

/**
 * @param {Card} card
 * @param {Kind} kind
 * @param {(piece: string) => void} open
 */
function cardForm(card, kind, open) {
  const { piece } = card;
  const notes = h("div", { "aria-live": "polite" });
  let said = "";
  following(notes, () => {
    const now = JSON.stringify(problemsOf(piece));
    if (now !== said) fill(notes, problemNotes(problemsOf(piece)));
    said = now;
  });
  const merge = newStep();
  const copies = stepper(card.count, 0, 999, (n) =>
    saveDraft(cardSlot(piece, "count"), `${n}`, merge),
  );
  const count = /** @type {HTMLInputElement} */ (copies.querySelector("input"));
  following(copies, () => {
    const now = state.cards.get(piece);
    if (now && !hasDrafts() && document.activeElement !== count)
      count.value = fieldValue(now, "count");
  });
  const tags = live(
    textInput("", () => {}, { placeholder: t("tagsExample") }),
    cardSlot(piece, "tags"),
  );
  const fields = h(
    "fieldset",
    { class: "stack", disabled: !canEdit() || card.read_only || !card.included },
    formFields(kind, card.fields).map((each) => fieldControl(piece, kind, each)),
    h("div", "pair", field(t("field.count"), copies), field(t("field.tags"), tags)),
  );
  const parts = [faces(piece, kind), notes, standing(card), fields, footer(piece, open)];
  return h("div", "stack", parts);
}

/**
 * @param {string} piece
 * @param {Kind} kind
 */
function faces(piece, kind) {
  const stage = h("div", "stage");
  /** @param {string} side */
  const show = (side) => {
    const alt = side === "back" ? t("back") : t("front");
    fill(stage, faceImage(piece, { side: /** @type {Side} */ (side), alt }));
  };
  show("front");
  const sides = [
    { value: "front", label: t("front") },
    { value: "back", label: t("back") },
  ];
  return h("div", "faces", stage, kind.has_back && radios(t("side"), sides, "front", show));
}

/**
 * @param {string} piece
 * @param {Kind} kind
 * @param {Field} about
 */
function fieldControl(piece, kind, about) {
  const { name, type } = about;
  const slot = cardSlot(piece, name);
  const label = fieldLabel(name, kind);
  if (type === "picture") {
    const chooser = pictureField(
      label,
      slot.read,
      (value, merge) => saveDraft(slot, value, merge),
      piece,
    );
    return h("div", "stack", chooser, name === "picture" && cropper(piece, kind));
  }
  const input = type === "value" ? textInput("", () => {}) : textArea("", () => {});
  return textField(kind.kind, about, input, live(input, slot));
}

/**
 * Returns what there is to know about where a card comes from.
 * @param {Card} card
 */
function standing({ piece, own, read_only, included, file }) {
  if (!canEdit()) return null;
  if (read_only) {
    const copy = button(t("makeCopy"), () => act("copy_deck", { file }), { look: "small" });
    return h("div", "callout", h("p", {}, t("workbookText")), copy);
  }
  const { lang, language } = game();
  const translate = () => go({ view: "translate", into: lang, piece });
  const edit = button(t("tab.translate"), translate, { icon: "translate", look: "small" });
  /** @param {boolean} wanted */
  const include = (wanted) => act("include_cards", { pieces: [piece], included: wanted });
  const inGame = own ? null : toggle(t("inTheGame"), included, include);
  return [
    lang !== language && h("div", "callout", h("p", {}, t("editsSource")), edit),
    inGame &&
      following(inGame, () => {
        inGame.hidden = !!state.cards.get(piece)?.own;
      }),
  ];
}

/**
 * @param {string} piece
 * @param {(piece: string) => void} open
 */
function footer(piece, open) {
  const element = h("div", "stack");
  let drawn = "";
  const duplicate = async () => {
    const card = state.cards.get(piece);
    if (!card) return;
    const fields = {
      ...card.fields,
      tags: fieldValue(card, "tags"),
      count: fieldValue(card, "count"),
    };
    const added = await act("add_cards", { kind: card.kind, cards: [fields] });
    if (added) open(added.cards[0].piece);
  };
  const remove = async () => {
    if (await act("delete_cards", { pieces: [piece] })) toastWithUndo(t("cardsRemoved", { n: 1 }));
  };
  const restore = () => act("restore_card", { piece });
  return following(element, () => {
    const card = state.cards.get(piece);
    const now = `${card?.own} ${card?.reworded} ${card?.file} ${card?.line}`;
    if (!card || now === drawn) return;
    drawn = now;
    const actions = [
      card.in_deck && button(t("duplicate"), duplicate, { icon: "copy", look: "small" }),
      card.own && /\.(csv|tsv|xlsx|ods)$/i.test(card.file) && matchButton(card.file),
      card.own && card.read_only && card.file.startsWith("decks/") && removeButton(card.file),
      card.reworded && button(t("restore"), restore, { icon: "undo", look: "small" }),
      card.own && !card.read_only && button(t("delete"), remove, { icon: "trash", look: "small" }),
    ];
    const place = card.own ? [card.file, card.line].filter(Boolean).join(":") : "";
    const source = h("p", "place", h("bdi", {}, [piece, place].filter(Boolean).join(" · ")));
    fill(element, canEdit() && h("div", "row", actions), source);
  });
}
