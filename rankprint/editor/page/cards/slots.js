// The fields of cards and the keys of game.yaml, as values that are saved while they are typed.

import { refreshWhenIdle, send } from "../store/changes.js";
import { noteFaceProblems } from "../store/checking.js";
import { heldDigest, keepFace } from "../store/faces.js";
import { emit, game, state } from "../store/state.js";

/** @import { Card } from "../api.js" */
/** @import { Slot } from "../store/drafts.js" */

/**
 * @param {Card} card
 * @param {string} name
 */
export function fieldValue(card, name) {
  if (name === "tags") return card.tags.join(", ");
  return name === "count" ? String(card.count) : (card.fields[name] ?? "");
}

/**
 * @param {string} piece
 * @param {string} name
 * @returns {Slot}
 */
export function cardSlot(piece, name) {
  return {
    key: `${piece}/${name}`,
    read() {
      const card = state.cards.get(piece);
      return card ? fieldValue(card, name) : "";
    },
    async write(value, merge) {
      const args = { piece, fields: { [name]: value }, merge, have: heldDigest(piece) };
      const { card, face } = await send("edit_card", args);
      const known = state.cards.get(piece);
      // The wall's sections and its list of tags follow once the typing is over.
      if (known?.own !== card.own || ["tags", "count"].includes(name)) refreshWhenIdle();
      if (known) Object.assign(known, card);
      keepFace(face);
      noteFaceProblems(face, true);
      emit("card");
    },
  };
}

/**
 * @param {string} name
 * @returns {Slot}
 */
export function gameSlot(name) {
  return {
    key: `game.yaml/${name}`,
    read: () => [game().settings[name] ?? ""].flat().join("\n"),
    async write(text, merge) {
      const lines = text.split("\n").filter((line) => line.trim());
      const value = name === "credits" ? lines : text;
      await send("set_game", {
        edits: [{ path: [name], value: lines.length ? value : null }],
        merge,
      });
      game().settings[name] = value;
      refreshWhenIdle();
    },
  };
}
