// Reads and writes game records. A record is refused with the codes that `rankprint score` gives.

import { GAMES, RULES } from "./data.js";
import { roundErrors, setupErrors, tableErrors } from "./objections.js";
import { plainPad, readPad } from "./pads.js";
import { isRanking, same, standingsOf } from "./rules.js";
import { everyone, seatNumbers, tableAt, tableOf } from "./turns.js";
import { asChoice, asFields, asFlag, asInteger, asList, asText, isObject } from "./values.js";

const RECORD_FORMAT = 1;

/**
 * @param {unknown} value
 * @param {string[]} errors
 * @returns {HouseRules}
 */
export function readHouseRules(value, errors) {
  const fields = asFields(value, ["target", "no_negative_rounds"], errors);
  const { target = RULES.target, no_negative_rounds = false } = fields;
  return {
    target: asInteger(target, errors),
    no_negative_rounds: asFlag(no_negative_rounds, errors),
  };
}

/**
 * @param {unknown} value
 * @param {string[]} errors
 * @returns {Team[]}
 */
function readTeams(value, errors) {
  let counted = 0;
  const readTeam = (/** @type {unknown} */ team) => {
    const fields = asFields(team, ["name", "players", "numbers"], errors);
    const players = isObject(team) || team === null ? asList(fields.players, asText, errors) : [];
    const inOrder = players.map(() => ++counted);
    const numbers = asList(fields.numbers ?? inOrder, asInteger, errors);
    return { name: asText(fields.name, errors), players, numbers };
  };
  return asList(value, readTeam, errors);
}

/** @param {string[]} players */
function usualColours(players) {
  return players.map((_, seat) => RULES.colours[seat % RULES.colours.length]);
}

/**
 * @param {GameName} game
 * @param {Record<string, unknown>} fields
 * @param {string[]} errors
 * @returns {GameRecord}
 */
function readSetup(game, fields, errors) {
  const inTeams = game === "rankster-teams";
  const players = inTeams ? [] : asList(fields.players, asText, errors);
  const teams = inTeams ? readTeams(fields.teams, errors) : [];
  const { colours = usualColours(players), house_rules = {}, scoring = {} } = fields;
  const readColour = (/** @type {unknown} */ colour) => asChoice(colour, RULES.colours, errors);
  return {
    game,
    title: "",
    scoring: game === "score-pad" ? readPad(scoring, errors) : null,
    players,
    numbers: asList(fields.numbers ?? players.map((_, seat) => seat + 1), asInteger, errors),
    teams,
    colours: game === "ranking" ? asList(colours, readColour, errors) : [],
    house_rules: readHouseRules(house_rules, errors),
    start_points: asList(fields.start_points ?? players.map(() => 0), asInteger, errors),
    present: asList(fields.present ?? everyone({ players, teams }), asFlag, errors),
    rounds: [],
  };
}

/**
 * @param {GameRecord} record
 * @param {unknown} value
 * @param {string[]} errors
 * @returns {Round}
 */
