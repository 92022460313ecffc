// Reads a game that release 1 saved. Its log held only lists of rounds, and no word of what changed.

import { same } from "./rules.js";

/**
 * @param {unknown[]} before
 * @param {unknown[]} after
 * @returns {Change}
 */
function changeBetween(before, after) {
  const differs = before.findIndex((round, at) => !same(round, after[at]));
  const number = 1 + (differs < 0 ? before.length : differs);
  if (after.length > before.length) return { name: "did-score", number };
  if (after.length < before.length) return { name: "did-delete", number };
  return { name: differs < 0 ? "did-tap" : "did-correct", number };
}

/**
 * Throws on a value of another shape, which the storage then sets aside.
 * @param {Record<string, unknown>} saved
 * @returns {Record<string, unknown>}
 */
export function fromRelease1(saved) {
  const { record, past, future, draft } =
    /** @type {{record: GameRecord, past: Round[][], future: Release1Step[], draft: unknown}} */ (
      saved
    );
  // The record left out stones that were all 0, and the log did not.
  const plain = (/** @type {Round[]} */ rounds) =>
    rounds.map((round) =>
      round.stones?.every((count) => !count) ? { slots: round.slots } : round,
    );
  /** @type {(before: Round[], after: Round[]) => Change} */
  const what = (before, after) => changeBetween(plain(before), plain(after));
  const done = past.map((rounds, at) => ({
    what: what(rounds, past[at + 1] ?? record.rounds),
    draft: null,
    record: { ...record, rounds },
  }));
  const entry = { what: what(record.rounds, record.rounds), draft: null };
  return {
    ...saved,
    revision: past.length,
    handed: 0,
    past: draft ? [...done, entry] : done,
    future: future.map((step, at) => ({
      what: what(future[at + 1]?.rounds ?? record.rounds, step.rounds),
      draft: step.draft,
      record: { ...record, rounds: step.rounds },
    })),
  };
}

/** @typedef {{rounds: Round[], draft: Round | null}} Release1Step */
