// The card on the Design screen, whose boxes are selected, dragged and resized in place.

import { fill, followDrag, h, styled } from "../kit/dom.js";
import { showPicture } from "../kit/files.js";
import { numeral, t } from "../kit/words.js";
import { newStep } from "../store/changes.js";
import { latestOnly } from "../store/engine.js";
import { blankFace, shapeFace } from "../store/faces.js";
import { canEdit, kindNamed } from "../store/state.js";
import { flattened, nameOf } from "./session.js";
import { dragSpan, snapLines } from "./snapping.js";

/** @import { DesignBox, Rect } from "../api.js" */
/** @import { DesignSession } from "./session.js" */

const HANDLES = ["nw", "n", "ne", "e", "se", "s", "sw", "w"];
const REACH_PX = 6;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {string} handle "" for the whole box
 * @param {string} first the letter of the handle at the start of the axis
 * @param {string} last
 */
function edgesOf(handle, first, last) {
  if (!handle) return "both";
  return handle.includes(first) ? "start" : handle.includes(last) ? "end" : "none";
}

/** @param {DesignSession} session */
export function canvas(session) {
  const image = blankFace(undefined, "");
  const safe = h("div", "safe");
  const guides = [h("div", "guide across"), h("div", "guide down")];
  const outlines = h("div", "outlines");
  const size = h("span", "size");
  const handles = HANDLES.map((handle) => h("i", { "data-handle": handle }));
  const selection = h("div", { class: "selection", hidden: true }, canEdit() && handles, size);
  const named = { tabindex: 0, role: "application", "aria-label": t("canvasHint"), dir: "ltr" };
  const card = h(
    "div",
    { class: "canvas-card", ...named },
    image,
    safe,
    outlines,
    selection,
    guides,
  );
  const element = h("div", "canvas", card);
  let digest = "";
  /** @type {{box: DesignBox, rect: Rect, merge: string} | null} Where a box is being taken. */
  let moving = null;
  let dragging = false;
  let keyStep = { box: "", merge: "" };

  const face = () => session.design?.face ?? { width: 1, height: 1 };
  const boxes = () => flattened(session.design?.boxes ?? []);

  /**
   * @param {HTMLElement} part
   * @param {Rect} rect
   */
  function put(part, { x, y, width, height }, turn = 0) {
    const [across, down] = [100 / face().width, 100 / face().height];
    const place = { left: `${x * across}%`, top: `${y * down}%`, rotate: `${turn}deg` };
    return styled(part, { ...place, width: `${width * across}%`, height: `${height * down}%` });
  }

  function safeArea() {
    const margin = session.design?.safe_margin ?? 0;
    return {
      x: margin,
      y: margin,
      width: face().width - 2 * margin,
      height: face().height - 2 * margin,
    };
  }

  function draw() {
    const { design } = session;
    if (!design) return;
    const shape = { ...face(), round: kindNamed(session.target.kind)?.round };
    styled(card, { "--ratio": shape.width / shape.height });
    if (design.face.digest !== digest || !digest) {
      showPicture(
        shapeFace(image, shape),
        design.face.svg ?? "<svg xmlns='http://www.w3.org/2000/svg'/>",
      );
    }
    digest = design.face.digest;
    put(safe, safeArea()).classList.toggle("round", !!shape.round);
    // Small boxes lie on top, so that a frame does not hide them from the pointer.
    /** @param {DesignBox} box */
    const area = ({ rect }) => (rect ? rect.width * rect.height : 0);
    const leaves = boxes()
      .filter((box) => !box.children.length)
      .sort((a, b) => area(b) - area(a));
    // A touch is lost if the element under it is replaced.
    if (!dragging) fill(outlines, leaves.map(outline));
    drawSelection();
  }

  /** @param {DesignBox} box */
  function outline(box) {
    const look = box.problems.length ? "faulty" : "";
    return box.rect && put(h("div", { class: look, "data-box": nameOf(box) }), box.rect, box.turn);
  }

  function drawSelection() {
    const box = session.selected;
    const rect = moving?.rect ?? box?.rect;
    selection.hidden = !rect;
    if (!rect) return;
    put(selection, rect, box?.turn);
    const [width, height] = [rect.width, rect.height].map((mm) =>
      numeral(Math.round(mm * 10) / 10),
    );
    size.textContent = `${width} × ${height} mm`;
  }

  const place = latestOnly(async () => {
    const sent = moving;
    if (!sent) return;
    const { box, rect, merge } = sent;
    await session.change("place_box", { path: box.path, rect, merge });
    if (moving === sent && !dragging) moving = null;
    drawSelection();
  });

  /**
   * A click picks a whole group first, and what lies inside it on the next click.
   * @param {string} name
   */
  function pick(name) {
    const path = name.split("/");
    const chosen = session.selected?.path ?? [];
    const shared = path.findIndex((part, depth) => part !== chosen[depth]);
    return path.slice(0, shared < 0 ? path.length : shared + 1).join("/");
  }

  /**
   * @param {PointerEvent} press
   * @param {string} handle
   * @param {() => void} onClick
   */
  function drag(press, handle, onClick) {
    const box = session.selected;
    const from = box?.rect;
    if (!box || !from || !canEdit()) return onClick();
    const merge = newStep();
    const perPixel = face().width / card.clientWidth;
    const others = boxes().flatMap((other) =>
      `${nameOf(other)}/`.startsWith(`${nameOf(box)}/`) ? [] : (other.rect ?? []),
    );
    const lines = snapLines([
      { x: 0, y: 0, width: face().width, height: face().height },
      safeArea(),
      ...others,
    ]);
    dragging = true;
    /** @type {Parameters<typeof followDrag>[1]} */
    const onMove = (dx, dy, event) => {
      const reach = event.altKey ? 0 : REACH_PX * perPixel;
      // The handles of a turned box pull along its own sides.
      const angle = handle ? (-box.turn * Math.PI) / 180 : 0;
      const [along, down] = [
        dx * Math.cos(angle) - dy * Math.sin(angle),
        dx * Math.sin(angle) + dy * Math.cos(angle),
      ];
      const x = dragSpan(
        from.x,
        from.width,
        edgesOf(handle, "w", "e"),
        along * perPixel,
        lines.x,
        reach,
      );
      const y = dragSpan(
        from.y,
        from.height,
        edgesOf(handle, "n", "s"),
        down * perPixel,
        lines.y,
        reach,
      );
      moving = { box, merge, rect: { x: x.start, y: y.start, width: x.size, height: y.size } };
      showGuides(x.guide, y.guide);
      drawSelection();
      place();
    };
    followDrag(press, onMove, (moved) => {
      dragging = false;
      showGuides(null, null);
      if (moved) place();
      else onClick();
    });
  }

  /**
   * @param {number | null} x
   * @param {number | null} y
   */
  function showGuides(x, y) {
    styled(guides[0], { left: `${((x ?? 0) / face().width) * 100}%` }).hidden = x === null;
    styled(guides[1], { top: `${((y ?? 0) / face().height) * 100}%` }).hidden = y === null;
  }

  element.addEventListener("pointerdown", (press) => {
    if (press.button) return;
    const { handle, box } = /** @type {HTMLElement} */ (press.target).dataset;
    const under = document.elementsFromPoint(press.clientX, press.clientY);
    const name = box ?? under.map((each) => each.getAttribute("data-box")).find(Boolean);
    const choose = () => session.select(name ? pick(name) : null);
    if (handle || press.target === selection) drag(press, handle ?? "", handle ? () => {} : choose);
    else {
      dragging = true;
      choose();
      dragging = false;
      drag(press, "", () => {});
    }
  });

  card.addEventListener("keydown", (event) => {
    const box = session.selected;
    if (event.key === "Escape") session.select(null);
    if (event.key === "Enter")
      session.select(nameOf(boxes()[(box ? boxes().indexOf(box) + 1 : 0) % boxes().length]));
    if (!box || !canEdit()) return;
    if (["Delete", "Backspace"].includes(event.key))
      session.change("remove_box", { path: box.path });
    const from = moving?.rect ?? box.rect;
    if (!ARROWS[event.key] || !from) return;
    event.preventDefault();
    const [dx, dy] = ARROWS[event.key].map((sign) => sign * (event.altKey ? 0.1 : 0.5));
    const rect = event.shiftKey
      ? { ...from, width: Math.max(0.5, from.width + dx), height: Math.max(0, from.height + dy) }
      : { ...from, x: from.x + dx, y: from.y + dy };
    if (keyStep.box !== nameOf(box)) keyStep = { box: nameOf(box), merge: newStep() };
    moving = { box, rect, merge: keyStep.merge };
    drawSelection();
    place();
  });
  showGuides(null, null);
  return { element, draw };
}
