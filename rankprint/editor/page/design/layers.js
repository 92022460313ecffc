// The list of a side's boxes, with the foremost at the top. Rows are dragged to reorder them.

import { button, iconButton } from "../kit/controls.js";
import { h, styled } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/words.js";
import { canEdit } from "../store/state.js";
import { nameOf } from "./session.js";

/** @import { DesignBox } from "../api.js" */
/** @import { DesignSession } from "./session.js" */

export const BOX_ICONS = /** @type {const} */ ({
  text: "text",
  picture: "photo",
  shape: "shape",
  qr: "qr",
  sample: "cards",
  boxes: "group",
});

/** @param {DesignSession} session */
export function layers(session) {
  /** @type {DesignBox | null} */
  let dragged = null;

  /**
   * @param {DesignBox} box
   * @param {DesignBox[]} siblings back to front
   * @param {number} place its new index among them
   */
  function reorder(box, siblings, place) {
    const behind = siblings.filter((other) => other !== box)[place]?.path.at(-1) ?? null;
    session.change("reorder_box", { path: box.path, behind });
  }

  /**
   * @param {DesignBox} box
   * @param {number} at
   * @param {DesignBox[]} siblings
   * @returns {HTMLElement}
   */
  function item(box, at, siblings) {
    const current = box === session.selected;
    const accepts = () => !!dragged && dragged !== box && siblings.includes(dragged);
    const choose = h(
      "button",
      {
        type: "button",
        class: box.rect ? "entry" : "entry absent",
        "aria-current": current ? "true" : null,
        "data-key": `box ${nameOf(box)}`,
        onclick: () => session.select(nameOf(box)),
      },
      icon(BOX_ICONS[box.kind]),
      h("bdi", {}, box.path.at(-1)),
      box.problems.length > 0 &&
        h(
          "span",
          { class: "flag error", role: "img", "aria-label": t("tab.problems") },
          icon("problems"),
        ),
    );
    const arrows = current &&
      canEdit() && [
        iconButton("up", t("bringForward"), () => reorder(box, siblings, at + 1), {
          disabled: at === siblings.length - 1,
        }),
        iconButton("down", t("sendBackward"), () => reorder(box, siblings, at - 1), {
          disabled: at === 0,
        }),
      ];
    const row = h("div", { class: "layer", draggable: String(canEdit()) }, choose, arrows);
    row.addEventListener("dragstart", (event) => {
      dragged = box;
      event.dataTransfer?.setData("text/plain", nameOf(box));
    });
    row.addEventListener("dragover", (event) => {
      if (!accepts()) return;
      event.preventDefault();
      row.classList.add("target");
    });
    row.addEventListener("dragleave", () => row.classList.remove("target"));
    row.addEventListener("drop", (event) => {
      event.preventDefault();
      if (dragged && accepts()) reorder(dragged, siblings, at);
    });
    return h(
      "li",
      {},
      styled(row, { "--depth": box.path.length - 1 }),
      box.children.length > 0 && list(box.children),
    );
  }

  /** @param {DesignBox[]} boxes */
  const list = (boxes) => h("ul", {}, boxes.map(item).reverse());
  const { boxes = [], removed = [] } = session.design ?? {};
  const restores = removed.map((path) => {
    const restore = () =>
      session.change("set_layout", { edits: [{ path: session.keysOf(path), value: null }] });
    return button(path.join(" / "), restore, {
      icon: "undo",
      look: "quiet small",
      disabled: !canEdit(),
    });
  });
  return [
    h("h2", {}, t("boxes")),
    boxes.length ? list(boxes) : h("p", "hint none", t("noBoxes")),
    removed.length > 0 && h("h2", {}, t("removedBoxes")),
    ...restores,
  ];
}
