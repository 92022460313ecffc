// The pages of the PDF, each drawn when it comes into view.

import { fill, h } from "../kit/dom.js";
import { pictureOf, showPicture } from "../kit/files.js";
import { openDialog } from "../kit/overlays.js";
import { t } from "../kit/words.js";
import { ask, codeOf, latestOnly } from "../store/engine.js";
import { blankFace } from "../store/faces.js";

/** @import { PrintedDocument, Printing } from "../api.js" */

export function sheetsView() {
  const element = h("div", "sheets");
  /** @type {Map<Element, () => Promise<void>>} */
  const undrawn = new Map();
  /** @type {Set<Element>} */
  const inView = new Set();
  const drawNext = latestOnly(async () => {
    const next = [...undrawn].find(([page]) => inView.has(page));
    if (!next || !element.isConnected) return;
    undrawn.delete(next[0]);
    await next[1]();
    drawNext();
  });
  const watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries)
      inView[isIntersecting ? "add" : "delete"](target);
    drawNext();
  });

  /**
   * @param {Printing} job
   * @param {PrintedDocument[]} documents
   * @param {Uint8Array} [earlier]
   */
  function show(job, documents, earlier) {
    watcher.disconnect();
    undrawn.clear();
    inView.clear();
    /**
     * @param {number} document
     * @param {number} start
     */
    function page(document, start) {
      const label = t("pageNumber", { n: start + 1 });
      const image = blankFace({ width: 210, height: 297 }, "");
      let drawn = "";
      const enlarge = () =>
        drawn && openDialog(label, pictureOf(drawn, label, "paper"), { look: "wide" });
      const item = h("button", { type: "button", onclick: enlarge }, image, h("span", {}, label));
      undrawn.set(item, async () => {
        try {
          [drawn] = (
            await ask("print_pages", { ...job, document, start, count: 1 }, earlier)
          ).pages;
        } catch (error) {
          // The game's problems are listed above the sheets.
          if (codeOf(error) !== "problems") throw error;
        }
        if (drawn) showPicture(image, drawn).classList.add("drawn");
      });
      watcher.observe(item);
      return item;
    }
    const parts = documents.map(({ pages, name }, document) => [
      documents.length > 1 && h("h3", {}, h("bdi", {}, name)),
      h(
        "div",
        "sheet-grid",
        Array.from({ length: pages }, (_, start) => page(document, start)),
      ),
    ]);
    fill(element, parts);
  }
  return { element, show };
}
