// Corrects the row or the lines that a problem names, where no card stands for them.

import { field, textArea, textInput } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { openDialog } from "../kit/overlays.js";
import { t } from "../kit/words.js";
import { change, toastWithUndo } from "../store/changes.js";
import { ask, codeOf } from "../store/engine.js";
import { state } from "../store/state.js";
import { problemNote } from "./explaining.js";

/**
 * @param {import("../api.js").Problem} problem
 * @param {string} file
 * @param {number} line
 */
export async function openMending(problem, file, line) {
  const read = () => ask("read_place", { game: state.name, file, line });
  let place = await read();
  let texts = [...place.texts];
  const title = t(place.labels ? "mendRow" : "mendLine", { n: line, name: file });
  const form = h("div", "stack");

  /** @param {string[]} labels */
  function cells(labels) {
    const inputs = labels.map((label, at) => {
      /** @param {string} text */
      const set = (text) => texts.splice(at, 1, text);
      return field(label, (texts[at].includes("\n") ? textArea : textInput)(texts[at], set));
    });
    return [h("div", "mended-cells", inputs), h("p", "hint", t("mendRowHint"))];
  }

  function lines() {
    const numbers = h("div", { "aria-hidden": "true" });
    /** @param {string} text */
    const set = (text) => {
      texts = [text];
      const shown = text.split("\n").map((_, at) => at + place.first_line);
      area.rows = shown.length + 1;
      fill(
        numbers,
        shown.map((n) => h(n === line ? "mark" : "span", {}, n)),
      );
    };
    const plain = { dir: "ltr", wrap: "off", spellcheck: "false", autocapitalize: "off" };
    const area = textArea(texts[0], set, { ...plain, "aria-label": title });
    set(texts[0]);
    const above = texts[0].split("\n").slice(0, line - place.first_line);
    const start = above.join("").length + above.length;
    area.setSelectionRange(start, start);
    return h("div", { class: "mended-lines", dir: "ltr" }, numbers, area);
  }

  /** @param {import("../kit/dom.js").Child} [below] */
  const draw = (below) => fill(form, place.labels ? cells(place.labels) : lines(), below);

  /** Shows a change from outside, above what was typed, which can then be copied into it. */
  async function catchUp() {
    const now = await read();
    if (JSON.stringify(now.texts) === JSON.stringify(place.texts)) return;
    const typed = textArea(texts.join("\n"), () => {}, { readonly: true, rows: 4 });
    [place, texts] = [now, [...now.texts]];
    draw(field(t("whatYouTyped"), typed));
  }

  async function run() {
    try {
      await change("mend_place", { file, line, was: place.texts, texts });
    } catch (error) {
      if (codeOf(error) === "conflict") await catchUp();
      throw error;
    }
    toastWithUndo(t("state.saved"));
  }

  draw();
  // The advice on quotes is for a text editor, and would double them here.
  const hint = place.labels && problem.code === "bad-table" ? "" : problem.hint;
  openDialog(title, [problemNote({ ...problem, hint, place: "" }), form], {
    action: { label: t("apply"), run },
    look: place.labels ? "" : "wide",
  });
  form.querySelector("mark")?.scrollIntoView({ block: "center" });
}
