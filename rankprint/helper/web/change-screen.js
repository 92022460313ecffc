// Changes a game that has begun: its names, who is at the table, and its house rules.

import { button, card, control, houseRulesCard, nameField } from "./controls.js";
import { h } from "./dom.js";
import { token } from "./icons.js";
import { firstRound, relevelled, replaced, reseated, withNewcomer, withSeat } from "./joining.js";
import { change } from "./moves.js";
import { seatNames, sideMarks, standIns } from "./names.js";
import { isEachForThemselves, isRanking, isUnfinished } from "./rules.js";
import { seatsAt } from "./turns.js";
import { goHome } from "./view.js";
import { say } from "./words.js";

/**
 * @param {Game} game
 * @param {boolean} withRules
 */
export function changeScreen(game, withRules) {
  const { record } = game;
  const setRules = (/** @type {HouseRules} */ house_rules) => {
    const field = house_rules.target === record.house_rules.target ? undefined : "target";
    change(
      game,
      { name: "did-rules", field },
      { record: relevelled(record, { ...record, house_rules }) },
    );
  };
  const hint = isEachForThemselves(record) ? "join-points" : "join-judges";
  return [
    record.teams.length
      ? record.teams.map((_, side) => teamCard(game, side))
      : card(say("players"), memberRows(game)),
    isUnfinished(record) && h("p.hint.aside", {}, say(hint)),
    withRules && isRanking(record) && houseRulesCard(record.house_rules, setRules),
    isUnfinished(record) && h("div.bar", {}, button(say("continue"), "", goHome, ".primary")),
  ];
}

/**
 * @param {Game} game
 * @param {string} field
 * @param {Partial<GameRecord>} changes
 */
function rename(game, field, changes) {
  change(game, { name: "did-rename", field }, { record: { ...game.record, ...changes } });
}

/**
 * @param {Game} game
 * @param {number} side
 */
function teamCard(game, side) {
  const { teams } = game.record;
  const mark = sideMarks(game.record)[side];
  const name = nameField(say("team", { number: side + 1 }), teams[side].name, (name) =>
    rename(game, `team ${side}`, { teams: replaced(teams, side, { ...teams[side], name }) }),
  );
  return h(
    "section.card.team",
    { "data-mark": mark },
    h("div.seat", {}, token(mark), name),
    memberRows(game, side),
  );
}

/**
 * @param {Game} game
 * @param {number} [team]
 */
function memberRows(game, team) {
  const { record } = game;
  const { teams } = record;
  const names = team === undefined ? record.players : teams[team].players;
  const seats = names.map((_, at) => at + (team ? teams[0].players.length : 0));
  const rows = names.map((name, at) => {
    const seat = seats[at];
    const set = (/** @type {string} */ typed) => {
      const players = replaced(names, at, typed);
      const changes =
        team === undefined
          ? { players }
          : { teams: replaced(teams, team, { ...teams[team], players }) };
      rename(game, `seat ${seat}`, changes);
    };
    return h(
      "div.seat",
      { "data-away": !record.present[seat] },
      isEachForThemselves(record) && token(sideMarks(record)[seat]),
      nameField(standIns(record)[seat], name, set),
      isUnfinished(record) && presenceButton(game, seat),
      at > 0 && isNewcomer(game, seat) && seatChoice(game, seat, seats),
    );
  });
  const joined = withNewcomer(record, team);
  const what = { name: "did-join", seat: seats[0] + seats.length };
  const join = joined && (() => change(game, what, { record: joined }));
  return [
    h("div.seats", {}, rows),
    isUnfinished(record) && button(say("add-player"), "plus", join, ".quiet"),
  ];
}

/**
 * Whether a seat has come late and not played yet, so that moving it changes no earlier turn.
 * @param {Game} game
 * @param {number} seat
 */
function isNewcomer({ record, past }, seat) {
  const { length } = record.rounds;
  if (!record.present[seat] || !isUnfinished(record)) return false;
  if (length) return firstRound(record, seat) === length;
  // In the first round nobody has played, and only the log knows who came last.
  const arrivals = past.filter(({ what }) => ["did-join", "did-seat"].includes(what.name));
  return arrivals.pop()?.what.seat === seat;
}

/**
 * @param {Game} game
 * @param {number} seat
 * @param {number[]} seats Of the table, or of this player's team.
 */
function seatChoice(game, seat, seats) {
  const here = seatsAt(game.record.present).filter((other) => seats.includes(other));
  const others = here.filter((other) => other !== seat);
  // The table is round, so the first seat comes after the last.
  const neighbour = others.filter((other) => other < seat).pop() ?? others[others.length - 1];
  const names = seatNames(game.record);
  const options = others.map((other) =>
    h("option", { value: other, selected: other === neighbour }, names[other]),
  );
  const move = (/** @type {HTMLInputElement} */ field) => {
    const { seat: taken, ...changes } = reseated(game, seat, Number(field.value));
    change(game, { name: "did-seat", seat: taken }, changes);
    // The choice has moved with its row.
    requestAnimationFrame(() => document.getElementById(`after-${taken}`)?.focus());
  };
  const select = h("select", { id: `after-${seat}`, oninput: move }, options);
  return h("label.setting.neighbour", {}, h("span", {}, say("sits-after")), select);
}

/**
 * @param {Game} game
 * @param {number} seat
 */
function presenceButton(game, seat) {
  const isHere = game.record.present[seat];
  const record = withSeat(game.record, seat, !isHere);
  const what = { name: isHere ? "did-leave" : "did-return", seat };
  const word = say(isHere ? "leaves" : "returns");
  const attributes = { "aria-label": `${seatNames(game.record)[seat]}: ${word}` };
  const act = record && (() => change(game, what, { record }));
  return control(".button.presence", act, attributes, word);
}
