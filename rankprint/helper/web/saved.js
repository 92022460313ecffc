// What the page saves: each game under a key of its own, so that none can harm another, and settings.

import { GAMES, RULES } from "./data.js";
import { fromRelease1 } from "./migration.js";
import { plainPad, readPad } from "./pads.js";
import { plainRecord, readHouseRules, readRecord } from "./records.js";
import { isUnfinished } from "./rules.js";
import { ASIDE, keysFrom, Shelf, textOf } from "./storage.js";
import { asChoice, asFlag, asInteger, asList, asText, isObject } from "./values.js";

const GAME_KEY = "game:";
const DELETED_KEY = "deleted:";
const SETTINGS_KEY = "settings";
/** For so long a scan still shows a finished game, and a deleted one can be brought back. */
export const SAME_EVENING = 6 * 60 * 60 * 1000;

/**
 * @param {unknown} value
 * @param {string[]} errors
 */
function asObject(value, errors) {
  if (isObject(value)) return value;
  errors.push("bad-value");
  return {};
}

/**
 * @param {unknown} value
 * @param {string[]} errors
 */
function asSavedRecord(value, errors) {
  const { record, refusals } = readRecord(value);
  if (!record || refusals.some(({ code }) => code !== "round-after-end")) errors.push("bad-value");
  return /** @type {GameRecord} */ (record);
}

/**
 * A draft needs no closer look: it becomes a round only through readRound.
 * @param {unknown} value
 * @param {string[]} errors
 */
function asDraft(value, errors) {
  return value === null ? null : asObject(value, errors);
}

/**
 * @param {unknown} value
 * @param {string[]} errors
 * @returns {Step}
 */
function asStep(value, errors) {
  const { what, draft, record } = asObject(value, errors);
  const { name, ...details } = asObject(what, errors);
  return {
    what: { ...details, name: asText(name, errors) },
    draft: asDraft(draft, errors),
    ...(record !== undefined && { record: asSavedRecord(record, errors) }),
  };
}

/**
 * @param {Record<string, unknown>} written
 * @returns {Game | null}
 */
function readGame(written) {
  const saved = "revision" in written ? written : fromRelease1(written);
  const { started, updated, ended, deleted, edit } = saved;
  /** @type {string[]} */
  const errors = [];
  const record = asSavedRecord(saved.record, errors);
  if (errors.length || typeof started !== "number" || typeof updated !== "number") return null;
  const game = {
    id: asText(saved.id, errors),
    revision: asInteger(saved.revision, errors),
    handed: asInteger(saved.handed, errors),
    started,
    updated,
    ended: isUnfinished(record) ? null : Number(ended ?? updated),
    ...(typeof deleted === "number" && { deleted }),
    record,
    draft: asDraft(saved.draft, errors),
    edit: isObject(edit)
      ? { index: asInteger(edit.index, errors), draft: asObject(edit.draft, errors) }
      : null,
    past: asList(saved.past, asStep, errors),
    future: asList(saved.future, asStep, errors),
  };
  return errors.length || (game.edit && !record.rounds[game.edit.index]) ? null : game;
}

/**
 * @param {unknown} value
 * @param {string[]} errors
 * @returns {ScoreCard}
 */
function asScoreCard(value, errors) {
  const { family, title, scoring } = asObject(value, errors);
  return {
    family: asText(family, errors),
    title: asText(title, errors),
    scoring: scoring ? readPad(scoring, errors) : null,
  };
}

/**
 * @param {Record<string, unknown>} saved
 * @returns {Settings | null}
 */
function readSettings(saved) {
  /** @type {string[]} */
  const errors = [];
  const setup = asObject(saved.setup, errors);
  const read = {
    current: asText(saved.current, errors),
    language: asText(saved.language, errors),
    chosenLanguage: asText(saved.chosenLanguage, errors),
    card: saved.card ? asScoreCard(saved.card, errors) : null,
    fullRankings: asFlag(saved.fullRankings, errors),
    setup: {
      game: asChoice(setup.game, GAMES, errors),
      seats: asList(setup.seats, asObject, errors).map((seat) => ({
        name: asText(seat.name, errors),
        colour: asText(seat.colour, errors),
        team: seat.team ? 1 : 0,
      })),
      count: asInteger(setup.count, errors),
      teamNames: asList(setup.teamNames, asText, errors),
      house_rules: readHouseRules(setup.house_rules, errors),
    },
  };
  return errors.length ? null : read;
}

const gameShelf = new Shelf(readGame);
const settingsShelf = new Shelf(readSettings);

/** @returns {Settings} */
export function settings() {
  const house_rules = { target: RULES.target, no_negative_rounds: false };
  const setup = { game: GAMES[0], seats: [], count: 0, teamNames: [], house_rules };
  const blank = { current: "", language: "", chosenLanguage: "", card: null, fullRankings: false };
  return settingsShelf.get(SETTINGS_KEY) ?? { ...blank, setup };
}

/** @param {Partial<Settings>} changes */
export function saveSettings(changes) {
  const { card, ...others } = { ...settings(), ...changes };
  const plainCard = card?.scoring ? { ...card, scoring: plainPad(card.scoring) } : card;
  settingsShelf.put(SETTINGS_KEY, { ...others, card: plainCard });
}

/** @param {string} id */
export function savedGame(id) {
  return gameShelf.get(GAME_KEY + id);
}

/** @param {string} prefix */
function gamesUnder(prefix) {
  return keysFrom(prefix).flatMap((key) => gameShelf.get(key) ?? []);
}

/** The latest first. */
export function savedGames() {
  return gamesUnder(GAME_KEY).sort((one, other) => other.updated - one.updated);
}

/**
 * @param {Game} game
 * @param {string} [prefix]
 */
export function saveGame(game, prefix = GAME_KEY) {
  /** @type {(state: {record?: GameRecord}) => object} */
  const plain = (state) => ({ ...state, record: state.record && plainRecord(state.record) });
  const log = { past: game.past.map(plain), future: game.future.map(plain) };
  gameShelf.put(prefix + game.id, { ...plain(game), ...log });
}

/** @param {Game} game */
export function deleteGame(game) {
  gameShelf.remove(GAME_KEY + game.id);
  saveGame({ ...game, deleted: Date.now() }, DELETED_KEY);
}

/** @returns {Game | undefined} */
export function lastDeleted() {
  return gamesUnder(DELETED_KEY).sort((one, other) => (other.deleted ?? 0) - (one.deleted ?? 0))[0];
}

/** @param {Game} game */
export function restoreGame({ deleted, ...game }) {
  gameShelf.remove(DELETED_KEY + game.id);
  // A link may have brought the game back in the meantime, and it may have gone on since.
  if (!savedGame(game.id)) saveGame(game);
}

export function forgetOldDeletions() {
  for (const { id, deleted = 0 } of gamesUnder(DELETED_KEY)) {
    if (Date.now() - deleted > SAME_EVENING) gameShelf.remove(DELETED_KEY + id);
  }
}

/** Whether what the page was last used for cannot be read. */
export function lostTrack() {
  return (
    settingsShelf.isUnreadable(SETTINGS_KEY) ||
    gameShelf.isUnreadable(GAME_KEY + settings().current)
  );
}

/** All that cannot be read, by key. A newer page may be able to. */
export function unreadableData() {
  const keys = [...keysFrom(ASIDE), ...keysFrom(GAME_KEY).filter((key) => !gameShelf.get(key))];
  if (settingsShelf.isUnreadable(SETTINGS_KEY)) keys.push(SETTINGS_KEY);
  return Object.fromEntries(keys.map((key) => [key, textOf(key)]));
}
