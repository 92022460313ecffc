import { button, card, numeral } from "./controls.js";
import { h } from "./dom.js";
import { handOverButton } from "./hand-over-screen.js";
import { icon, iconPath, symbolOf } from "./icons.js";
import { rematchOf } from "./joining.js";
import { bgStatsLink } from "./links.js";
import { beginGame } from "./moves.js";
import { columnName, sideMarks, sideNames } from "./names.js";
import { isEachForThemselves, totalsOf } from "./rules.js";
import { openGame, show } from "./view.js";
import { listed, phrase, say } from "./words.js";

const CHART = { width: 320, height: 190, top: 14, bottom: 26 };

/**
 * @param {GameRecord} record
 * @param {Standings} standings Of a finished game.
 * @returns {Child}
 */
export function verdict(record, { outcome, winners }) {
  const names = winners.map((side) => sideNames(record)[side]);
  if (record.game === "rankster-coop") return say(`group-${outcome}`);
  if (outcome === "won") return phrase("winner", { name: names[0] });
  return isEachForThemselves(record) ? phrase("shared-win", { names: listed(names) }) : say("tie");
}

/**
 * @param {GameRecord} record
 * @param {Standings} standings
 */
export function banner(record, standings) {
  const crowned = standings.outcome === "won" || isEachForThemselves(record);
  return h(
    "div.banner",
    { "data-outcome": standings.outcome },
    icon(crowned ? "crown" : "rankster"),
    h("h2", {}, verdict(record, standings)),
  );
}

/**
 * @param {Game} game
 * @param {Standings} standings
 */
export function afterwards(game, standings) {
  const rematch = () => openGame(beginGame(rematchOf(game.record)));
  const outside = { href: bgStatsLink(game), target: "_blank", rel: "noopener noreferrer" };
  return h(
    "div.stack",
    { "data-key": "afterwards" },
    chartCard(game.record, standings),
    button(say("rematch"), "again", rematch, ".primary"),
    button(say("new-game"), "plus", () => show("new-game")),
    h("a.button", outside, icon("chart"), h("span", {}, say("bg-stats"))),
    handOverButton(game),
  );
}

/**
 * A pad that is scored once has no rounds to follow, so its chart follows the columns.
 * @param {GameRecord} record
 * @param {Standings} standings
 */
function chartCard(record, { points }) {
  const columns = record.scoring?.columns ?? [];
  if (points.length > 1 || columns.length < 2) return card(say("chart"), chart(record, points));
  const { counts = [] } = record.rounds[0];
  const byColumn = columns.map(({ each }, at) => counts.map((own) => (own?.[at] ?? 0) * each));
  const key = columns.map((column, at) =>
    h("small", {}, h("b", {}, at + 1), " ", h("bdi", {}, columnName(column))),
  );
  return card(say("chart-columns"), chart(record, byColumn), h("p.scores", {}, key));
}

/**
 * @param {GameRecord} record
 * @param {number[][]} points What each side gained at each step.
 */
function chart(record, points) {
  const totals = totalsOf(record, points);
  const { width, height, top, bottom } = CHART;
  const series = totalsOf(record, []).map((start, side) => {
    let total = start;
    return [start, ...points.map((gained) => (total += gained[side]))];
  });
  const [low, high] = [Math.min(...series.flat(), 0), Math.max(...series.flat(), 1)];
  const left = 12 + 7 * Math.max(String(low).length, String(high).length);
  const right = 15 * Math.min(totals.length, 8);
  const x = (/** @type {number} */ round) =>
    left + ((width - left - right) * round) / points.length;
  const y = (/** @type {number} */ total) =>
    top + ((height - top - bottom) * (high - total)) / (high - low);

  const levels = ticks(low, high, 5).map((total) => [
    h("path.grid", { d: `M${left} ${y(total)}H${width - right}` }),
    h("text", { x: left - 8, y: y(total) + 4, "text-anchor": "end" }, numeral(total)),
  ]);
  const rounds = ticks(1, points.length, 10).map((round) =>
    h("text", { x: x(round), y: height - 5, "text-anchor": "middle" }, round),
  );
  const lines = series.map((values, side) => {
    // Close totals stand side by side, so that neither symbol hides the other.
    const close = totals
      .slice(0, side)
      .filter((total) => Math.abs(y(total) - y(totals[side])) < 14);
    const end = `translate(${x(points.length) - 6 + 15 * (close.length % 8)} ${y(totals[side]) - 6}) scale(.5)`;
    const mark = sideMarks(record)[side];
    const symbol = iconPath(symbolOf(mark));
    return h(
      "g",
      { "data-mark": mark },
      h("path.line", {
        d: `M${values.map((total, round) => `${x(round)} ${y(total)}`).join("L")}`,
      }),
      h("g", { transform: end }, h("path.halo", { d: "M12-7a19 19 0 1 0 .01 0z" }), symbol),
    );
  });
  const spoken = sideNames(record).map(
    (name, side) => `${name}: ${series[side].slice(1).join(", ")}`,
  );
  const attributes = {
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": spoken.join("; "),
  };
  return h("svg.chart", attributes, levels, rounds, lines);
}

/**
 * Round numbers from `low` to `high`, about `most` of them or fewer.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 */
function ticks(low, high, most) {
  const unit = 10 ** Math.max(Math.floor(Math.log10((high - low) / most)), 0);
  const step = unit * ([1, 2, 5].find((size) => (high - low) / (size * unit) <= most) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from(
    { length: Math.floor(high / step) - first + 1 },
    (_, at) => (first + at) * step,
  );
}
