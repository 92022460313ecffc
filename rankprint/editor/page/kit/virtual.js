// A grid that holds only the rows near the screen, so that 5,000 items cost no more than 50.

import { h, styled } from "./dom.js";

const BEYOND_PX = 350;

/** @type {WeakMap<Element, () => void>} */
const updates = new WeakMap();
const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) if (!target.isConnected) resizes.unobserve(target);
  requestAnimationFrame(updateGrids);
});

/** Brings the rows of every grid in line with the scroll position. */
export function updateGrids() {
  for (const grid of document.querySelectorAll(".virtual")) updates.get(grid)?.();
}
document.addEventListener("scroll", updateGrids, { capture: true, passive: true });
addEventListener("resize", updateGrids);

/**
 * @template Item
 * @param {object} options
 * @param {Item[]} options.items
 * @param {(width: number) => {columns: number, rowHeight: number}} options.measure
 * @param {(item: Item, index: number) => HTMLElement} options.render
 * @param {import("./dom.js").Attributes} options.attributes
 */
export function virtualGrid({ items, measure, render, attributes }) {
  const element = h("div", attributes);
  element.classList.add("virtual");
  /** @type {Map<number, HTMLElement>} */
  const shown = new Map();
  let shape = { columns: 1, rowHeight: 1 };

  function update() {
    if (!element.clientWidth) return;
    shape = measure(element.clientWidth);
    const { columns, rowHeight } = shape;
    const rows = Math.ceil(items.length / columns);
    const { top } = element.getBoundingClientRect();
    /** @param {number} y */
    const rowAt = (y) => Math.min(rows, Math.max(0, (y - top) / rowHeight));
    const first = Math.floor(rowAt(-BEYOND_PX));
    const end = Math.min(items.length, Math.ceil(rowAt(innerHeight + BEYOND_PX)) * columns);
    styled(element, {
      "--columns": columns,
      "--row": `${rowHeight}px`,
      height: `${rows * rowHeight}px`,
      "padding-top": `${first * rowHeight}px`,
    });
    show(first * columns, end);
  }

  /**
   * Adds and removes cells at the ends only, since moving one would take the focus from it.
   * @param {number} start
   * @param {number} end
   */
  function show(start, end) {
    for (const [index, cell] of shown) {
      if (index >= start && index < end) continue;
      cell.remove();
      shown.delete(index);
    }
    let following = null;
    for (let index = end - 1; index >= start; index -= 1) {
      const cell = shown.get(index) ?? render(items[index], index);
      if (!shown.has(index)) element.insertBefore(cell, following);
      shown.set(index, cell);
      following = cell;
    }
  }

  /**
   * Scrolls to an item, and returns its cell.
   * @param {number} index
   */
  function reveal(index) {
    if (!shown.has(index)) {
      const y = Math.floor(index / shape.columns) * shape.rowHeight;
      const { top } = element.getBoundingClientRect();
      element.closest(".scrolls")?.scrollBy(0, top + y - innerHeight / 2);
      updateGrids();
    }
    shown.get(index)?.scrollIntoView({ block: "nearest" });
    return shown.get(index);
  }

  updates.set(element, update);
  resizes.observe(element);
  return { element, reveal, columns: () => shape.columns };
}
