// Kinds of card and their fields, as the user is shown them.

import { field, select } from "../kit/controls.js";
import { asLabel, t, wordsFor } from "../kit/words.js";
import { param } from "../store/route.js";
import { game } from "../store/state.js";

/** @import { Kind } from "../api.js" */

/**
 * @param {string} name
 * @param {Kind} [kind]
 */
export function fieldLabel(name, kind) {
  const called = name === "text" ? (kind?.text_field ?? name) : name;
  return wordsFor(`field.${called}`) ?? asLabel(called);
}

/**
 * Returns the fields worth a place in a form: those that the layout shows, or that have a value.
 * @param {Kind} kind
 * @param {Record<string, string>} values
 */
export function formFields(kind, values = {}) {
  return kind.fields.filter((each) => each.shown || each.required || values[each.name]);
}

/** @param {Kind} kind */
function showsPicture(kind) {
  return kind.fields.some((each) => each.name === "picture" && each.shown);
}

/** Returns the kinds that new cards can be of, with those in use first. */
export function deckKinds(forPhotos = false) {
  const kinds = game().kinds.filter((kind) => kind.in_deck && (!forPhotos || showsPicture(kind)));
  return [...kinds.filter((kind) => kind.cards), ...kinds.filter((kind) => !kind.cards)];
}

/** Returns the kind that a new card most likely is of. */
export function preferredKind(forPhotos = false) {
  const names = deckKinds(forPhotos).map((kind) => kind.kind);
  const { cards } = game();
  const pictured = cards.find((card) => card.in_deck && card.fields.picture)?.kind;
  const likely = [param("kind"), forPhotos && pictured, cards.find((card) => card.own)?.kind];
  // A blank game has no cards yet, but a layout of this name.
  if (!cards.length) likely.push("cards");
  return likely.find((name) => name && names.includes(name)) || names[0];
}

/**
 * @param {string} value
 * @param {(kind: string) => unknown} onChange
 */
export function kindChooser(value, onChange, forPhotos = false) {
  const choices = deckKinds(forPhotos).map((kind) => ({ value: kind.kind, label: kind.name }));
  return field(t("kindOfCard"), select(choices, value, onChange));
}
