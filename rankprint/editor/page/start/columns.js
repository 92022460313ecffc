// Shows a table's first rows, and lets the user point each column to a field.

import { fieldLabel, kindChooser, preferredKind } from "../cards/kinds.js";
import { sketchView } from "../cards/sketch.js";
import { button, field, select, toggle } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { openDialog } from "../kit/overlays.js";
import { folded, numeral, t, wordsLanguage } from "../kit/words.js";
import { act, change, toastWithUndo } from "../store/changes.js";
import { ask, askWithBytes, report } from "../store/engine.js";
import { hello, kindNamed, state } from "../store/state.js";

/** @param {string} name */
function fieldChoices(name) {
  const kind = kindNamed(name);
  const own = (kind?.fields ?? []).map((field) => field.name);
  const names = [...new Set([...own, "count", "tags", "id", "kind"])];
  const choices = names.map((value) => ({ value, label: fieldLabel(value, kind) }));
  return [...choices, { value: "none", label: t("ignoreColumn") }];
}

/**
 * Returns whether a first row in which the engine knows no heading is one all the same.
 * @param {import("../api.js").TablePreview} table
 */
function seemsHeaded({ has_header, headings, rows, kind }) {
  // Headings that the engine does not know are the very ones to match here.
  if (has_header || kind !== "flashcards") return has_header || headings.length > 1;
  const isNumber = (/** @type {string} */ cell) => /^[\d\s.,]+$/.test(cell);
  const headsNumbers = headings.some(
    (heading, at) =>
      !isNumber(heading) && rows.length > 0 && rows.every((row) => isNumber(row[at])),
  );
  // A word list mostly has none, or else the names of its languages.
  const names = [wordsLanguage(), "en"].map(
    (tag) => new Intl.DisplayNames(tag, { type: "language" }),
  );
  const tags = [...hello().languages.map(({ tag }) => tag.split("-")[0]), "it", "la", "nl", "ru"];
  const usual = [
    ...tags.flatMap((tag) => names.map((each) => each.of(tag) ?? tag)),
    ...hello().languages.map(({ name }) => name),
    t("front"),
    t("field.answer"),
  ].map(folded);
  return headsNumbers || headings.some((heading) => usual.includes(folded(heading)));
}

/**
 * Returns a button that matches the columns of one of the game's tables again.
 * @param {string} file
 */
export function matchButton(file) {
  const open = async () => {
    const { bytes } = await askWithBytes("deck_file", { game: state.name, file });
    await matchColumns(file, bytes ?? new Uint8Array(), file);
  };
  return button(t("matchAgain"), () => open().catch(report), { icon: "table", look: "small" });
}

/**
 * Returns a button that takes one of the game's deck files out.
 * @param {string} file
 */
export function removeButton(file) {
  const n = [...state.cards.values()].filter((card) => card.own && card.file === file).length;
  const remove = async () => {
    if ((await act("remove_deck", { file })) && n) toastWithUndo(t("cardsRemoved", { n }));
  };
  return button(t("remove", { name: baseName(file) }), remove, { icon: "trash", look: "small" });
}

/** @param {string} file */
const baseName = (file) => file.slice(file.lastIndexOf("/") + 1);

/**
 * Returns the switch that replaces an older deck, above the cards that would go with it.
 * @param {NonNullable<import("../api.js").TablePreview["earlier"]>} earlier
 * @param {boolean} chosen
 * @param {(on: boolean) => void} onChange
 */
function revisionChoice({ file, gone, gone_count }, chosen, onChange) {
  const more = gone_count - gone.length;
  const names = [...gone, ...(more ? [`+${numeral(more)}`] : [])];
  const list = names.map((name) => h("li", {}, h("bdi", {}, name)));
  return h(
    "div",
    "callout revision",
    toggle(t("replaceEarlier", { name: baseName(file) }), chosen, onChange),
    h("p", "hint", t("editsGoToo")),
    list.length > 0 && [h("strong", {}, t("wouldGo")), h("ul", "removed", list)],
  );
}

/**
 * Resolves once the dialog is closed.
 * @param {string} name
 * @param {Uint8Array} bytes
 * @param {string} [replaces] the game's own file that this is
 */
