// What the rules hold against a set-up or a round, as the codes that `rankprint score` gives.

import { RULES } from "./data.js";
import { callResult, isRanking, playerRange, same, tilePoints } from "./rules.js";
import { byTeam, everyone, seatsAt, tableOf } from "./turns.js";
import { within } from "./values.js";

/**
 * @param {GameRecord} record
 * @param {boolean[]} table
 */
export function tableErrors(record, table) {
  if (table.length !== everyone(record).length) return ["seat-count"];
  if (!within(seatsAt(table).length, playerRange(record))) return ["player-count"];
  const sides = record.teams.length ? byTeam(record, table) : [];
  return sides.some((side) => seatsAt(side).length < RULES.smallestTeam) ? ["team-size"] : [];
}

/**
 * @param {GameRecord} record
 * @param {Record<string, unknown>} [given] The keys that were written, and not left to defaults.
 * @param {boolean} [seatsChange] Then more people may be listed than fit at the table.
 */
export function setupErrors(record, given = {}, seatsChange = false) {
  const { game, players, teams, colours, house_rules, start_points } = record;
  if (game === "rankster-teams" && teams.length !== 2) return ["team-count"];
  if (teams.some((team) => team.players.length < RULES.smallestTeam)) return ["team-size"];
  const count = everyone(record).length;
  const [fewest, most] = playerRange(record);
  const errors = within(count, [fewest, seatsChange ? RULES.mostSeats : most])
    ? []
    : ["player-count"];
  const numbered = [record, ...teams].every((own) => own.numbers.length === own.players.length);
  if (!numbered || start_points.length !== players.length) errors.push("seat-count");
  if ("present" in given) errors.push(...tableErrors(record, record.present));
  if (!within(house_rules.target, RULES.targets)) errors.push("bad-target");
  const distinct = count > RULES.colours.length || new Set(colours).size === count;
  if (isRanking(record) && !(colours.length === count && distinct)) errors.push("bad-colours");
  return errors;
}

/**
 * @param {GameRecord} record
 * @param {Round} round
 */
export function roundErrors(record, round) {
  const errors = tableErrors(record, tableOf(record, round));
  if (record.scoring) return [...errors, ...countErrors(record.scoring, round)];
  return [...errors, ...(isRanking(record) ? towerErrors : guessErrors)(record, round)];
}

/**
 * @param {Pad} pad
 * @param {Round} round
 */
function countErrors(pad, { counts = [] }) {
  const errors = [];
  if (counts.some((own) => own && own.length !== pad.columns.length)) errors.push("column-count");
  if (counts.flat().some((count) => !within(count ?? 0, RULES.pad.counts)))
    errors.push("bad-count");
  return errors;
}

/**
 * @param {GameRecord} record
 * @param {Round} round
 */
function towerErrors({ players, house_rules }, { slots = [], stones = [] }) {
  const errors = stones.length === players.length ? [] : ["seat-count"];
  const placed = slots.filter((slot) => slot !== null);
  const opponents = Math.max(players.length - (slots.length - placed.length) - 1, 0);
  if (placed.some((slot) => tilePoints(house_rules, slot, 0) === undefined))
    errors.push("bad-slot");
  if (stones.some((count, seat) => !within(count, [0, slots[seat] === null ? 0 : opponents]))) {
    errors.push("bad-stones");
  }
  return errors;
}

/**
 * @param {GameRecord} record
 * @param {Round} round
 */
function guessErrors(record, round) {
  const { decision, guess, match, rival, rival_match } = round;
  const given = [decision, guess, rival].filter(Array.isArray);
  const sound = given.every((places) => RULES.rankings.some((ranking) => same(ranking, places)));
  const errors = sound ? [] : ["bad-ranking"];
  if (given.length && (match ?? rival_match) !== undefined) errors.push("mixed-forms");
  else if (match === undefined && !(decision && guess)) errors.push("missing-field");
  if (errors.length || !record.teams.length) return errors;
  if (!rival) return ["missing-field"];
  const result = same(rival, guess) ? "same-ranking" : callResult(round);
  return typeof result === "string" ? [result] : [];
}