function readEntries(record, value, errors) {
  const fields = asFields(value, RULES.roundKeys[record.game], errors);
  const number = (/** @type {unknown} */ entry) =>
    entry === null ? null : asInteger(entry, errors);
  if (!isObject(value) && value !== null) return {};
  if (record.scoring) {
    const counts = (/** @type {unknown} */ own) =>
      own === null ? null : asList(Array.isArray(own) ? own : [own], asInteger, errors);
    return { counts: asList(fields.counts, counts, errors) };
  }
  if (isRanking(record)) {
    const { slots, stones = record.players.map(() => 0) } = fields;
    return {
      slots: asList(slots, number, errors),
      stones: asList(stones, (count) => number(count) ?? 0, errors),
    };
  }
  const entries = Object.entries(fields).map(([key, entry]) => {
    if (key === "present") return [key, asList(entry, asFlag, errors)];
    if (key.endsWith("match")) return [key, asFlag(entry, errors)];
    if (key !== "rival" || Array.isArray(entry)) return [key, asList(entry, asInteger, errors)];
    return [key, asChoice(entry, ["right", "wrong"], errors)];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {GameRecord} record Its set-up must be sound.
 * @param {unknown} value
 * @param {string[]} [errors]
 * @returns {Round | null} The round, if it is whole and within the rules.
 */
export function readRound(record, value, errors = []) {
  const round = readEntries(record, value, errors);
  if (!errors.length) errors.push(...roundErrors(record, round));
  return errors.length ? null : round;
}

/**
 * @param {unknown} value
 * @param {string[]} errors
 */
function readGameName(value, errors) {
  const { game, format = RECORD_FORMAT } = asFields(value, ["game", "format"], []);
  if (game === undefined) errors.push("missing-field");
  else if (asInteger(format, errors) !== RECORD_FORMAT && !errors.length) {
    errors.push("unknown-format");
  }
  return errors.length ? GAMES[0] : asChoice(game, GAMES, errors);
}

/**
 * @param {unknown} value
 * @returns {{record: GameRecord | null, identity: Identity, refusals: Refusal[]}} The record is
 * sound if there are no refusals.
 */
export function readRecord(value) {
  /** @type {string[][]} The set-up's errors, then each round's. */
  const errors = [[]];
  const record = readParts(value, errors);
  const { id, revision = 0 } = asFields(value, RULES.identityKeys, []);
  const told = record ? errors[0] : [];
  const identity = { id: asText(id, told), revision: asInteger(revision, told) };
  const refusals = errors.flatMap((codes, round) =>
    [...new Set(codes)].map((code) => ({ code, round })),
  );
  return { record, identity, refusals };
}

/**
 * @param {unknown} value
 * @param {string[][]} errors
 */
function readParts(value, errors) {
  const game = readGameName(value, errors[0]);
  if (errors[0].length) return null;
  const keys = ["format", "game", ...RULES.identityKeys, ...RULES.setupKeys[game], "rounds"];
  const fields = asFields(value, keys, errors[0]);
  const entries = asList(fields.rounds ?? [], (entry) => entry, errors[0]);
  /** @type {string[]} */
  const unsound = [];
  const record = readSetup(game, fields, unsound);
  record.title = asText(fields.title, errors[0]).trim();
  const seatsChange = "present" in fields || entries.some(hasAnEmptySeat);
  if (!unsound.length) unsound.push(...setupErrors(record, fields, seatsChange));
  errors[0].push(...unsound);

  const rounds = entries.map((entry, index) => {
    errors[index + 1] = [];
    return (unsound.length ? readEntries : readRound)(record, entry, errors[index + 1]);
  });
  if (unsound.length) return null;
  // Totals are unknown after a bad round, but the rounds before it may have ended the game.
  const sound = rounds.includes(null) ? rounds.slice(0, rounds.indexOf(null)) : rounds;
  record.rounds = /** @type {Round[]} */ (sound);
  if (!("present" in fields)) record.present = lastTable(record);
  // With no sound round, it is not known who is at the table.
  if (tableErrors(record, record.present).length) return null;
  const { length } = standingsOf(record);
  if (length !== null) errors[length + 1]?.push("round-after-end");
  return record;
}

/** @param {unknown} round */
function hasAnEmptySeat(round) {
  const { slots, counts, present } = asFields(round, ["slots", "counts", "present"], []);
  const entries = slots ?? counts;
  return present !== undefined || (Array.isArray(entries) && entries.includes(null));
}

/**
 * Who played the last round, and so plays the next unless the record says otherwise.
 * @param {GameRecord} record
 */
function lastTable(record) {
  return tableOf(record, record.rounds[record.rounds.length - 1] ?? {});
}

/**
 * The record as files and links hold it, with defaults left out to keep a QR code coarse.
 * @param {GameRecord} record
 */
export function plainRecord(record) {
  const { game, title, scoring, players, teams, colours, house_rules, start_points } = record;
  const inOrder = seatNumbers(record).every((number, at) => number === at + 1);
  const plainTeams = inOrder ? teams.map(({ numbers, ...team }) => team) : teams;
  return {
    format: RECORD_FORMAT,
    game,
    ...(title && { title }),
    ...(scoring && { scoring: plainPad(scoring) }),
    ...(teams.length
      ? { teams: plainTeams }
      : { players, ...(!inOrder && { numbers: record.numbers }) }),
    ...(isRanking(record) && !same(colours, usualColours(players)) && { colours }),
    ...(isRanking(record) && !same(house_rules, readHouseRules({}, [])) && { house_rules }),
    ...(start_points.some(Boolean) && { start_points }),
    ...(!same(record.present, lastTable(record)) && { present: record.present }),
    rounds: record.rounds.map(({ stones, present, ...entries }) => ({
      ...entries,
      ...(stones?.some(Boolean) && { stones }),
      ...(present?.includes(false) && { present }),
    })),
  };
}

/**
 * The record with only the rounds that count.
 * @param {GameRecord} record
 */
export function countedRecord(record) {
  const { length } = standingsOf(record).points;
  const present = tableAt(record, length);
  return plainRecord({ ...record, rounds: record.rounds.slice(0, length), present });
}

/**
 * The record to hand on, by which another phone knows the game again.
 * @param {Game} game
 */
export function handedRecord({ record, id, revision }) {
  const { rounds, ...setup } = countedRecord(record);
  return { ...setup, id, revision, rounds };
}
