// The buttons that add text, pictures and shapes to a card.

import { fieldLabel } from "../cards/kinds.js";
import { openEmoji } from "../cards/pictures.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { svg } from "../kit/icons.js";
import { openDialog, openMenu } from "../kit/overlays.js";
import { asLabel, t } from "../kit/words.js";
import { canEdit, kindNamed } from "../store/state.js";

/** @import { Value } from "../api.js" */
/** @import { DesignSession } from "./session.js" */

const BASIC_SHAPES = {
  rectangle: "M0 12H100V88H0Z",
  ellipse: "M0 50A50 50 0 0 1 100 50A50 50 0 0 1 0 50Z",
  line: "M0 46H100V54H0Z",
  hexagon: "M25 7H75L100 50L75 93H25L0 50Z",
};

/**
 * @param {DesignSession} session
 * @param {string} name
 */
export function shapeArt(session, name) {
  /** @type {Record<string, string>} */
  const shapes = { ...BASIC_SHAPES, ...session.design?.shapes };
  const attributes = { class: "shape", viewBox: "-4 -4 108 108", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: shapes[name] ?? "" }));
}

/**
 * @param {DesignSession} session
 * @param {(shape: string) => unknown} onChosen
 */
export function openShapes(session, onChosen) {
  const choices = Object.keys({ ...BASIC_SHAPES, ...session.design?.shapes }).map((name) => {
    const onclick = () => {
      dialog.close();
      onChosen(name);
    };
    const named = { "aria-label": asLabel(name), title: asLabel(name) };
    return h("button", { type: "button", onclick, ...named }, shapeArt(session, name));
  });
  const dialog = openDialog(t("content.shape"), h("div", "emoji-grid", choices));
}

/**
 * @param {DesignSession} session
 * @param {string[]} [parent] the group to add to, whose every cell the new box then fills
 */
export function addButtons(session, parent) {
  if (!canEdit()) return null;
  /**
   * @param {string} name
   * @param {Record<string, Value>} content
   * @param {number} across its share of the card's width
   * @param {number} ratio its height over its width
   */
  async function add(name, content, across, ratio) {
    const { width: cardWidth = 60, height: cardHeight = 90 } = session.design?.face ?? {};
    const width = Math.round(Math.min(cardWidth, cardHeight) * across);
    const values = parent ? content : { ...content, width, height: Math.round(width * ratio) };
    const added = await session.change("add_box", { name, values, parent });
    if (added) session.select(added.path.join("/"));
    /** @type {HTMLElement | null} */ (document.querySelector(".canvas-card"))?.focus();
  }
  /** @param {string} shape */
  const addShape = (shape) =>
    shape === "line"
      ? add(shape, { shape, stroke: "ink" }, 0.6, 0)
      : add(shape, { shape, fill: "gold" }, 0.3, 1);
  /** @param {boolean} pictures */
  function ofFields(pictures) {
    const kind = kindNamed(session.target.kind);
    const fields = kind?.fields.filter((each) => (each.type === "picture") === pictures) ?? [];
    return fields.map(({ name }) => {
      const field = name === "text" ? (kind?.text_field ?? name) : name;
      const run = () =>
        pictures
          ? add(field, { picture: { field } }, 0.5, 1)
          : add(field, { text: { field } }, 0.7, 0.3);
      return { label: t("fromField", { name: fieldLabel(name, kind) }), run };
    });
  }
  const ownWords = {
    label: t("sameWords"),
    run: () => add("label", { text: t("yourWords") }, 0.7, 0.25),
  };
  const ownPicture = {
    label: t("samePicture"),
    run: () => openEmoji((picture) => add("art", { picture }, 0.3, 1)),
  };
  const repeat = {
    each: 3,
    columns: 3,
    gap: 1,
    boxes: { pip: { shape: "ellipse", fill: "gold" } },
  };
  return h(
    "div",
    { class: "adders", role: "group", "aria-label": t(parent ? "addToGroup" : "addBox") },
    button(t("content.text"), (press) => openMenu(press, [ownWords, ...ofFields(false)]), {
      icon: "text",
    }),
    button(t("content.picture"), (press) => openMenu(press, [ownPicture, ...ofFields(true)]), {
      icon: "photo",
    }),
    button(t("content.shape"), () => openShapes(session, addShape), { icon: "shape" }),
    !parent &&
      button(t("setting.each"), () => add("pips", repeat, 0.4, 0.31), {
        icon: "group",
        look: "terse",
        title: t("setting.each"),
      }),
  );
}
