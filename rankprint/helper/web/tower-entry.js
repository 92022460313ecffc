// A round of Ranking, entered on the tower. Each player has a column, so the order of taps is free.

import { control } from "./controls.js";
import { RULES } from "./data.js";
import { h, reveal } from "./dom.js";
import { icon, token } from "./icons.js";
import { replaced } from "./joining.js";
import { enter, entered, roundInHand } from "./moves.js";
import { memberNames } from "./names.js";
import { readRound } from "./records.js";
import { canEndWith } from "./rules.js";
import { seatsAt, tableAt } from "./turns.js";
import { say } from "./words.js";

/** Stands for the slot of a tile that has not been entered yet. */
const UNPLACED = -1;

/**
 * @param {Game} game
 * @returns {{slots: (number | null)[], stones: number[]}}
 */
export function tilesEntered(game) {
  const { slots, stones } = entered(game);
  const table = tableAt(game.record, roundInHand(game));
  // Someone may have left since the stones were entered.
  const most = seatsAt(table).length - 1;
  return {
    slots: table.map((here, seat) => (here ? (slots?.[seat] ?? UNPLACED) : null)),
    stones: table.map((here, seat) => (here ? Math.min(stones?.[seat] ?? 0, most) : 0)),
  };
}

/** @param {Game} game */
export function towerEntry(game) {
  const { record } = game;
  const tiles = tilesEntered(game);
  const names = memberNames(record);
  const levels = [...RULES.slots].reverse();
  const seats = seatsAt(tableAt(record, roundInHand(game)));
  const counts = seats.slice(1).map((_, at) => at + 1);

  /** @type {(key: "slots" | "stones", seat: number, value: number) => () => void} */
  const setter = (key, seat, value) => () =>
    enter(game, { ...tiles, [key]: replaced(tiles[key], seat, value) }, seat);

  const slotColumns = seats.map((seat) => {
    const cells = levels.map((slot) => {
      const radio = h("input", {
        type: "radio",
        name: `slot-${seat}`,
        value: slot,
        checked: tiles.slots[seat] === slot,
        "aria-label": say("slot", { number: slot }),
        onclick: () => {
          if (tiles.slots[seat] !== slot) setter("slots", seat, slot)();
          const slots = replaced(tiles.slots, seat, slot);
          if (slots.includes(UNPLACED)) return;
          // On a short screen these lie below the fold, where they would be missed.
          if (!canEndWith(slots)) reveal(".entry > .warning");
          else if (tiles.slots[seat] === UNPLACED) reveal(".stones");
        },
      });
      return h("div.cell", {}, radio, token(record.colours[seat]));
    });
    return h("div.column", { role: "radiogroup", "aria-label": names[seat] }, cells);
  });

  const stoneColumns = seats.map((seat) => {
    const cells = counts.map((count) => {
      const chosen = tiles.stones[seat] === count;
      const attributes = {
        "aria-label": say("stones", { count }),
        "aria-pressed": chosen,
        "data-laid": count <= tiles.stones[seat],
      };
      const set = setter("stones", seat, chosen ? 0 : count);
      return control(".cell", set, attributes, token(record.colours[seat]));
    });
    return h("div.column", { role: "group", "aria-label": names[seat] }, cells);
  });

  const floors = levels.map((slot) => h("span", {}, slot));
  const impossible = readRound(record, tiles) && !canEndWith(tiles.slots);
  return h(
    "div.entry",
    { "data-key": "tower" },
    h("p.prompt", {}, icon("crown"), say("tap-slots")),
    h("div.tower.columns", {}, h("div.floors", { "aria-hidden": true }, floors), slotColumns),
    h("p.prompt", { id: "own-stones" }, say("own-stones")),
    h(
      "div.stones.columns",
      { role: "group", "aria-labelledby": "own-stones" },
      h(
        "div.floors",
        { "aria-hidden": true },
        counts.map((count) => h("span", {}, h("bdi", { dir: "ltr" }, `−${count}`))),
      ),
      stoneColumns,
    ),
    h("p.warning", { role: "status" }, impossible && say("impossible-board")),
  );
}
