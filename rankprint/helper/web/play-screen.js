import { button, card, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { afterwards, banner } from "./ending.js";
import { guessEntry, guessesEntered, inFullForm } from "./guess-entry.js";
import { token } from "./icons.js";
import { commit, lastChange, redo, roundInHand, undo } from "./moves.js";
import { memberNames, seatNames, sideMarks, sideNames } from "./names.js";
import { columnChoice, countsEntered, numberPad } from "./pad-entry.js";
import { readRound } from "./records.js";
import { leaderLine, roundList } from "./round-list.js";
import { isEachForThemselves, isRanking, standingsOf } from "./rules.js";
import { goalLines } from "./rules-screen.js";
import { finalTotals, runningTotals } from "./scoreboard.js";
import { tilesEntered, towerEntry } from "./tower-entry.js";
import { byTeam } from "./turns.js";
import { cancelEdit, goHome, view } from "./view.js";
import { listed, phrase, say } from "./words.js";

/** @param {Game} game */
export function playScreen(game) {
  const { record, edit } = game;
  const standings = standingsOf(record);
  const entering = Boolean(edit) || standings.outcome === "playing";
  return [
    h(
      "div",
      { "aria-live": "polite" },
      entering ? lead(game, standings) : banner(record, standings),
    ),
    h("div.stack", {}, entering ? entry(game) : [finalTotals(record), afterwards(game, standings)]),
    edit ? editBar(game, edit.index) : playBar(game, entering),
    record.teams.length > 0 && rosters(record),
    !edit && roundList(game, standings),
  ];
}

/** @param {Game} game */
function entry(game) {
  if (game.record.scoring) return [columnChoice(game), runningTotals(game)];
  return [runningTotals(game), (isRanking(game.record) ? towerEntry : guessEntry)(game)];
}

/**
 * @param {Game} game
 * @param {Standings} standings
 */
function lead(game, standings) {
  const { record, edit } = game;
  const number = roundInHand(game) + 1;
  const title = edit ? "edit-round" : (standings.length ?? 0) > 1 ? "round-of" : "round";
  const lines = edit ? [say("totals-before", { number })] : outlook(record, standings);
  return h(
    "div.lead",
    {},
    h("h2", {}, say(title, { number, total: standings.length ?? 0 })),
    h("p.leader", {}, leaderLine(record, number - 1)),
    h(
      "p.outlook",
      {},
      lines.map((text) => h("span", {}, text)),
    ),
  );
}

/**
 * @param {GameRecord} record
 * @param {Standings} standings
 */
function outlook(record, { points, totals, length }) {
  if (length === null || record.scoring) return goalLines(record);
  const left = length - points.length;
  const lines = [say("rounds-left", { count: left })];
  if (record.teams.length) return lines;
  const count = Math.floor(length / 2) + 1 - totals[0];
  return [
    ...lines,
    say(count <= 0 ? "win-certain" : count > left ? "win-gone" : "needs", { count }),
  ];
}

/**
 * The round that has been entered, once the rules accept it.
 * @param {Game} game
 */
function roundEntered(game) {
  const { record } = game;
  if (!record.scoring) {
    return readRound(record, (isRanking(record) ? tilesEntered : guessesEntered)(game));
  }
  const zeros = record.scoring.columns.map(() => 0);
  const counts = countsEntered(game);
  const filled = counts.map((own) => (own === undefined ? zeros : own));
  return counts.some(Boolean) ? readRound(record, { counts: filled }) : null;
}

/**
 * @param {Game} game
 * @param {string} label
 */
function confirmButton(game, label) {
  const round = roundEntered(game);
  return button(say(label), "", round && (() => finish(game, round)), ".primary");
}

/**
 * @param {Game} game
 * @param {Round[]} round
 */
function finish(game, ...round) {
  commit(game, ...round);
  goHome();
}

/**
 * Says what Undo has just taken back, or else what it would.
 * @param {Game} game
 */
function changeLine(game) {
  const last = lastChange(game);
  const undone = last?.name === "did-delete-game" ? null : game.future[game.future.length - 1];
  const change = undone?.what ?? last;
  if (!change) return null;
  const name = change.seat === undefined ? "" : seatNames(game.record)[change.seat];
  const words = phrase(change.name, { number: change.number, name });
  const what = change.name === "did-tap" && name ? [words, " · ", h("bdi", {}, name)] : words;
  return phrase(undone ? "undone" : "last-change", { what: h("span", {}, what) });
}

/**
 * @param {Game} game
 * @param {boolean} entering
 */
function playBar(game, entering) {
  const { record } = game;
  const confirms =
    entering && (isEachForThemselves(record) || inFullForm(game) || roundEntered(game) !== null);
  const step = confirms ? iconButton : button;
  const takeBack = () => Object.assign(view, { notice: undo(game) && { message: "restored" } });
  return h(
    "div.bar",
    {},
    entering && record.scoring && numberPad(game),
    h("p.last-change", { "aria-live": "polite" }, changeLine(game)),
    step(say("undo"), "undo", lastChange(game) && takeBack),
    confirms && confirmButton(game, "confirm"),
    step(say("redo"), "redo", game.future.length > 0 && (() => redo(game))),
  );
}

/**
 * @param {Game} game
 * @param {number} index
 */
function editBar(game, index) {
  // Taking a round out of the middle would give every later one to the other team.
  const removable = !game.record.teams.length || index === game.record.rounds.length - 1;
  const cancel = () => {
    cancelEdit();
    goHome();
  };
  return h(
    "div.bar",
    {},
    game.record.scoring && numberPad(game),
    removable && iconButton(say("delete"), "bin", () => finish(game)),
    button(say("cancel"), "", cancel),
    confirmButton(game, "save"),
  );
}

/** @param {GameRecord} record */
function rosters(record) {
  const teams = sideNames(record).map((name, side) => {
    const here = byTeam(record, record.present)[side];
    const members = memberNames(record, side).filter((_, seat) => here[seat]);
    return h(
      "div.reason",
      {},
      token(sideMarks(record)[side]),
      h("span", {}, h("bdi", {}, name), h("small", {}, listed(members))),
    );
  });
  return card(say("teams"), teams, h("p.hint", {}, say("teams-alternate")));
}
