// The Problems screen: what stops the printing first, each beside its card and a way to its fix.

import { button, emptyState, progressBar } from "../kit/controls.js";
import { clickDone, fill, h } from "../kit/dom.js";
import { t } from "../kit/words.js";
import { matchButton, removeButton } from "../start/columns.js";
import { allProblems, checking, isError } from "../store/checking.js";
import { report } from "../store/engine.js";
import { faceImage } from "../store/faces.js";
import { go } from "../store/route.js";
import { canEdit, game, hello, kindNamed, on, state } from "../store/state.js";
import { isOfTranslation, problemNote } from "./explaining.js";
import { openMending } from "./mending.js";

/** @import { Problem } from "../api.js" */

const PAGE = 30;
/** Problems of how a file is written, which no form can reach. */
const OF_SPELLING = /^(bad-(yaml|table|catalogue|character)|duplicate-(key|id))$/;
const DECK = /^decks\/.*\.(csv|tsv|txt|xlsx|ods|ya?ml)$/i;
const OF_COLUMNS = /-column$|^(missing-(kind|heading)|unused-sheet)$/;

/** @param {Problem} problem */
function mendButton(problem) {
  const { file, line } = problem;
  if (!canEdit() || !file || !line || !/\.(ya?ml|csv|tsv|txt|po)$/i.test(file)) return null;
  const open = () => openMending(problem, file, line).catch(report);
  return button(t("mend"), open, { look: "small", icon: "pencil" });
}

/**
 * Returns the button that leads to where a problem is mended, if the editor has such a place.
 * @param {Problem} problem
 */
export function fixButton(problem) {
  const { code, piece, box, place, file } = problem;
  const mend = mendButton(problem);
  if (mend && OF_SPELLING.test(code)) return mend;
  const inTable = file && /^decks\/.*\.(csv|tsv|txt|xlsx|ods)$/i.test(file);
  if (canEdit() && inTable && !piece && OF_COLUMNS.test(code)) return matchButton(file);
  if (canEdit() && code === "empty-deck" && file?.match(DECK)) return removeButton(file);
  /**
   * @param {string} label
   * @param {import("../store/route.js").Query} query
   */
  const to = (label, query) => button(label, () => go(query), { look: "small", icon: "pencil" });
  if (isOfTranslation(problem) || /\.po\b/.test(place)) {
    const into = game().lang === game().language ? null : game().lang;
    return to(t("tab.translate"), { view: "translate", into, piece });
  }
  if (piece && state.cards.has(piece)) return to(t("openCard"), { view: "cards", piece });
  if (piece && kindNamed(piece)) return to(t("openDesign"), { view: "design", kind: piece, box });
  return mend ?? (piece === "rulebook" && to(t("rulebook"), { view: "cards", part: "rulebook" }));
}

/** @param {Problem} problem */
function row(problem) {
  const card = state.cards.get(problem.piece ?? "");
  const face = card && faceImage(card.piece, { alt: card.text });
  return h("li", {}, problemNote(problem, fixButton(problem)), face);
}

export function problemsScreen() {
  const status = h("div");
  const list = h("div", "stack");
  const most = { error: PAGE, warning: PAGE };
  let drawn = "";

  /**
   * @param {"error" | "warning"} severity
   * @param {Problem[]} problems
   */
  function group(severity, problems) {
    if (!problems.length) return null;
    const showMore = () => {
      most[severity] += PAGE;
      draw();
    };
    return h(
      "section",
      "stack",
      h(
        "div",
        {},
        h("h2", {}, t(`count.${severity}`, { n: problems.length })),
        h("p", "hint", t(`about.${severity}`)),
      ),
      h("ul", "problem-rows", problems.slice(0, most[severity]).map(row)),
      problems.length > most[severity] && button(t("showMore"), showMore),
    );
  }

  async function draw() {
    await clickDone();
    const problems = allProblems();
    const bar = [progressBar(t("checking"), checking.share), h("p", "hint", t("checking"))];
    fill(status, !checking.done && bar);
    const now = JSON.stringify([problems, most, problems.length || checking.done]);
    if (now === drawn) return;
    drawn = now;
    const print = button(t("tab.print"), () => go({ view: "print" }), {
      icon: "print",
      look: "primary",
    });
    fill(
      list,
      group("error", problems.filter(isError)),
      group(
        "warning",
        problems.filter((problem) => !isError(problem)),
      ),
      checking.done &&
        !problems.length &&
        emptyState("tick", t("allWell"), t("allWellText"), hello().can.print && print),
    );
  }

  on("game", draw);
  on("problems", draw);
  draw();
  const named = { tabindex: 0, role: "group", "aria-label": t("tab.problems") };
  return h("div", { class: "scrolls", ...named }, h("div", "problems-page", status, list));
}
