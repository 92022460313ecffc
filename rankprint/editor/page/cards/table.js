// The cards as tables, with changes to many of them at once.

import { button, field, select, textInput } from "../kit/controls.js";
import { fill, h, styled } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { openDialog } from "../kit/overlays.js";
import { virtualGrid } from "../kit/virtual.js";
import { t } from "../kit/words.js";
import { problemTitle } from "../problems/explaining.js";
import { act, change, toastWithUndo } from "../store/changes.js";
import { problemsOf } from "../store/checking.js";
import { live } from "../store/drafts.js";
import { canEdit, state } from "../store/state.js";
import { fieldLabel, formFields } from "./kinds.js";
import { following } from "./sections.js";
import { cardSlot } from "./slots.js";

/** @import { Card, Kind } from "../api.js" */
/** @import { Section } from "./sections.js" */

const ROW_PX = 44;

/**
 * @param {Kind} kind
 * @param {Card[]} cards a field that no box shows is a column too, if one of these has it
 */
function columnsOf(kind, cards = []) {
  const values = {};
  for (const card of cards) Object.assign(values, card.fields);
  return [...formFields(kind, values).map((each) => each.name), "count", "tags"];
}

/** @param {Section[]} sections */
export function tableView(sections) {
  /** @type {Set<string>} */
  const chosen = new Set();
  const bulk = h("div", { class: "bulk", hidden: true });

  /**
   * @param {string[]} pieces
   * @param {string} label
   */
  function chooser(pieces, label) {
    const onchange = () => {
      for (const piece of pieces) chosen[box.checked ? "add" : "delete"](piece);
      showChosen();
    };
    const box = h("input", {
      type: "checkbox",
      "aria-label": label,
      disabled: !canEdit(),
      onchange,
    });
    const update = () => {
      box.checked = pieces.every((piece) => chosen.has(piece));
    };
    box.addEventListener("chosen", update);
    update();
    return box;
  }

  function showChosen() {
    for (const box of element.querySelectorAll("[type=checkbox]")) {
      box.dispatchEvent(new Event("chosen"));
    }
    const kinds = sections.filter(({ cards }) => cards.some((card) => chosen.has(card.piece)));
    bulk.hidden = !chosen.size;
    fill(
      bulk,
      chosen.size > 0 &&
        bulkActions(
          [...chosen],
          kinds.map(({ kind }) => kind),
        ),
    );
  }

  const element = h(
    "div",
    "tables",
    sections.map((section) => table(section, chooser)),
    bulk,
  );
  return element;
}

/**
 * @param {Section} section
 * @param {(pieces: string[], label: string) => HTMLElement} chooser
 */
function table({ kind, own, cards }, chooser) {
  const names = columnsOf(kind, cards);
  /** @param {import("../kit/dom.js").Child} content */
  const cell = (content, role = "cell") => h("div", { role }, content);
  const all = chooser(
    cards.map((card) => card.piece),
    t("selectAll", { name: kind.name }),
  );
  const heads = [all, ...names.map((name) => fieldLabel(name, kind)), t("tab.problems")];

  /**
   * @param {Card} card
   * @param {number} index
   */
  function row({ piece, text, read_only }, index) {
    const inputs = names.map((name) => {
      const label = `${fieldLabel(name, kind)}: ${text}`;
      const readonly = read_only || !canEdit();
      const input = h("textarea", {
        rows: 1,
        wrap: "off",
        dir: "auto",
        "aria-label": label,
        readonly,
      });
      input.addEventListener("keydown", moveBetweenRows);
      return cell(live(input, cardSlot(piece, name)));
    });
    const flag = cell(null);
    const first = cell(chooser([piece], t("selectOne", { name: text })));
    const line = h("div", { role: "row", "aria-rowindex": index + 2 }, first, inputs, flag);
    return following(line, () => {
      const [problem] = problemsOf(piece);
      const out = !state.cards.get(piece)?.included;
      const said = problem && [icon("problems"), h("span", {}, problemTitle(problem))];
      fill(flag, h("span", `flag ${problem?.severity ?? ""}`, out ? t("leftOut") : said));
    });
  }

  const body = virtualGrid({
    items: cards,
    measure: () => ({ columns: 1, rowHeight: ROW_PX }),
    render: row,
    attributes: { role: "rowgroup" },
  });
  const widths = names.map((name) => {
    const wide = kind.fields.some((f) => f.name === name && ["text", "rich"].includes(f.type));
    return wide ? "minmax(13rem, 3fr)" : name === "count" ? "5rem" : "minmax(7rem, 1fr)";
  });
  const head = h(
    "div",
    { role: "row" },
    heads.map((content) => cell(content, "columnheader")),
  );
  const named = { role: "table", "aria-label": kind.name, "aria-rowcount": cards.length + 1 };
  const grid = styled(h("div", named, head, body.element), {
    "--cells": `2.75rem ${widths.join(" ")} 9.5rem`,
  });
  const whose = h("span", own ? "pill own" : "pill", own ? t("yours") : t("builtIn"));
  return h(
    "section",
    {},
    h("div", "section-head", h("h2", {}, kind.name), whose),
    h("div", "table-card", grid),
  );
}

