// Shows a table's first rows, and lets the user point each column to a field.

import { fieldLabel, kindChooser, preferredKind } from "../cards/kinds.js";
import { sketchView } from "../cards/sketch.js";
import { select, toggle } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { openDialog } from "../kit/overlays.js";
import { t } from "../kit/words.js";
import { change, toastWithUndo } from "../store/changes.js";
import { ask, report } from "../store/engine.js";
import { kindNamed, state } from "../store/state.js";

/** @param {string} name */
function fieldChoices(name) {
  const kind = kindNamed(name);
  const own = (kind?.fields ?? []).map((field) => field.name);
  const names = [...new Set([...own, "count", "tags", "id", "kind"])];
  const choices = names.map((value) => ({ value, label: fieldLabel(value, kind) }));
  return [...choices, { value: "none", label: t("ignoreColumn") }];
}

/**
 * Resolves once the dialog is closed.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export async function matchColumns(name, bytes) {
  let table = await ask("read_table", { game: state.name, name }, bytes);
  let kind = table.kind ?? preferredKind();
  // Headings that the engine does not know are the very ones to match here.
  let headed = table.has_header || table.headings.length > 1;
  const rows = () => (headed ? table.rows : [table.headings, ...table.rows]);
  /** @type {string[]} */
  let fields = [];
  const label = { tabindex: 0, role: "group", "aria-label": name };
  const grid = h("div", { class: "column-table", ...label });
  const sample = sketchView();

  /** @param {string} chosen */
  async function readAs(chosen) {
    kind = chosen;
    table = await ask("read_table", { game: state.name, name, kind }, bytes);
    fields = table.fields.map((field) => field ?? "none");
    const free = fields.indexOf("none");
    if (!fields.includes("text") && free >= 0) fields[free] = "text";
    draw();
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
  }

  const run = async () => {
    const columns = Object.fromEntries(table.headings.map((heading, at) => [heading, fields[at]]));
    const { pieces } = await change("add_deck", { name, kind, columns, has_header: headed }, bytes);
    toastWithUndo(t("cardsAdded", { n: pieces.length }));
  };
  await readAs(kind);
  const kinds = kindChooser(kind, (chosen) => readAs(chosen).catch(report));
  const addLabel = () => t("addCards", { n: table.row_count + (headed ? 0 : 1) });
  const headings = toggle(t("hasHeadings"), headed, (on) => {
    headed = on;
    draw();
    if (submit) submit.textContent = addLabel();
  });
  const form = h("div", "stack", h("p", "hint", t("matchText")), kinds, grid, headings);
  const { element, submit } = openDialog(
    t("matchTitle"),
    h("div", "beside", form, sample.element),
    {
      action: { label: addLabel(), run },
      look: "wide",
    },
  );
  await new Promise((resolve) => element.addEventListener("close", resolve));
}
