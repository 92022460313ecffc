// Reads and writes a score pad, in a record and in a score card's address. A pad is only data.

import { RULES } from "./data.js";
import { asChoice, asFields, asInteger, asList, asText, isObject, within } from "./values.js";

/**
 * @param {unknown} value
 * @param {[number, number]} range
 * @param {string[]} errors
 */
function asIntegerIn(value, range, errors) {
  const number = asInteger(value, errors);
  if (!within(number, range)) errors.push("bad-value");
  return number;
}

/**
 * @param {unknown} value
 * @param {string[]} errors
 * @returns {[number, number]}
 */
function readPlayerRange(value, errors) {
  const allowed = RULES.players["score-pad"];
  if (value === undefined) return allowed;
  const found = asText(value, errors).trim().match(`^${RULES.pad.playerRange}$`);
  const [fewest, most] = [Number(found?.[1]), Number(found?.[2] ?? found?.[1])];
  if (fewest <= most && within(fewest, allowed) && within(most, allowed)) return [fewest, most];
  errors.push("bad-value");
  return allowed;
}

/**
 * @param {unknown} value
 * @param {boolean} isAlone
 * @param {string[]} errors
 * @returns {Column}
 */
function readColumn(value, isAlone, errors) {
  const keys = isObject(value) ? asFields(value, ["name", "each"], errors) : { name: value };
  const { name: written = "", each = 1 } = keys;
  const before = errors.length;
  const name = asText(written, errors).trim().replace(/\s+/g, " ");
  if (!name && !isAlone && errors.length === before) errors.push("missing-field");
  if ([...name].length > RULES.pad.longestName) errors.push("too-large");
  return { name, each: asIntegerIn(each, RULES.pad.worths, errors) };
}

/**
 * @param {unknown} value
 * @param {string[]} errors
 * @returns {Pad}
 */
export function readPad(value, errors) {
  const fields = asFields(value, ["players", "columns", "rounds", "target", "wins"], errors);
  const { columns = [], rounds = 1, wins = "highest" } = fields;
  if ("rounds" in fields && "target" in fields) errors.push("bad-value");
  const target = "target" in fields ? asIntegerIn(fields.target, RULES.pad.targets, errors) : null;
  const length = asIntegerIn(rounds, RULES.pad.rounds, errors);
  const listed = asList(columns, (column) => column, errors);
  const fits = listed.length <= RULES.pad.mostColumns;
  if (!fits) errors.push("too-large");
  const read = fits ? listed.map((column) => readColumn(column, listed.length === 1, errors)) : [];
  return {
    players: readPlayerRange(fields.players, errors),
    columns: read.length ? read : [{ name: "", each: 1 }],
    rounds: target ? null : length,
    target,
    wins: asChoice(wins, ["highest", "lowest"], errors),
  };
}

/**
 * The pad as a record holds it, with defaults left out.
 * @param {Pad} pad
 */
export function plainPad({ players, columns, rounds, target, wins }) {
  return {
    ...(players.join() !== RULES.players["score-pad"].join() && { players: players.join("-") }),
    columns: columns.map((column) => (column.each === 1 ? { name: column.name } : column)),
    ...(target ? { target } : { rounds }),
    ...(wins === "lowest" && { wins }),
  };
}

/**
 * The pad on a score card, where a column is its name, or its name and worth.
 * @param {URLSearchParams} asked
 * @param {unknown} columns What the address holds as `columns`, decoded.
 * @returns {Pad | null} Nothing for a damaged one.
 */
export function padOnCard(asked, columns) {
  /** @type {string[]} */
  const errors = [];
  const keyed = (/** @type {unknown} */ column) =>
    Array.isArray(column) ? { name: column[0], each: column[1] } : column;
  const given = ["players", "rounds", "target", "wins"].map((key) => [key, asked.get(key)]);
  const written = { ...Object.fromEntries(given), columns: asList(columns, keyed, errors) };
  const pad = readPad(written, errors);
  return errors.length ? null : pad;
}
