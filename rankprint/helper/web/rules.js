// Folds a game's rounds into its standings, with the tables that the Python engine generates.

import { RULES } from "./data.js";
import { turnsOf } from "./turns.js";

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** @param {{game: GameName}} record */
export function isRanking(record) {
  return record.game === "ranking";
}

/**
 * Whether each player has a total of their own.
 * @param {GameRecord} record
 */
export function isEachForThemselves(record) {
  return isRanking(record) || record.scoring !== null;
}

/**
 * How many can be at the table.
 * @param {{game: GameName, scoring: Pad | null}} played
 */
export function playerRange({ game, scoring }) {
  return scoring?.players ?? RULES.players[game];
}

/**
 * Who starts or judges a round. One that lies past the end of Rankster has no real judge.
 * @param {GameRecord} record
 * @param {number} index
 * @returns {Turn}
 */
export function turnOf(record, index) {
  const past = record.teams.length ? { seat: 0, team: index % 2 } : { seat: 0 };
  return standingsOf(record).turns[index] ?? past;
}

/**
 * A round of Rankster with its rankings reduced to whether they matched.
 * @param {Round} round
 * @returns {Round}
 */
export function shortForm(round) {
  if (round.match !== undefined) return round;
  const { decision, guess, rival } = round;
  const match = same(guess, decision);
  if (!Array.isArray(rival)) return { match, rival };
  return { match, rival: "wrong", rival_match: same(rival, decision) };
}

/**
 * Home's and Rival's points, or the code that refuses the round.
 * @param {Round} round
 */
export function callResult(round) {
  const { match, rival, rival_match } = shortForm(round);
  return RULES.calls[[match, rival, rival_match].join()];
}

/**
 * @param {HouseRules} houseRules
 * @param {number | null} slot
 * @param {number} stones
 * @returns {number | undefined} Nothing for a slot that the tower does not have.
 */
export function tilePoints(houseRules, slot, stones) {
  return RULES.tilePoints[Number(houseRules.no_negative_rounds)][slot ?? -1]?.[stones];
}

/**
 * @param {Pad} pad
 * @param {number[] | null} counts
 */
export function padPoints(pad, counts) {
  return (counts ?? []).reduce((sum, count, at) => sum + count * pad.columns[at].each, 0);
}

/** @param {(number | null)[]} slots */
export function canEndWith(slots) {
  const tilesOn = (/** @type {number} */ slot) => slots.filter((other) => other === slot).length;
  return RULES.finalBoards.some((board) =>
    slots.every((slot) => slot === null || board[slot] >= tilesOn(slot)),
  );
}

/**
 * @param {GameRecord} record
 * @param {Round} round
 * @param {number} index
 * @returns {number[]}
 */
export function roundPoints({ house_rules, scoring, teams }, round, index) {
  const { slots, stones = [], counts = [] } = round;
  if (scoring) return counts.map((own) => padPoints(scoring, own));
  if (slots) return slots.map((slot, at) => tilePoints(house_rules, slot, stones[at]) ?? 0);
  if (!teams.length) return RULES.coopPoints[Number(shortForm(round).match)];
  const [home, rival] = /** @type {number[]} */ (callResult(round));
  return index % 2 ? [rival, home] : [home, rival];
}

/**
 * The total at which the game ends, if points end it.
 * @param {GameRecord} record
 */
export function targetOf(record) {
  return isRanking(record) ? record.house_rules.target : (record.scoring?.target ?? null);
}

/**
 * The totals as they compare: the larger is the better.
 * @param {GameRecord} record
 * @param {number[]} totals
 */
export function merits(record, totals) {
  return totals.map((total) => (record.scoring?.wins === "lowest" ? -total : total));
}

/**
 * @param {GameRecord} record
 * @param {number[][]} points
 */
export function totalsOf(record, points) {
  const start = isEachForThemselves(record) ? record.start_points : [0, 0];
  return start.map((own, side) => points.reduce((sum, gained) => sum + gained[side], own));
}

/** @type {WeakMap<GameRecord, Standings>} */
const folded = new WeakMap();

/**
 * @param {GameRecord} record It is never changed once it has been scored.
 * @returns {Standings}
 */
export function standingsOf(record) {
  const standings = folded.get(record) ?? fold(record);
  folded.set(record, standings);
  return standings;
}

/**
 * @param {GameRecord} record
 * @returns {Standings}
 */
function fold(record) {
  let { turns, length } = turnsOf(record);
  const target = targetOf(record);
  const points = [];
  for (const round of record.rounds) {
    if (points.length === length) break;
    points.push(roundPoints(record, round, points.length));
    if (target && Math.max(...totalsOf(record, points)) >= target) length = points.length;
  }
  const totals = totalsOf(record, points);
  const standing = { points, totals, turns, length, winners: [] };
  if (points.length !== length) return { ...standing, outcome: "playing" };
  if (record.game === "rankster-coop") {
    return { ...standing, outcome: RULES.coopOutcomes[1 + Math.sign(totals[0] - totals[1])] };
  }
  const merit = merits(record, totals);
  const winners = merit.flatMap((own, side) => (own === Math.max(...merit) ? [side] : []));
  return { ...standing, winners, outcome: winners.length === 1 ? "won" : "tied" };
}

/** @param {GameRecord} record */
export function isUnfinished(record) {
  return standingsOf(record).outcome === "playing";
}