export async function matchColumns(name, bytes, replaces) {
  /** @param {{kind?: string, sheet?: string}} how */
  const read = (how) => ask("read_table", { game: state.name, name, ...how }, bytes);
  let table = await read({});
  const kindNow = [...state.cards.values()].find((card) => card.file === replaces)?.kind;
  let kind = table.kind ?? kindNow ?? preferredKind();
  let headed = seemsHeaded(table);
  // Two tables can look alike and be unrelated, so no card goes unless that is asked for.
  let supersede = false;
  const older = () => (replaces ? null : table.earlier);
  const rows = () => (headed ? table.rows : [table.headings, ...table.rows]);
  /** @type {string[]} */
  let fields = [];
  const label = { tabindex: 0, role: "group", "aria-label": name };
  const grid = h("div", { class: "column-table", ...label });
  const sample = sketchView();

  const choosers = h("div", "stack");
  const below = h("div", "stack");
  /** @type {HTMLButtonElement | undefined} */
  let submit;
  const submitLabel = () =>
    replaces ? t("apply") : t("addCards", { n: table.row_count + (headed ? 0 : 1) });

  /** @param {string} chosen */
  async function readAs(chosen, sheet = table.sheet) {
    // A column that was chosen in the meantime would be set back by the answer.
    const lists = grid.querySelectorAll("select");
    for (const list of lists) list.disabled = true;
    try {
      [kind, table] = [chosen, await read({ kind: chosen, sheet })];
    } finally {
      for (const list of lists) list.disabled = false;
    }
    // The first table of a blank game says what its cards have.
    const isFirst = headed && kind === "cards" && !kindNamed(kind)?.cards;
    fields = table.fields.map(
      (field, at) => field ?? ((isFirst && table.new_fields[at]) || "none"),
    );
    const kinds = kindChooser(kind, (other) => readAs(other).catch(report));
    const sheets = table.sheets.map((value) => ({ value, label: value }));
    const list = select(sheets, sheet, (other) => readSheet(other).catch(report));
    fill(
      choosers,
      sheets.length > 1 ? h("div", "pair", field(t("worksheet"), list), kinds) : kinds,
    );
    const headings = toggle(t("hasHeadings"), headed, (on) => {
      headed = on;
      if (!on) fields = fields.map((each, at) => (each === table.new_fields[at] ? "none" : each));
      draw();
    });
    const along = table.along.join(", ");
    const old = older();
    const revision =
      old &&
      revisionChoice(old, supersede, (on) => {
        supersede = on;
      });
    fill(
      below,
      headings,
      revision,
      !!along && h("p", "callout", t("sheetsAlong", { name: along })),
    );
    draw();
  }

  /** @param {string} sheet */
  async function readSheet(sheet) {
    const other = await read({ sheet });
    headed = seemsHeaded(other);
    await readAs(other.kind ?? kind, sheet);
  }

  /**
   * @param {string} heading
   * @param {number} column
   */
  function head(heading, column) {
    /** @param {string} field */
    const point = (field) => {
      fields = fields.map((other, at) =>
        at === column ? field : other === field ? "none" : other,
      );
      draw();
    };
    const choices = fieldChoices(kind);
    const fresh = headed && table.new_fields[column];
    if (fresh) choices.splice(-1, 0, { value: fresh, label: t("addField") });
    const known = choices.some((choice) => choice.value === fields[column]);
    if (!known) choices.unshift({ value: fields[column], label: fields[column] });
    const named = { "aria-label": t("columnIs", { name: heading }), "data-key": `column${column}` };
    const list = select(choices, fields[column], point, named);
    return h("th", { scope: "col", class: look(column) }, headed && h("bdi", {}, heading), list);
  }

  /** @param {number} column */
  const look = (column) => (fields[column] === "none" ? "ignored" : "");

  function draw() {
    const lines = rows()
      .slice(0, 5)
      .map((row) => {
        const cells = fields.map((_, at) =>
          h("td", { class: look(at), dir: "auto" }, row[at] ?? ""),
        );
        return h("tr", {}, cells);
      });
    const heads = h("thead", {}, h("tr", {}, table.headings.map(head)));
    fill(grid, h("table", {}, heads, h("tbody", {}, lines)));
    const drawn = kindNamed(kind)?.fields.map((field) => field.name) ?? [];
    const first = fields.map((field, at) => [field, rows()[0]?.[at] ?? ""]);
    sample.draw(kind, Object.fromEntries(first.filter(([field]) => drawn.includes(field))));
    if (submit) submit.textContent = submitLabel();
  }

  const run = async () => {
    const earlier = (supersede && older()?.file) || undefined;
    const wish = { name, kind, fields, has_header: headed, sheet: table.sheet, replaces, earlier };
    const { pieces } = await change("add_deck", wish, bytes);
    toastWithUndo(t(replaces ? "cardsChanged" : "cardsAdded", { n: pieces.length }));
  };
  await readAs(kind);
  const form = h("div", "stack", h("p", "hint", t("matchText")), choosers, grid, below);
  const dialog = openDialog(t("matchTitle"), h("div", "beside", form, sample.element), {
    action: { label: submitLabel(), run },
    look: "wide",
  });
  submit = dialog.submit;
  await new Promise((resolve) => dialog.element.addEventListener("close", resolve));
}
