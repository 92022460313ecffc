// The Print screen: a few questions, the sheets that they make, and the PDF.

import { button, toggle } from "../kit/controls.js";
import { clickDone, fill, h } from "../kit/dom.js";
import { pickFiles } from "../kit/files.js";
import { icon } from "../kit/icons.js";
import { toast } from "../kit/overlays.js";
import { asLabel, folded, numeral, t } from "../kit/words.js";
import { problemNote } from "../problems/explaining.js";
import { fixButton } from "../problems/problems.js";
import { allProblems, distinct, isError } from "../store/checking.js";
import { ask, codeOf, download, EngineError, latestOnly, report, upload } from "../store/engine.js";
import { go } from "../store/route.js";
import { edition, game, on, state } from "../store/state.js";
import { otherOutputs, whileBusy } from "./outputs.js";
import { answer, printOptions, questions } from "./questions.js";
import { sheetsView } from "./sheets.js";

/** @import { Problem, Result } from "../api.js" */

const MOST_PROBLEMS = 3;

/**
 * A PDF records no words, so of a card that was reworded only the id tells what it once said.
 * @param {string} kind
 * @param {string} id
 */
function oldName(kind, id) {
  const text = state.cards.get(`${kind}/${id}`)?.text;
  if (!text) return asLabel(id);
  const words = id.split("-").filter((word) => Number.isNaN(Number(word)));
  return words.every((word) => folded(text).includes(folded(word)))
    ? text
    : `${asLabel(id)} (${text})`;
}

export function printScreen() {
  /** @type {Result<"print_plan"> | null} */
  let plan = null;
  /** @type {Problem[]} Those that the last plan or PDF was refused for. */
  let refused = [];
  let onlyChanged = false;
  /** @type {Uint8Array | undefined} An earlier PDF to compare with. */
  let earlier;
  const form = h("div", "stack questions");
  const summary = h("div", "summary");
  const notes = h("div", "stack optional");
  const ofBacks = h("div", "optional");
  const changed = h("div", "stack");
  const sheets = sheetsView();
  const job = () => ({ ...edition(), options: printOptions(), only_changed: onlyChanged });
  const baseline = () => (onlyChanged ? earlier : undefined);

  const replan = latestOnly(async () => {
    summary.setAttribute("aria-busy", "true");
    const asked = job();
    try {
      plan = await ask("print_plan", asked, baseline());
      refused = [];
    } catch (error) {
      plan = null;
      refused = error instanceof EngineError ? error.problems : [];
      if (!refused.length) report(error);
    }
    summary.setAttribute("aria-busy", "false");
    await clickDone();
    draw();
    sheets.show(asked, plan?.documents ?? [], baseline());
  });

  async function print() {
    try {
      await download("print", job(), baseline());
    } catch (error) {
      if (codeOf(error) !== "problems") throw error;
      refused = /** @type {EngineError} */ (error).problems;
      drawNotes();
      // On a phone, they lie far below the button.
      notes.scrollIntoView({ block: "center" });
      return;
    }
    toast(t("printAtFullSize"));
    if (plan && !onlyChanged) plan.has_baseline = true;
    drawChanged();
  }

  function draw() {
    const documents = plan?.documents ?? [];
    const n = Math.max(0, ...documents.map((each) => each.sheets));
    const pages = documents.reduce((sum, each) => sum + each.pages, 0);
    const counts = [t("pieceCount", { n: plan?.pieces ?? 0 }), t("pageCount", { n: pages })];
    const title = n
      ? t("sheetCount", { n })
      : onlyChanged && plan
        ? t("nothingChanged")
        : t("nothingToPrint");
    const get = button(t("downloadPdf"), (event) => whileBusy(event, print), {
      icon: "download",
      look: "primary large",
      disabled: !n,
    });
    const halved = documents[0]?.backs_left_out ?? [];
    const why = t(halved.includes("flashcards") ? "answersLeftOut" : "backsLeftOut");
    const warning = h("div", "problem warning", icon("problems"), h("p", {}, why));
    fill(ofBacks, halved.length > 0 && warning);
    const words = h(
      "div",
      { role: "status" },
      h("h2", {}, title),
      n > 0 && !halved.length && h("p", "hint", counts.join(" · ")),
      halved.length > 0 && h("p", "caution", t("withoutBacks")),
    );
    fill(summary, words, get);
    drawNotes();
    drawChanged();
  }

  function drawNotes() {
    const ofSheets = (plan?.problems ?? []).filter((each) => isError(each) || !each.piece);
    const known = printOptions().draft ? [] : allProblems().filter(isError);
    const problems = distinct([...refused.filter(isError), ...known, ...ofSheets]);
    const shown = problems
      .slice(0, MOST_PROBLEMS)
      .map((each) => problemNote(each, fixButton(each)));
    const asDraft = () => {
      answer("draft", true);
      update();
    };
    const wayOut = problems.some(isError) && !printOptions().draft;
    const draft = wayOut && h("div", "row", button(t("draft"), asDraft, { look: "small" }));
    const removed = (plan?.removed ?? [])
      .filter(({ kind }) => kind !== "tuck-box")
      .map(({ kind, id, count }) =>
        h("li", {}, h("bdi", {}, oldName(kind, id)), count > 1 && ` × ${numeral(count)}`),
      );
    const takeOut = [h("strong", {}, t("takeOut")), h("ul", "removed", removed)];
    const n = allProblems().filter((each) => each.piece && !isError(each)).length;
    const look = button(t("count.warning", { n }), () => go({ view: "problems" }), {
      icon: "problems",
      look: "small",
    });
    const ofCards = n > 0 && h("div", "row", look);
    fill(notes, shown, draft, ofCards, removed.length > 0 && h("div", "callout", takeOut));
  }

  function drawChanged() {
    /** @param {boolean} wanted */
    const choose = (wanted) => {
      onlyChanged = wanted;
      replan();
    };
    const compare = async () => {
      const [file] = await pickFiles(".pdf");
      if (!file) return;
      earlier = (await upload(file)).bytes;
      choose(true);
    };
    const possible = onlyChanged || !!earlier || !!plan?.has_baseline;
    fill(
      changed,
      toggle(t("onlyChanged"), onlyChanged, choose, { disabled: !possible }),
      h("p", "hint", possible ? t("onlyChangedText") : t("onlyChangedLater")),
      h(
        "div",
        "row",
        button(t("comparePdf"), () => compare().catch(report), { icon: "again", look: "small" }),
      ),
    );
  }

  let asking = "";
  async function update() {
    await clickDone();
    const now = JSON.stringify([printOptions(), game().languages, game().kinds, game().rules]);
    if (now !== asking) fill(form, questions(update, ofBacks));
    asking = now;
    replan();
  }

  on("game", update);
  on("problems", drawNotes);
  fill(summary, h("div", {}, h("h2", {}, t("layingOut"))));
  drawChanged();
  update();
  const advice = h("p", "advice", icon("info"), h("span", {}, t("printAdvice")));
  const choices = h("div", "choices scrolls", form, h("div", "block", changed), otherOutputs());
  const named = { tabindex: 0, role: "group", "aria-label": t("sheets") };
  const preview = h("div", { class: "scrolls", ...named }, notes, advice, sheets.element);
  return h("div", "screen print", choices, h("div", "middle", summary, preview));
}
