// Says a problem in plain words and in the user's language, above the engine's exact account.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t, wordsFor } from "../kit/words.js";

/** @import { Problem } from "../api.js" */

/** Codes that share another's explanation. */
const ALIKE = new Map(
  Object.entries({
    "bad-yaml": "bad-table bad-catalogue bad-encoding cannot-read duplicate-key bad-block",
    "bad-value": "bad-field bad-box bad-kind bad-colour",
    "unknown-field":
      "unknown-column unknown-kind unknown-card unknown-tag unknown-font unknown-icon",
    "duplicate-text": "near-duplicate duplicate-picture",
    "unused-field":
      "unused-column unused-setting unused-file unused-picture unread-file unused-sheet",
    untranslated: "missing-translation stale-translation",
    "missing-column": "duplicate-column",
    "missing-picture": "bad-picture",
  }).flatMap(([code, others]) => others.split(" ").map((other) => [other, code])),
);

/** @param {Problem} problem */
function explainedAs({ code, place }) {
  if (code === "missing-kind" && /\.(csv|tsv|xlsx|ods)\b/i.test(place)) return "missing-column";
  return ALIKE.get(code) ?? code;
}

/** @param {Problem} problem */
export function problemTitle(problem) {
  return wordsFor(`problem.${explainedAs(problem)}`) ?? t(`severity.${problem.severity}`);
}

/** @param {Problem} problem */
export function isOfTranslation(problem) {
  return explainedAs(problem) === "untranslated";
}

/** @param {string} text */
const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {Problem} problem
 * @param {import("../kit/dom.js").Child} [action]
 */
export function problemNote(problem, action) {
  const { code, severity, message, hint, place } = problem;
  const fix = wordsFor(`fix.${explainedAs(problem)}`);
  // Flags of the command line mean nothing here.
  const advice =
    fix && hint.includes("--") ? hint.split(/,? or (?:use|build|pass)[^,]*--/)[0] : hint;
  const exact = [message, fix && advice.includes("--") ? "" : advice].filter(Boolean).map(sentence);
  return h(
    "div",
    { class: `problem ${severity}`, "data-code": code },
    icon("problems"),
    h(
      "div",
      {},
      h("strong", {}, problemTitle(problem)),
      fix && h("p", {}, fix),
      h("p", { class: fix ? "exact" : "", lang: "en", dir: "ltr" }, `${exact.join(". ")}.`),
      !!place && h("p", "place", h("bdi", {}, place)),
      action,
    ),
  );
}

/** @param {Problem[]} problems */
export function problemNotes(problems) {
  return (
    problems.length > 0 &&
    h(
      "div",
      "problem-list",
      problems.map((p) => problemNote(p)),
    )
  );
}