/** @param {KeyboardEvent} event */
function moveBetweenRows(event) {
  const down = event.key === "ArrowDown" || (event.key === "Enter" && !event.shiftKey);
  if (event.isComposing || (!down && event.key !== "ArrowUp")) return;
  event.preventDefault();
  const cell = /** @type {Element} */ (event.target).closest("[role=cell]");
  const row = cell?.parentElement;
  if (!cell || !row) return;
  const other = down ? row.nextElementSibling : row.previousElementSibling;
  other?.children[[...row.children].indexOf(cell)].querySelector("textarea")?.focus();
}

/**
 * @param {string[]} pieces
 * @param {Kind[]} kinds
 */
function bulkActions(pieces, kinds) {
  const cards = () => pieces.flatMap((piece) => state.cards.get(piece) ?? []);
  const inherited = cards().flatMap((card) => (card.own ? [] : card.piece));
  const remove = async () => {
    if (await act("delete_cards", { pieces }))
      toastWithUndo(t("cardsRemoved", { n: pieces.length }));
  };
  const include = () => act("include_cards", { pieces: inherited, included: true });
  return [
    h("strong", {}, t("selected", { n: pieces.length })),
    button(t("changeAll"), () => openBulkEdit(cards(), kinds), { icon: "pencil", look: "small" }),
    inherited.length > 0 && button(t("tickIn"), include, { icon: "tick", look: "small" }),
    button(inherited.length ? t("leaveOut") : t("delete"), remove, {
      icon: "trash",
      look: "small",
    }),
  ];
}

/**
 * @param {Card[]} cards
 * @param {Kind[]} kinds
 */
function openBulkEdit(cards, kinds) {
  const shared = columnsOf(kinds[0]).filter(
    (name) => name !== "text" && kinds.every((kind) => columnsOf(kind).includes(name)),
  );
  const choices = [
    { value: "+", label: t("addTag") },
    { value: "-", label: t("removeTag") },
    ...shared.map((value) => ({ value, label: t("setField", { name: fieldLabel(value) }) })),
  ];
  let what = "+";
  const input = textInput("", () => {});
  /** @param {Card} card */
  const fields = (card) => {
    const value = input.value.trim();
    if (what !== "+" && what !== "-") return { [what]: value };
    const others = card.tags.filter((tag) => tag !== value);
    return { tags: [...others, what === "+" ? value : ""].filter(Boolean).join(", ") };
  };
  const run = async () => {
    const edits = cards.map((card) => ({ piece: card.piece, fields: fields(card) }));
    await change("edit_cards", { edits });
    toastWithUndo(t("cardsChanged", { n: cards.length }));
  };
  const list = select(choices, what, (value) => {
    what = value;
  });
  openDialog(
    t("selected", { n: cards.length }),
    [field(t("whatToDo"), list), field(t("value"), input)],
    {
      action: { label: t("apply"), run },
    },
  );
}
