// Where a dragged box lands: on a nearby edge or middle, or else on a grid of half millimetres.

/** @import { Rect } from "../api.js" */
/** @typedef {{start: number, size: number, guide: number | null}} Span */

const GRID_MM = 0.5;
const LEAST_MM = 1;

/**
 * Returns the lines that a box may snap to, across and down.
 * @param {Rect[]} others
 */
export function snapLines(others) {
  return {
    x: others.flatMap(({ x, width }) => [x + width / 2, x, x + width]),
    y: others.flatMap(({ y, height }) => [y + height / 2, y, y + height]),
  };
}

/**
 * Moves or resizes a box along one axis.
 * @param {number} start
 * @param {number} size
 * @param {"start" | "end" | "both" | "none"} moving which of its edges follow the pointer
 * @param {number} by
 * @param {number[]} lines
 * @param {number} reach how near a line must be, or 0 for no snapping at all
 * @returns {Span}
 */
export function dragSpan(start, size, moving, by, lines, reach) {
  if (moving === "none") return { start, size, guide: null };
  const end = start + size;
  const edges = { start: [start], end: [end], both: [start + size / 2, start, end] }[moving];
  const pulls = edges.flatMap((edge) => lines.map((line) => ({ line, by: line - edge })));
  const [pull] = pulls
    .filter((each) => Math.abs(each.by - by) < reach)
    .sort((a, b) => Math.abs(a.by - by) - Math.abs(b.by - by));
  const edge = moving === "end" ? end : start;
  const grid = reach ? GRID_MM : 0.1;
  const step = pull?.by ?? Math.round((edge + by) / grid) * grid - edge;
  const guide = pull?.line ?? null;
  if (moving === "both") return { start: start + step, size, guide };
  const resized = Math.max(LEAST_MM, moving === "end" ? size + step : size - step);
  return { start: moving === "end" ? start : end - resized, size: resized, guide };
}
