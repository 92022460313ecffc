// People join and leave between rounds. Each function gives the changed record, or null where the
// rules do not allow the change.

import { RULES } from "./data.js";
import { tableErrors } from "./objections.js";
import {
  isEachForThemselves,
  isRanking,
  isUnfinished,
  merits,
  roundPoints,
  targetOf,
  totalsOf,
} from "./rules.js";
import { everyone, seatNumbers, seatsAt, tableAt, tableOf } from "./turns.js";

/** The keys of a record, a round or a draft that have an entry for each seat. */
const BY_SEAT = [
  "players",
  "numbers",
  "colours",
  "start_points",
  "present",
  "slots",
  "stones",
  "counts",
  "typed",
];

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} at
 * @param {Item} item
 */
export function replaced(items, at, item) {
  return items.map((old, index) => (index === at ? item : old));
}

/**
 * @param {GameRecord} before
 * @param {GameRecord} after
 */
function ifAllowed(before, after) {
  const fits = after.present.length <= RULES.mostSeats && !tableErrors(after, after.present).length;
  return fits && isUnfinished(before) ? after : null;
}

/**
 * A colour that nobody at the table has, and if possible one that nobody has had.
 * @param {GameRecord} record
 */
function freeColour({ colours, present }) {
  const taken = seatsAt(present).map((seat) => colours[seat]);
  const free = RULES.colours.filter((colour) => !taken.includes(colour));
  return free.find((colour) => !colours.includes(colour)) ?? free[0];
}

/**
 * A late-comer starts level with last place, and in the last seat of the table or of a team.
 * @param {GameRecord} record
 * @param {number} [team]
 */
export function withNewcomer(record, team) {
  const seat = team === 0 ? record.teams[0].players.length : record.present.length;
  /** @type {<Item>(items: Item[], item: Item) => Item[]} */
  const seated = (items, item) => [...items.slice(0, seat), item, ...items.slice(seat)];
  const rounds = record.rounds.map((round) => {
    const { slots, stones = [], counts, present = everyone(record) } = round;
    if (slots) return { slots: seated(slots, null), stones: seated(stones, 0) };
    return counts
      ? { counts: seated(counts, null) }
      : { ...round, present: seated(present, false) };
  });
  const joined = { ...record, rounds, present: seated(record.present, true) };
  const number = Math.max(...seatNumbers(record)) + 1;
  if (team !== undefined) {
    const { name, players, numbers } = record.teams[team];
    const larger = { name, players: [...players, ""], numbers: [...numbers, number] };
    return ifAllowed(record, { ...joined, teams: replaced(record.teams, team, larger) });
  }
  const level =
    isEachForThemselves(record) && lastPlace(record, rounds.length, seatsAt(record.present));
  return ifAllowed(record, {
    ...joined,
    players: [...record.players, ""],
    numbers: [...record.numbers, number],
    colours: isRanking(record) ? [...record.colours, freeColour(record)] : [],
    start_points: [...record.start_points, level || 0],
  });
}

/**
 * The worst total among `seats`, before the round at `index`.
 * @param {GameRecord} record
 * @param {number} index
 * @param {number[]} seats
 * @returns {number | undefined}
 */
function lastPlace(record, index, seats) {
  const points = record.rounds.slice(0, index).map((round, at) => roundPoints(record, round, at));
  const totals = totalsOf(record, points);
  const merit = merits(record, totals);
  return totals[[...seats].sort((one, other) => merit[one] - merit[other])[0]];
}

/**
 * The position of a seat's first round, which may be the next one.
 * @param {GameRecord} record
 * @param {number} seat
 */
export function firstRound(record, seat) {
  const index = record.rounds.findIndex((round) => tableOf(record, round)[seat]);
  return index < 0 ? record.rounds.length : index;
}

/**
 * Last place as a late-comer found it: once those who left at that time had gone, and before.
 * @param {GameRecord} record
 * @param {number} seat
 */
