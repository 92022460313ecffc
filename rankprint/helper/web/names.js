// What games, players and teams are called. Whoever gave no name goes by a colour or a number.

import { numeral } from "./controls.js";
import { h } from "./dom.js";
import { isEachForThemselves, turnOf } from "./rules.js";
import { seatNumbers } from "./turns.js";
import { say } from "./words.js";

/** @param {GameName} game */
export function familyOf(game) {
  return game.startsWith("rankster") ? "rankster" : game;
}

/** @param {{game: GameName, title: string}} played */
export function gameTitle({ game, title }) {
  return title || say(familyOf(game));
}

/** @param {GameName} game */
export function modeName(game) {
  return familyOf(game) === "rankster" ? say(game === "rankster-coop" ? "coop" : "teams") : "";
}

/**
 * The seats, in the order in which their players came.
 * @param {GameRecord} record
 */
function byArrival(record) {
  const numbers = seatNumbers(record);
  return [...numbers.keys()].sort((one, other) => numbers[one] - numbers[other]);
}

/**
 * What each seat is called while it has no name. A second player of a colour is "Red 2".
 * @param {GameRecord} record
 */
export function standIns(record) {
  const { colours } = record;
  return seatNumbers(record).map((number, seat) => {
    if (!colours[seat]) return say("player", { number });
    const earlier = byArrival(record)
      .filter((other) => colours[other] === colours[seat])
      .indexOf(seat);
    return say(colours[seat]) + (earlier ? ` ${earlier + 1}` : "");
  });
}

/** @param {GameRecord} record */
export function seatNames(record) {
  const typed = [...record.players, ...record.teams.flatMap((team) => team.players)];
  return standIns(record).map((standIn, seat) => typed[seat].trim() || standIn);
}

/**
 * @param {GameRecord} record
 * @param {number} [team]
 */
export function memberNames(record, team) {
  if (team === undefined) return seatNames(record);
  const split = record.teams[0].players.length;
  return team ? seatNames(record).slice(split) : seatNames(record).slice(0, split);
}

/** @param {Column} column */
export function columnName({ name }) {
  return name || say("points");
}

/** @param {Column} column */
export function worthOf({ each }) {
  return each !== 1 && h("span.worth", { dir: "ltr" }, `×${numeral(each)}`);
}

/**
 * One name for each total.
 * @param {GameRecord} record
 */
export function sideNames(record) {
  if (isEachForThemselves(record)) return memberNames(record);
  if (record.game === "rankster-coop") return [say("right"), say("wrong")];
  return record.teams.map(({ name }, side) => name.trim() || say("team", { number: side + 1 }));
}

/**
 * The colour and symbol of each total.
 * @param {GameRecord} record
 */
export function sideMarks(record) {
  const { game, colours, players } = record;
  if (game === "score-pad")
    return players.map((_, seat) => `seat-${byArrival(record).indexOf(seat) + 1}`);
  if (game === "ranking") return colours;
  return game === "rankster-coop" ? ["right", "wrong"] : ["teal", "coral"];
}

/**
 * Who starts or judges a round.
 * @param {GameRecord} record
 * @param {number} index
 */
export function leaderName(record, index) {
  const { team, seat } = turnOf(record, index);
  return memberNames(record, team)[seat];
}
