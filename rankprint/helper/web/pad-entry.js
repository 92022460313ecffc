// A round on a score pad: one column at a time, round the table, typed on a number pad.

import { control, numeral } from "./controls.js";
import { RULES } from "./data.js";
import { h, reveal } from "./dom.js";
import { icon } from "./icons.js";
import { replaced } from "./joining.js";
import { enter, entered, point, roundInHand } from "./moves.js";
import { columnName, sideNames, worthOf } from "./names.js";
import { seatsAt, tableAt } from "./turns.js";
import { say } from "./words.js";

const MOST_DIGITS = String(RULES.pad.counts[1]).length;
const ROW_IN_HAND = ".side:has([aria-current])";

/**
 * What has been typed into each cell, and the cell that the next digit goes to.
 * @param {Game} game
 */
function sheetOf(game) {
  const { record } = game;
  const { typed, counts, cursor, fresh = true } = entered(game);
  const columns = record.scoring?.columns ?? [];
  const seats = seatsAt(tableAt(record, roundInHand(game)));
  const cells = record.players.map((_, seat) =>
    columns.map((_, at) => String((typed ?? counts)?.[seat]?.[at] ?? "")),
  );
  const column = cursor && columns[cursor[1]] ? cursor[1] : 0;
  const seat = cursor && seats.includes(cursor[0]) ? cursor[0] : seats[0];
  return { cells, columns, seats, seat, column, fresh };
}

/**
 * The counts so far. An empty cell is 0, and a seat with only empty cells is undefined.
 * @param {Game} game
 */
export function countsEntered(game) {
  const { cells, seats } = sheetOf(game);
  return cells.map((own, seat) => {
    if (!seats.includes(seat)) return null;
    return own.some(Boolean) ? own.map((typed) => Number(typed) || 0) : undefined;
  });
}

/**
 * @param {Game} game
 * @param {number} seat
 * @param {number} column
 */
function goTo(game, seat, column) {
  point(game, { typed: sheetOf(game).cells, cursor: [seat, column], fresh: true });
  reveal(ROW_IN_HAND);
}

/** @param {Column} column */
function columnLabel(column) {
  return [h("bdi", {}, columnName(column)), " ", worthOf(column)];
}

/**
 * Names the column beside the cell in hand, as a long table scrolls the choice of columns away.
 * @param {Game} game
 * @param {number} at
 */
export function columnInHand(game, at) {
  const { columns, seat, column } = sheetOf(game);
  return at === seat && columns.length > 1 && h("small.in-hand", {}, columnLabel(columns[column]));
}

/** @param {Game} game */
export function columnChoice(game) {
  const { columns, seats, column } = sheetOf(game);
  if (columns.length === 1) return h("p.column-name", {}, columnLabel(columns[0]));
  const choices = columns.map((own, at) =>
    control(
      ".chip",
      () => goTo(game, seats[0], at),
      { "aria-pressed": at === column },
      columnLabel(own),
    ),
  );
  return h("div.chips", {}, choices);
}

/**
 * A player's cell in the column that is being entered.
 * @param {Game} game
 * @param {number} at
 */
export function padCell(game, at) {
  const { cells, columns, seat, column, fresh } = sheetOf(game);
  const typed = numeral(cells[at][column]);
  const attributes = {
    "aria-label": `${sideNames(game.record)[at]}, ${columnName(columns[column])}: ${typed || 0}`,
    "aria-current": at === seat || undefined,
    "data-fresh": fresh,
    dir: "ltr",
  };
  return control(".count", () => goTo(game, at, column), attributes, h("span", {}, typed));
}

/** @param {Game} game */
export function numberPad(game) {
  const { cells, columns, seats, seat, column, fresh } = sheetOf(game);
  const text = cells[seat][column];
  const write = (/** @type {string} */ next) => () => {
    const typed = replaced(cells, seat, replaced(cells[seat], column, next));
    enter(game, { typed, cursor: [seat, column], fresh: false }, seat);
    reveal(ROW_IN_HAND);
  };
  const digit = (/** @type {number} */ value) => {
    // The first digit replaces what a cell held, as in a calculator.
    const next = `${fresh ? "" : text}${value}`.replace(/^(-?)0(?=\d)/, "$1");
    const fits = next.replace("-", "").length <= MOST_DIGITS;
    const attributes = { "data-press": String(value), "data-repeats": true };
    return control(".key", fits && write(next), attributes, value);
  };
  /** @type {(press: string, label: string, act: (() => void) | false) => Child} */
  const command = (press, label, act) => {
    const attributes = { "data-press": press, "data-repeats": label === "erase" };
    return control(".key", act, { ...attributes, "aria-label": say(label) }, icon(label));
  };
  const following = seats[seats.indexOf(seat) + 1];
  const onward = () =>
    following === undefined
      ? goTo(game, seats[0], (column + 1) % columns.length)
      : goTo(game, following, column);
  return h(
    "div.keys",
    { dir: "ltr" },
    [1, 2, 3].map(digit),
    command("Backspace", "erase", text !== "" && write(text.slice(0, -1))),
    [4, 5, 6].map(digit),
    command("-", "sign", write(text.startsWith("-") ? text.slice(1) : `-${text}`)),
    [7, 8, 9, 0].map(digit),
    // Tapping it twice is how an empty cell is passed over.
    control(
      ".key",
      onward,
      { "data-press": "ArrowDown", "data-repeats": true },
      icon("down"),
      say("next"),
    ),
  );
}

/**
 * Lets a keyboard press the number pad's keys.
 * @param {KeyboardEvent} event
 */
export function pressPadKey(event) {
  const key = document.querySelector(`[data-press="${CSS.escape(event.key)}"]`);
  if (!(key instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  key.click();
}
