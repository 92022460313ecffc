// The layout that is open on the Design screen, and the changes that can be made to it.

import { preferredKind } from "../cards/kinds.js";
import { fetchGame, inTurn, newStep, refreshWhenIdle, send } from "../store/changes.js";
import { ask, report } from "../store/engine.js";
import { note, param } from "../store/route.js";
import { edition, game, kindNamed } from "../store/state.js";

/** @import { Design, DesignBox, KeyEdit, OnLayout, Result, Side, Value } from "../api.js" */
/** @import { Own } from "../store/changes.js" */
/** @typedef {"set_layout" | "place_box" | "add_box" | "remove_box" | "reorder_box"} Redesign */

/**
 * @param {DesignBox[]} boxes
 * @returns {DesignBox[]}
 */
export function flattened(boxes) {
  return boxes.flatMap((box) => [box, ...flattened(box.children)]);
}

/** @param {DesignBox} box */
export const nameOf = (box) => box.path.join("/");

/**
 * @param {Value | undefined} value
 * @returns {Record<string, Value>}
 */
export function asMap(value) {
  return typeof value === "object" && !Array.isArray(value) ? value : {};
}

export class DesignSession {
  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    /** @type {Design | null} */
    this.design = null;
    /** @type {Result<"style"> | null} */
    this.style = null;
    /** @type {Result<"settings">} */
    this.settings = { box: [], layout: [] };
  }

  /** @returns {OnLayout} */
  get target() {
    const { cards } = game();
    const kind = kindNamed(param("kind"))?.kind ?? cards[0]?.kind ?? preferredKind();
    const side = /** @type {Side} */ (param("side") || "front");
    const piece = cards.find((card) => card.piece === param("piece") && card.kind === kind)?.piece;
    return { kind, side, piece };
  }

  get selected() {
    const boxes = flattened(this.design?.boxes ?? []);
    const wanted = param("box");
    return (
      boxes.find((box) => nameOf(box) === wanted) ?? boxes.find((box) => box.path.at(-1) === wanted)
    );
  }

  /** @param {string | null} box */
  select(box) {
    note({ box, panel: box ? null : param("panel") });
    this.onChange();
  }

  async load() {
    if (!this.settings.box.length) this.settings = await ask("settings", {});
    this.style = await ask("style", edition());
    this.design = await ask("design", { ...edition(), ...this.target });
  }

  /** @param {import("../store/route.js").Query} query */
  show(query) {
    return inTurn(async () => {
      note(query);
      await this.load();
    }).then(this.onChange, report);
  }

  /**
   * Changes the layout. Returns undefined after reporting a refusal.
   * @template {Redesign} Name
   * @param {Name} operation
   * @param {Omit<Own<Name>, keyof OnLayout>} args
   */
  async change(operation, args) {
    const whole = /** @type {Own<Name>} */ (/** @type {unknown} */ ({ ...this.target, ...args }));
    const result = await inTurn(async () => {
      const answer = await send(operation, whole);
      this.design = /** @type {{design: Design}} */ (answer).design;
      refreshWhenIdle();
      return answer;
    }).catch(report);
    this.onChange();
    return result;
  }

  /**
   * Returns the keys that lead from the top of the layout's file to a box.
   * @param {string[]} path
   */
  keysOf(path) {
    return [this.target.side, ...path.flatMap((name, depth) => (depth ? ["boxes", name] : [name]))];
  }

  /**
   * Returns how to change a box, or with no box the layout's own keys.
   * @param {DesignBox} [box]
   * @returns {Keys}
   */
  keys(box) {
    const base = box ? this.keysOf(box.path) : [];
    const now = () =>
      box
        ? flattened(this.design?.boxes ?? []).find((each) => nameOf(each) === nameOf(box))
        : this.design;
    /** @type {(path: string[], value: Value | null, merge?: string) => Promise<unknown>} */
    const set = (path, value, merge) =>
      this.change("set_layout", { edits: [{ path: [...base, ...path], value }], merge });
    /** @param {string[]} path */
    const remove = async (path) => {
      const merge = newStep();
      await set(path, null, merge);
      const left = path.reduce(
        (value, key) => asMap(value)[key],
        /** @type {Value} */ (now()?.values ?? {}),
      );
      // What is inherited is still there, and only `none` takes it away.
      if (left !== undefined) await set(path, "none", merge);
    };
    return { set, remove };
  }

  /**
   * Sets the font of the whole game, and so of the kinds whose layouts name one of their own.
   * @param {string} font
   */
  setGameFont(font) {
    const args = { edits: [{ path: ["font"], value: font }], merge: newStep() };
    return inTurn(async () => {
      await send("set_style", args);
      for (const { kind } of game().kinds.filter((each) => each.cards)) {
        const { values } = await ask("design", { ...edition(), kind, side: "front" });
        if (values.font) await send("set_layout", { ...args, kind, side: "front" });
      }
      await fetchGame();
    }).catch(report);
  }

  /**
   * Changes game.yaml or layouts/style.yaml, which every face may depend on.
   * @param {"set_game" | "set_style"} operation
   * @returns {Keys}
   */
  gameKeys(operation) {
    /** @param {KeyEdit} edit */
    const apply = (edit) =>
      inTurn(async () => {
        await send(operation, { edits: [edit] });
        await fetchGame();
      }).catch(report);
    return {
      set: (path, value) => apply({ path, value }),
      remove: (path) => apply({ path, value: null }),
    };
  }
}

/**
 * @typedef {object} Keys
 * @property {(path: string[], value: Value | null) => unknown} set null goes back to what is inherited
 * @property {(path: string[]) => unknown} remove
 */