function levelsOnArrival(record, seat) {
  const index = firstRound(record, seat);
  if (!index) return [0, 0];
  return [index, index - 1].map((round) => {
    const seats = seatsAt(tableAt(record, round));
    return lastPlace(
      record,
      index,
      seats.filter((other) => firstRound(record, other) < index),
    );
  });
}

/**
 * Lets a correction reach the late-comers, who would otherwise start level with a mistake.
 * Starting points that were not last place's come from a written record, and stay.
 * @param {GameRecord} before
 * @param {GameRecord} after
 */
export function relevelled(before, after) {
  if (!isEachForThemselves(before)) return after;
  const late = [...before.players.keys()].filter((seat) => firstRound(before, seat) > 0);
  late.sort((one, other) => firstRound(before, one) - firstRound(before, other));
  let record = after;
  for (const seat of late) {
    const way = levelsOnArrival(before, seat).indexOf(before.start_points[seat]);
    const level = levelsOnArrival(record, seat)[way];
    // A start at the target would end the game in its first round.
    if (level === undefined || level >= (targetOf(record) ?? Infinity)) continue;
    record = { ...record, start_points: replaced(record.start_points, seat, level) };
  }
  return record;
}

/**
 * Moves a player to the seat behind a neighbour of the same team, with all that is listed by seat.
 * @param {Game} game
 * @param {number} seat
 * @param {number} neighbour
 * @returns {{record: GameRecord, draft: Draft | null, seat: number}}
 */
export function reseated({ record, draft }, seat, neighbour) {
  const order = [...record.present.keys()].filter((other) => other !== seat);
  order.splice(order.indexOf(neighbour) + 1, 0, seat);
  /** @type {<Item>(items: Item[]) => Item[]} */
  const moved = (items) => (items.length ? order.map((old) => items[old]) : []);
  /** @type {<Lists extends object>(lists: Lists) => Lists} */
  const withMoved = (lists) => {
    const bySeat = Object.entries(lists).filter(([key]) => BY_SEAT.includes(key));
    return { ...lists, ...Object.fromEntries(bySeat.map(([key, own]) => [key, moved(own)])) };
  };
  const names = moved(record.teams.flatMap((team) => team.players));
  const numbers = moved(seatNumbers(record));
  const teams = record.teams.map(({ name, players: { length } }) => ({
    name,
    players: names.splice(0, length),
    numbers: numbers.splice(0, length),
  }));
  const { cursor } = draft ?? {};
  return {
    record: { ...withMoved(record), teams, rounds: record.rounds.map(withMoved) },
    draft: draft && {
      ...withMoved(draft),
      ...(cursor && { cursor: [order.indexOf(cursor[0]), cursor[1]] }),
    },
    seat: order.indexOf(seat),
  };
}

/**
 * Whoever leaves keeps their points, and has them again on coming back.
 * @param {GameRecord} record
 * @param {number} seat
 * @param {boolean} here
 */
export function withSeat(record, seat, here) {
  const { colours, present } = record;
  const clashes = here && seatsAt(present).some((other) => colours[other] === colours[seat]);
  return ifAllowed(record, {
    ...record,
    present: replaced(present, seat, here),
    colours: clashes ? replaced(colours, seat, freeColour(record)) : colours,
  });
}

/**
 * A new game for those who are still at the table.
 * @param {GameRecord} record
 * @returns {GameRecord}
 */
export function rematchOf(record) {
  /** @type {<Item>(items: Item[], first?: number) => Item[]} */
  const staying = (items, first = 0) => items.filter((_, at) => record.present[first + at]);
  const teams = record.teams.map(({ name, players, numbers }, side) => {
    const first = side * record.teams[0].players.length;
    return { name, players: staying(players, first), numbers: staying(numbers, first) };
  });
  const players = staying(record.players);
  const start = { start_points: players.map(() => 0), present: everyone({ players, teams }) };
  const looks = { numbers: staying(record.numbers), colours: staying(record.colours) };
  return { ...record, players, teams, ...looks, ...start, rounds: [] };
}
