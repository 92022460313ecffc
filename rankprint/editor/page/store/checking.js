// Finds the problems of every card in the background, a slice at a time, while nobody types.

import { activity } from "./changes.js";
import { ask, latestOnly } from "./engine.js";
import { always, edition, emit, game, state } from "./state.js";

/** @import { DrawnFace, Problem } from "../api.js" */

const QUIET_MS = 500;
/** @type {Map<string, Problem[]>} */
const ofCards = new Map();
/** @type {Problem[]} Those of layouts and the rulebook, which only drawing finds. */
let ofOthers = [];
let checked = "";
let round = 0;

export const checking = { done: false, share: 0 };

/** @param {string} piece */
export function problemsOf(piece) {
  const card = state.cards.get(piece);
  return card?.included ? (ofCards.get(piece) ?? card.problems) : [];
}

/** @param {Problem[]} problems */
export function distinct(problems) {
  const keyed = problems.map((p) => /** @type {const} */ ([`${p.piece} ${p.box} ${p.message}`, p]));
  const all = [...new Map(keyed).values()];
  return [...all.filter(isError), ...all.filter((problem) => !isError(problem))];
}

/** @param {Problem} problem */
export function isError(problem) {
  return problem.severity === "error";
}

/** Returns the problems that belong to no card, errors first. */
export function generalProblems() {
  return distinct([...game().problems, ...ofOthers]);
}

export function allProblems() {
  return distinct([...generalProblems(), ...game().cards.flatMap((c) => problemsOf(c.piece))]);
}

/** @param {DrawnFace} face */
export function noteFaceProblems(face, edited = false) {
  if (face.side !== "front" || (ofCards.has(face.piece) && !edited)) return;
  const problems = face.problems.filter((problem) => problem.piece === face.piece);
  const same = JSON.stringify(problems) === JSON.stringify(problemsOf(face.piece));
  ofCards.set(face.piece, problems);
  if (!same) emit("problems");
}

async function quiet() {
  do await new Promise((resolve) => setTimeout(resolve, 30));
  while (activity.sending || performance.now() - activity.lastChange < QUIET_MS);
}

const checkAll = latestOnly(async () => {
  const started = round;
  /** @type {Problem[]} */
  const others = [];
  /** @type {number | null} */
  let start = 0;
  while (start !== null) {
    await quiet();
    if (started !== round || !state.game) return;
    const changes = activity.changes;
    /** @type {import("../api.js").Result<"check">} */
    const slice = await ask("check", { ...edition(), start });
    if (started !== round) return;
    if (changes !== activity.changes) continue;
    for (const piece of slice.pieces) ofCards.set(piece, []);
    for (const problem of slice.problems) {
      const piece = problem.piece ?? "";
      ((state.cards.has(piece) && ofCards.get(piece)) || others).push(problem);
    }
    start = slice.next;
    Object.assign(checking, { done: start === null, share: (start ?? 0) / (slice.total || 1) });
    if (checking.done) ofOthers = others;
    emit("problems");
  }
});

always("game", () => {
  const now = JSON.stringify(edition());
  if (now !== checked) {
    ofCards.clear();
    ofOthers = [];
  }
  checked = now;
  round += 1;
  Object.assign(checking, { done: false, share: 0 });
  checkAll();
});
