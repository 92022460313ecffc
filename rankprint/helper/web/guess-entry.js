// A round of Rankster. In the short form, the tap that completes a new round also scores it.

import { control, toggle } from "./controls.js";
import { RULES } from "./data.js";
import { h, reveal } from "./dom.js";
import { icon } from "./icons.js";
import { commit, enter, entered, roundInHand } from "./moves.js";
import { sideNames } from "./names.js";
import { readRound } from "./records.js";
import { same, shortForm, turnOf } from "./rules.js";
import { saveSettings, settings } from "./saved.js";
import { tableAt } from "./turns.js";
import { phrase, say } from "./words.js";

/** @param {Game} game */
export function inFullForm(game) {
  const { full, decision, guess, rival, match } = entered(game);
  if (full !== undefined) return full;
  if (decision || guess || Array.isArray(rival)) return true;
  return match === undefined && rival !== "wrong" && settings().fullRankings;
}

/**
 * The entries of the form that is shown, as a round of those who are at the table.
 * @param {Game} game
 * @param {Draft} [draft]
 * @returns {Round}
 */
export function guessesEntered(game, draft = entered(game)) {
  const { full, other, ...entries } = draft;
  return { ...entries, present: tableAt(game.record, roundInHand(game)) };
}

/**
 * The draft in the other form. What was entered is kept, for when the switch is flipped back.
 * @param {Game} game
 * @returns {Draft}
 */
function flipped(game) {
  const { full, other, present, ...entries } = entered(game);
  const wasFull = inFullForm(game);
  const call = entries.rival === "right" ? { rival: "right" } : {};
  const told = wasFull && entries.decision && entries.guess ? shortForm(entries) : null;
  if (told?.match) delete told.rival_match;
  return { ...(told ?? { ...call, ...other }), full: !wasFull, other: entries };
}

/** @param {Game} game */
export function guessEntry(game) {
  const { record } = game;
  const { team } = turnOf(record, roundInHand(game));
  const names = sideNames(record);
  const teams = team === undefined ? null : { home: names[team], rival: names[1 - team] };
  const full = inFullForm(game);
  const switchForm = (/** @type {boolean} */ fullRankings) => {
    const draft = flipped(game);
    saveSettings({ fullRankings });
    if (game.edit || game.draft) enter(game, draft);
  };
  return h(
    "section.card",
    { "data-key": "guesses" },
    h("div.stack", {}, (full ? fullQuestions : shortQuestions)(game, teams)),
    toggle(say("full-rankings"), full, switchForm),
  );
}

/** @typedef {{home: string, rival: string} | null} Sides */

/**
 * @param {keyof Round} key
 * @param {Child} text
 * @param {Child[]} answers
 */
function question(key, text, ...answers) {
  return h("fieldset", { name: key }, h("legend", {}, text), h("div.answers", {}, answers));
}

/**
 * @param {string} word
 * @param {boolean | undefined} chosen Undefined for a button that scores at once.
 * @param {() => void} choose
 */
function answer(word, chosen, choose) {
  const attributes = { "aria-pressed": chosen, "data-mark": word };
  return control(".answer", choose, attributes, icon(word), h("span", {}, say(word)));
}

/**
 * @param {Game} game
 * @param {Sides} teams
 */
function shortQuestions(game, teams) {
  const draft = entered(game);
  const rivalMayScore = (/** @type {Round} */ round) =>
    round.match === false && round.rival === "wrong";

  /** @type {(key: keyof Round, text: Child, values?: (boolean | string)[]) => Child} */
  const ask = (key, text, values = [true, false]) => {
    const answers = ["right", "wrong"].map((word, at) =>
      answer(
        word,
        teams || game.edit || draft.match !== undefined ? draft[key] === values[at] : undefined,
        () => {
          const next = { ...draft, [key]: values[at], full: false };
          if (!rivalMayScore(next)) delete next.rival_match;
          const round = readRound(game.record, guessesEntered(game, next));
          if (round && !game.edit) commit(game, round);
          else enter(game, next);
          reveal("fieldset[name=rival_match]");
        },
      ),
    );
    return question(key, text, answers);
  };
  if (!teams) return [ask("match", say("ask-match"))];
  return [
    ask("match", phrase("ask-home", { team: teams.home })),
    ask("rival", phrase("ask-call", { team: teams.rival }), ["right", "wrong"]),
    rivalMayScore(draft) && ask("rival_match", phrase("ask-rival", { team: teams.rival })),
  ];
}

/**
 * The places of the left, middle and right character, which lie so in any script.
 * @param {number[]} places
 */
export function placeCards(places) {
  return h(
    "span.places",
    { dir: "ltr" },
    places.map((place) => [h("span", { "data-place": place }, place), " "]),
  );
}

/**
 * @param {Game} game
 * @param {Sides} teams
 */
function fullQuestions(game, teams) {
  const draft = entered(game);
  /** @type {(key: keyof Round, value: string | number[]) => () => void} */
  const setter = (key, value) => () => {
    const next = { ...draft, [key]: value, full: true };
    if (same(next.rival, next.guess)) delete next.rival;
    enter(game, next);
  };
  const rankings = (/** @type {keyof Round} */ key) =>
    RULES.rankings.map((places) => {
      const allowed = key !== "rival" || !same(places, draft.guess);
      const attributes = { "aria-pressed": same(draft[key], places) };
      return control(".ranking", allowed && setter(key, places), attributes, placeCards(places));
    });
  return [
    h("p.hint", {}, say("places-hint")),
    question("decision", say("decision"), rankings("decision")),
    question("guess", say("guess"), rankings("guess")),
    teams &&
      question(
        "rival",
        phrase("ask-full-call", { team: teams.rival }),
        answer("right", draft.rival === "right", setter("rival", "right")),
        rankings("rival"),
      ),
  ];
}
