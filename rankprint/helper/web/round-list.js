// The rounds so far, the latest first, each with the reason for its points.

import { card, gain, iconButton, numeral } from "./controls.js";
import { h } from "./dom.js";
import { placeCards } from "./guess-entry.js";
import { token } from "./icons.js";
import { columnName, leaderName, sideMarks, sideNames, worthOf } from "./names.js";
import { canEndWith, isEachForThemselves, shortForm, turnOf } from "./rules.js";
import { saveGame } from "./saved.js";
import { tableAt } from "./turns.js";
import { show } from "./view.js";
import { phrase, say } from "./words.js";

/**
 * @param {GameRecord} record
 * @param {number} index
 */
export function leaderLine(record, index) {
  return phrase(isEachForThemselves(record) ? "starts" : "judge", {
    name: leaderName(record, index),
  });
}

/** @param {Round} round */
function rivalReason(round) {
  const { match, rival, rival_match } = shortForm(round);
  if (rival === "right") return match ? "why-agreed" : "why-fooled";
  if (match) return "why-doubted";
  return rival_match ? "why-stole" : "why-both-missed";
}

/**
 * @param {GameRecord} record
 * @param {number} index
 * @param {number} side
 * @param {number} points
 * @returns {Child}
 */
function reason(record, index, side, points) {
  const round = record.rounds[index];
  if (record.scoring) return countLine(record.scoring, round.counts?.[side] ?? []);
  if (round.slots && round.stones) {
    const [number, count] = [round.slots[side] ?? 0, round.stones[side]];
    const sum = say(count ? "why-slot" : "slot", { number, count });
    return points === number - count ? sum : `${sum} · ${say("why-raised")}`;
  }
  if (side === (turnOf(record, index).team ?? side)) {
    const why = say(shortForm(round).match ? "why-match" : "why-miss");
    return [why, round.guess && placeCards(round.guess)];
  }
  return [say(rivalReason(round)), Array.isArray(round.rival) && placeCards(round.rival)];
}

/**
 * @param {Pad} pad
 * @param {number[]} counts
 */
function countLine({ columns }, counts) {
  const counted = columns.flatMap((column, at) => {
    const sum = h("bdi", { dir: "ltr" }, numeral(counts[at]), worthOf(column));
    return counts[at] ? [[h("bdi", {}, columnName(column)), " ", sum]] : [];
  });
  const isPlain = columns.length === 1 && columns[0].each === 1;
  return !isPlain && counted.map((part, at) => [at > 0 && " · ", part]);
}

/**
 * @param {GameRecord} record
 * @param {number} side
 * @param {number} points
 * @param {Child} [why]
 */
function pointsRow(record, side, points, why) {
  return h(
    "div.reason",
    {},
    token(sideMarks(record)[side]),
    h("span", {}, h("bdi", {}, sideNames(record)[side]), h("small", {}, why)),
    gain(points),
  );
}

/**
 * @param {GameRecord} record
 * @param {number} index
 * @param {number[]} gained
 */
function reasons(record, index, gained) {
  return gained.map((points, side) => {
    const played = !isEachForThemselves(record) || tableAt(record, index)[side];
    const shown = record.game === "rankster-coop" ? points > 0 : played;
    return shown && pointsRow(record, side, points, reason(record, index, side, points));
  });
}

/** @param {GameRecord} record */
function startPoints(record) {
  const rows = record.start_points.map((own, seat) => own !== 0 && pointsRow(record, seat, own));
  return rows.some(Boolean) && card(null, h("h3", {}, say("start-points")), rows);
}

/**
 * @param {Game} game
 * @param {Standings} standings
 */
export function roundList(game, { points }) {
  const { record } = game;
  const items = record.rounds.map((round, index) => {
    const number = index + 1;
    const edit = () => {
      saveGame({ ...game, edit: { index, draft: round } });
      show("edit");
    };
    const leader = h(
      "small",
      {},
      leaderLine(record, index),
      round.decision && placeCards(round.decision),
    );
    return h(
      "li.card.round",
      {},
      h(
        "div.round-head",
        {},
        h("div", {}, h("h3", {}, say("round", { number })), leader),
        iconButton(say("edit-round", { number }), "edit", edit),
      ),
      points[index] ? reasons(record, index, points[index]) : h("p.hint", {}, say("after-end")),
      round.slots && !canEndWith(round.slots) && h("p.warning", {}, say("impossible-board")),
    );
  });
  return (
    items.length > 0 &&
    h(
      "section.stack",
      {},
      h("h2.list-heading", {}, say("rounds")),
      h("ol.stack", { reversed: true }, items.reverse()),
      startPoints(record),
    )
  );
}
