// Who is at the table in each round, and whose turn that makes it, as in the engine's seating.py.

import { RULES } from "./data.js";

/**
 * A table with everyone who is listed. The first team's seats come before the second's.
 * @param {{players: string[], teams: Team[]}} record
 */
export function everyone({ players, teams }) {
  return [...players, ...teams.flatMap((team) => team.players)].map(() => true);
}

/**
 * The number by which each seat goes while it has no name.
 * @param {GameRecord} record
 */
export function seatNumbers({ numbers, teams }) {
  return [...numbers, ...teams.flatMap((team) => team.numbers)];
}

/**
 * @param {{players: string[], teams: Team[]}} record
 * @param {Round} round
 */
export function tableOf(record, { slots, counts, present }) {
  return (slots ?? counts)?.map((entry) => entry !== null) ?? present ?? everyone(record);
}

/**
 * Who plays the round at `index`, which may be the next one.
 * @param {GameRecord} record
 * @param {number} index
 */
export function tableAt(record, index) {
  return record.rounds[index] ? tableOf(record, record.rounds[index]) : record.present;
}

/** @param {boolean[]} table */
export function seatsAt(table) {
  return table.flatMap((here, seat) => (here ? [seat] : []));
}

/**
 * @param {GameRecord} record
 * @param {boolean[]} table
 */
export function byTeam({ teams }, table) {
  return [table.slice(0, teams[0].players.length), table.slice(teams[0].players.length)];
}

/**
 * The seats at the table, from the one that follows the last of `leaders`.
 * @param {boolean[]} table
 * @param {number[]} leaders
 */
function roundTheTable(table, leaders) {
  const after = leaders[leaders.length - 1] ?? -1;
  const seats = seatsAt(table);
  return [...seats.filter((seat) => seat > after), ...seats.filter((seat) => seat <= after)];
}

/**
 * @param {number[]} judges
 * @param {number} seat
 */
function timesJudged(judges, seat) {
  return judges.filter((judge) => judge === seat).length;
}

/**
 * @param {boolean[]} table
 * @param {number[]} judges
 */
function nextJudge(table, judges) {
  return roundTheTable(table, judges).reduce((best, seat) =>
    timesJudged(judges, seat) < timesJudged(judges, best) ? seat : best,
  );
}

/**
 * How many rounds there are in all, once everyone at the table has judged `laps` times.
 * @param {boolean[]} table
 * @param {number[]} judges
 * @param {number} laps
 */
function roundsNeeded(table, judges, laps) {
  const owed = seatsAt(table).map((seat) => Math.max(laps - timesJudged(judges, seat), 0));
  return owed.reduce((sum, turns) => sum + turns, judges.length);
}

/**
 * Who starts or judges each round and the next, and the number of rounds if that is known.
 * @param {GameRecord} record
 * @returns {{turns: Turn[], length: number | null}}
 */
export function turnsOf(record) {
  /** @type {Turn[]} */
  const turns = [];
  /** @type {number[][]} The seats that have led, by team. */
  const led = [[], []];
  let length = record.scoring?.rounds ?? null;
  for (let index = 0; index <= record.rounds.length; index++) {
    const table = tableAt(record, index);
    const team = record.teams.length ? index % 2 : undefined;
    const sides = record.teams.length ? byTeam(record, table) : [table];
    const judged = record.game.startsWith("rankster");
    if (judged) {
      const laps = record.teams.length ? 1 : RULES.coopLaps[seatsAt(table).length];
      length = sides.length * Math.max(...sides.map((own, at) => roundsNeeded(own, led[at], laps)));
      if (length === index) break;
    }
    const [own, leaders] = [sides[team ?? 0], led[team ?? 0]];
    const seat = judged ? nextJudge(own, leaders) : roundTheTable(own, leaders)[0];
    leaders.push(seat);
    turns.push({ seat, team });
  }
  return { turns, length };
}
