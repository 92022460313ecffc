// People join and leave between rounds. Each function gives the changed record, or null where the
// rules do not allow the change.

import { RULES } from "./data.js";
import { tableErrors } from "./objections.js";
import { isEachForThemselves, isRanking, isUnfinished, merits, standingsOf } from "./rules.js";
import { everyone, seatsAt } from "./turns.js";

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
 * A late-comer takes the last seat, of the table or of a team, and starts level with last place.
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
  if (team !== undefined) {
    const { name, players, numbers } = record.teams[team];
    const number = Math.max(...record.teams.flatMap((own) => own.numbers)) + 1;
    const larger = { name, players: [...players, ""], numbers: [...numbers, number] };
    return ifAllowed(record, { ...joined, teams: replaced(record.teams, team, larger) });
  }
  return ifAllowed(record, {
    ...joined,
    players: [...record.players, ""],
    colours: isRanking(record) ? [...record.colours, freeColour(record)] : [],
    start_points: [...record.start_points, isEachForThemselves(record) ? lastPlace(record) : 0],
  });
}

/**
 * The worst total at the table.
 * @param {GameRecord} record
 */
function lastPlace(record) {
  const { totals } = standingsOf(record);
  const merit = merits(record, totals);
  return totals[seatsAt(record.present).reduce((a, b) => (merit[b] < merit[a] ? b : a))];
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
  return { ...record, players, teams, colours: staying(record.colours), ...start, rounds: [] };
}
