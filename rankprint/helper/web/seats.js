// The set-up form's data: who sits where, in which colour and team.

import { GAMES, RULES } from "./data.js";
import { familyOf } from "./names.js";
import { playerRange } from "./rules.js";
import { saveSettings, settings } from "./saved.js";
import { say } from "./words.js";

/** The ways to play the scanned card's game or, with no card, all that need none. */
export function offeredGames() {
  const { card } = settings();
  const onCard = GAMES.filter((game) => familyOf(game) === card?.family);
  return onCard.length ? onCard : GAMES.filter((game) => game !== "score-pad");
}

/**
 * The remembered set-up, made to fit its game: enough seats, and no colour twice at the table.
 * @returns {OfferedSetup}
 */
export function currentSetup() {
  const { setup: saved, card } = settings();
  const game = offeredGames().includes(saved.game) ? saved.game : offeredGames()[0];
  const setup = { ...saved, game, title: card?.title ?? "", scoring: card?.scoring ?? null };
  const [fewest, most] = playerRange(setup);
  const count = Math.min(Math.max(setup.count || 2, fewest), most);
  const free = new Set(RULES.colours);
  const seats = Array.from({ length: Math.max(setup.seats.length, count) }, (_, at) => {
    const seat = setup.seats[at] ?? { name: "", colour: "", team: at % 2 };
    const colour = free.has(seat.colour) ? seat.colour : ([...free][0] ?? "");
    free.delete(colour);
    return { ...seat, colour };
  });
  return { ...setup, seats, count };
}

/** @param {Partial<Setup>} changes */
export function changeSetup(changes) {
  saveSettings({ setup: { ...settings().setup, ...changes } });
}

/**
 * @param {Setup} setup
 * @param {number} at
 * @param {Partial<Seat>} changes
 */
export function changeSeat({ seats }, at, changes) {
  changeSetup({
    seats: seats.map((seat, other) => (other === at ? { ...seat, ...changes } : seat)),
  });
}

/**
 * Whoever had that colour takes this seat's old one.
 * @param {Setup} setup
 * @param {number} at
 * @param {string} colour
 */
export function chooseColour({ seats }, at, colour) {
  const swapped = { [colour]: seats[at].colour, [seats[at].colour]: colour };
  changeSetup({
    seats: seats.map((seat) => ({ ...seat, colour: swapped[seat.colour] ?? seat.colour })),
  });
}

/**
 * @param {Setup} setup
 * @param {number} [team]
 */
export function addSeat({ seats, count }, team = count % 2) {
  const added = { ...(seats[count] ?? { name: "", colour: "" }), team };
  changeSetup({
    seats: [...seats.slice(0, count), added, ...seats.slice(count + 1)],
    count: count + 1,
  });
}

/**
 * @param {Setup} setup
 * @param {number} at
 */
export function removeSeat({ seats, count }, at) {
  changeSetup({ seats: seats.filter((_, other) => other !== at), count: count - 1 });
}

/** @param {Setup} setup */
export function rotateSeats({ seats, count }) {
  changeSetup({ seats: [...seats.slice(1, count), seats[0], ...seats.slice(count)] });
}

/**
 * Every split into teams that differ by one player at most is equally likely.
 * @param {Setup} setup
 */
export function dealTeams({ seats, count }) {
  const larger = Math.floor(Math.random() * 2);
  const lots = Array.from({ length: count }, (_, at) => (at + larger) % 2);
  const drawLot = () => lots.splice(Math.floor(Math.random() * lots.length), 1)[0];
  changeSetup({ seats: seats.map((seat) => ({ ...seat, team: drawLot() ?? seat.team })) });
}

/**
 * @param {Setup} setup
 * @param {number} at
 */
export function standIn({ game, seats }, at) {
  return say(game === "ranking" ? seats[at].colour : "player", { number: at + 1 });
}

/**
 * @param {OfferedSetup} setup
 * @returns {GameRecord}
 */
export function recordFrom({ game, title, scoring, teamNames, house_rules, seats, count }) {
  const table = seats.slice(0, count).map((seat, at) => ({ ...seat, number: at + 1 }));
  const inTeams = game === "rankster-teams";
  const teams = (inTeams ? [0, 1] : []).map((team) => {
    const members = table.filter((seat) => seat.team === team);
    return {
      name: teamNames[team]?.trim() ?? "",
      players: members.map((seat) => seat.name.trim()),
      numbers: members.map((seat) => seat.number),
    };
  });
  const players = inTeams ? [] : table.map((seat) => seat.name.trim());
  const colours = game === "ranking" ? table.map((seat) => seat.colour) : [];
  const start = { start_points: players.map(() => 0), present: table.map(() => true), rounds: [] };
  const numbers = players.map((_, at) => at + 1);
  return { game, title, scoring, players, numbers, teams, colours, house_rules, ...start };
}
