// Everything that changes a game. Each change is saved at once, and joins the game's one log,
// from which Undo takes back the last.

import { relevelled } from "./joining.js";
import { isUnfinished } from "./rules.js";
import { lastDeleted, restoreGame, saveGame, saveSettings, settings } from "./saved.js";

const UNDO_STEPS = 200;
/** The log is cut sooner in a game with very long rounds, as all games share the storage. */
const LOG_CHARACTERS = 250_000;
/** Letters typed into one name count as one change, unless they are so far apart. */
const ONE_GO = 20_000;

/**
 * Saves a new state of play.
 * @param {Game} game
 * @param {Partial<Game>} changes
 */
function advance(game, changes) {
  const now = Date.now();
  const ended = isUnfinished(changes.record ?? game.record) ? null : (game.ended ?? now);
  const revision = game.revision + (changes.record ? 1 : 0);
  saveGame({ ...game, revision, ...changes, updated: now, ended });
  if (settings().current !== game.id) saveSettings({ current: game.id });
}

/**
 * @param {GameRecord} record
 * @param {Identity} [identity] Of a game that comes from another phone.
 * @returns {string} The new game's id.
 */
export function beginGame(record, identity) {
  const drawn = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36));
  const { id, revision } = identity ?? { id: drawn.join(""), revision: 0 };
  const times = { started: Date.now(), updated: 0, ended: null };
  const blank = { draft: null, edit: null, past: [], future: [] };
  advance({ id, revision, handed: revision, record, ...times, ...blank }, {});
  return id;
}

/**
 * Makes a change that Undo can take back.
 * @param {Game} game
 * @param {Change} what
 * @param {Partial<Game>} changes
 */
export function change(game, what, changes) {
  const last = game.past[game.past.length - 1];
  const goesOn = what.field && what.field === last?.what.field && !game.future.length;
  const step = { what, draft: game.draft, ...(changes.record && { record: game.record }) };
  const inOneGo = goesOn && Date.now() - game.updated < ONE_GO;
  let past = inOneGo ? game.past : [...game.past, step].slice(-UNDO_STEPS);
  while (past.length > 1 && JSON.stringify(past).length > LOG_CHARACTERS) past = past.slice(1);
  advance(game, { ...changes, past, future: [] });
}

/**
 * What the taps so far have entered, for the round being changed or else the next one.
 * @param {Game} game
 * @returns {Draft}
 */
export function entered(game) {
  return game.edit?.draft ?? game.draft ?? {};
}

/**
 * The position of the round that is being entered.
 * @param {Game} game
 */
export function roundInHand(game) {
  return game.edit?.index ?? game.record.rounds.length;
}

/**
 * Notes a tap. Those of a correction become one change when it is saved.
 * @param {Game} game
 * @param {Draft} draft
 * @param {number} [seat] Whom the tap concerns.
 */
export function enter(game, draft, seat) {
  if (game.edit) point(game, draft);
  else change(game, { name: "did-tap", number: roundInHand(game) + 1, seat }, { draft });
}

/**
 * Saves a draft in which only the focus has moved, which is no change to take back.
 * @param {Game} game
 * @param {Draft} draft
 */
export function point(game, draft) {
  saveGame(game.edit ? { ...game, edit: { ...game.edit, draft } } : { ...game, draft });
}

/**
 * Whether the next round holds entries that are not scored yet.
 * @param {Game} game
 */
export function isHalfEntered({ draft }) {
  const { cursor, fresh, full, other, typed, ...entries } = draft ?? {};
  return Object.keys({ ...entries, ...other }).length > 0 || Boolean(typed?.flat().some(Boolean));
}

/**
 * Adds the next round, or replaces the one being changed; with no round, deletes that one.
 * @param {Game} game
 * @param {Round[]} round
 */
export function commit(game, ...round) {
  const index = roundInHand(game);
  const rounds = [...game.record.rounds];
  rounds.splice(index, 1, ...round);
  const name = game.edit ? (round.length ? "did-correct" : "did-delete") : "did-score";
  const record = { ...game.record, rounds };
  const changes = game.edit ? { record: relevelled(game.record, record) } : { record, draft: null };
  change(game, { name, number: index + 1 }, { ...changes, edit: null });
  // The next round's judge and the new totals are at the top.
  scrollTo(0, 0);
}

/**
 * The step that Undo would take back. A game from a link has no log, so there its entries go, and
 * then its last round.
 * @param {Game} game
 * @returns {Step | null}
 */
function lastStep(game) {
  const { record, past } = game;
  const number = record.rounds.length;
  if (past.length) return past[past.length - 1];
  if (isHalfEntered(game)) return { what: { name: "did-tap", number: number + 1 }, draft: null };
  const shorter = { ...record, rounds: record.rounds.slice(0, -1) };
  return number ? { what: { name: "did-score", number }, draft: null, record: shorter } : null;
}

/**
 * Another game that was deleted since this one last changed.
 * @param {Game} game
 */
function deletedSince(game) {
  const gone = lastDeleted();
  return gone && (gone.deleted ?? 0) >= game.updated ? gone : null;
}

/**
 * @param {Game} game
 * @returns {Change | null}
 */
export function lastChange(game) {
  return deletedSince(game) ? { name: "did-delete-game" } : (lastStep(game)?.what ?? null);
}

/**
 * The step that leads back from `step` to the game as it is.
 * @param {Game} game
 * @param {Step} step
 * @returns {Step}
 */
function inverse({ record, draft }, step) {
  return { what: step.what, draft, ...(step.record && { record }) };
}

/**
 * @param {Game} game
 * @returns {Game | null} The deleted game that this brought back, if it did.
 */
export function undo(game) {
  const [gone, step] = [deletedSince(game), lastStep(game)];
  if (gone) restoreGame(gone);
  else if (step) {
    const { what, ...state } = step;
    const future = [...game.future, inverse(game, step)];
    advance(game, { ...state, past: game.past.slice(0, -1), future });
  }
  return gone;
}

/** @param {Game} game */
export function redo(game) {
  const step = game.future[game.future.length - 1];
  const { what, ...state } = step;
  const past = [...game.past, inverse(game, step)];
  advance(game, { ...state, past, future: game.future.slice(0, -1) });
}
