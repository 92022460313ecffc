import { card } from "./controls.js";
import { h } from "./dom.js";
import { columnName, gameTitle, modeName, worthOf } from "./names.js";
import { say } from "./words.js";

const RANKING_STEPS = [
  "ranking-rule-1",
  "ranking-rule-2",
  "ranking-rule-3",
  "ranking-rule-4",
  "ranking-rule-5",
];
const RANKSTER_STEPS = ["rankster-rule-1", "rankster-rule-2", "rankster-rule-3"];

/** @typedef {Pick<GameRecord, "game" | "title" | "scoring" | "house_rules">} Played */

/**
 * What ends a game of Ranking or one with a score pad, and who wins it.
 * @param {Played} played
 */
export function goalLines({ scoring, house_rules }) {
  if (!scoring) return [say("goal", { count: house_rules.target })];
  const wins = say(scoring.wins === "lowest" ? "lowest-wins" : "highest-wins");
  return scoring.target ? [say("ends-at", { number: scoring.target }), wins] : [wins];
}

/**
 * @param {Played} played
 * @param {Pad} pad
 */
function padRules(played, { columns, rounds }) {
  const lines = [...(rounds ? [`${say("rounds")}: ${rounds}`] : []), ...goalLines(played)];
  const items = columns.map((own) => h("li", {}, h("bdi", {}, columnName(own)), worthOf(own)));
  return [
    card(h("bdi", {}, gameTitle(played)), h("p", {}, say("pad-rule")), h("ol.steps", {}, items)),
    card(
      null,
      lines.map((text) => h("p", {}, text)),
    ),
  ];
}

/** @param {Played} played */
export function rulesScreen(played) {
  const { game, house_rules, scoring } = played;
  if (scoring) return padRules(played, scoring);
  const ranking = game === "ranking";
  const steps = (ranking ? RANKING_STEPS : RANKSTER_STEPS).map((name) => h("li", {}, say(name)));
  const particulars = {
    ranking: [
      say("youngest-starts"),
      ...goalLines(played),
      house_rules.no_negative_rounds ? say("no-negative") : "",
    ],
    "rankster-coop": [say("coop-rule")],
    "rankster-teams": [say("teams-alternate"), say("teams-rule-1"), say("teams-rule-2")],
    "score-pad": [],
  }[game];
  return [
    card(gameTitle(played), h("ol.steps", {}, steps)),
    card(
      ranking ? say("house-rules") : modeName(game),
      particulars.map((text) => text && h("p", {}, text)),
    ),
  ];
}
