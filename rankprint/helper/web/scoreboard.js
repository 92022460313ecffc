// The totals: over the entry while a game runs, and ranked once it is over.

import { gain, numeral } from "./controls.js";
import { h } from "./dom.js";
import { token } from "./icons.js";
import { roundInHand } from "./moves.js";
import { sideMarks, sideNames } from "./names.js";
import { columnInHand, countsEntered, padCell } from "./pad-entry.js";
import {
  isEachForThemselves,
  isRanking,
  merits,
  padPoints,
  standingsOf,
  tilePoints,
  totalsOf,
  turnOf,
} from "./rules.js";
import { tilesEntered } from "./tower-entry.js";
import { tableAt } from "./turns.js";
import { say } from "./words.js";

/**
 * @param {GameRecord} record
 * @param {number} side
 * @param {number} total
 * @param {number} [coming] The points that have been entered, and are not in the total yet.
 */
function nameAndTotal(record, side, total, coming) {
  const name = sideNames(record)[side];
  const attributes = { "data-value": total, "aria-label": name, dir: "ltr" };
  return [
    token(sideMarks(record)[side]),
    h("bdi.side-name", { "data-long": /\S{8}/.test(name) }, name),
    h(
      "span.tally",
      {},
      h("output.total", attributes, h("span", { "data-key": total }, numeral(total))),
      coming !== undefined && gain(coming),
    ),
  ];
}

/**
 * @param {Game} game
 * @returns {(number | undefined)[]}
 */
function comingPoints(game) {
  const { scoring, house_rules } = game.record;
  if (scoring) return countsEntered(game).map((own) => (own ? padPoints(scoring, own) : undefined));
  const { slots, stones } = tilesEntered(game);
  return isRanking(game.record)
    ? slots.map((slot, seat) => tilePoints(house_rules, slot, stones[seat]))
    : [];
}

/**
 * While a round is corrected, the totals are those from before it, so that its points add to them.
 * @param {Game} game
 */
export function runningTotals(game) {
  const { record } = game;
  const index = roundInHand(game);
  const totals = totalsOf(record, standingsOf(record).points.slice(0, index));
  const [coming, home] = [comingPoints(game), turnOf(record, index).team];
  const sides = totals.map((total, side) => {
    const away = isEachForThemselves(record) && !tableAt(record, index)[side];
    return h(
      "div.side",
      { "data-mark": sideMarks(record)[side], "data-away": away },
      home !== undefined &&
        h("span.role", { "data-home": side === home }, say(side === home ? "home" : "rival")),
      nameAndTotal(record, side, total, coming[side]),
      away ? h("small", {}, say("away")) : record.scoring && padCell(game, side),
      record.scoring && columnInHand(game, side),
    );
  });
  const layout = record.scoring ? ".listed" : isRanking(record) ? ".over-tower" : "";
  return h(`section.scoreboard${layout}`, { "aria-label": say("totals") }, sides);
}

/**
 * The document keeps the seats' order, which scripts rely on, and the screen shows the best first.
 * @param {GameRecord} record
 */
export function finalTotals(record) {
  const { totals, winners } = standingsOf(record);
  const merit = merits(record, totals);
  const ranked = record.game !== "rankster-coop";
  const sides = totals.map((total, side) => {
    const place = 1 + merit.filter((other) => other > merit[side]).length;
    const attributes = { "data-winner": winners.includes(side), "data-order": ranked && place };
    return h(
      "div.side",
      { "data-mark": sideMarks(record)[side], ...attributes },
      ranked && h("b.place", {}, place),
      nameAndTotal(record, side, total),
    );
  });
  return h(`section.scoreboard${ranked ? ".listed" : ""}`, { "aria-label": say("totals") }, sides);
}
