// The Translate screen: the list of texts, and the one being translated beside its card.

import { button, emptyState, progressBar, radios, searchBox, select } from "../kit/controls.js";
import { clickDone, fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { languageChooser } from "../kit/languages.js";
import { openDialog } from "../kit/overlays.js";
import { updateGrids, virtualGrid } from "../kit/virtual.js";
import { folded, t } from "../kit/words.js";
import { change, inTurn } from "../store/changes.js";
import { ask, report } from "../store/engine.js";
import { go, note, param } from "../store/route.js";
import { canEdit, game, hello, on, state } from "../store/state.js";
import { entryEditor, needsWork } from "./entry.js";

/** @import { Entry, Result } from "../api.js" */

const ROW_PX = 58;
/** The language that was last translated into, by game. @type {Map<string, string>} */
const lastInto = new Map();

function openAddLanguage() {
  const others = hello().languages.filter(({ tag }) => tag !== game().language);
  const chooser = languageChooser(t("translateInto"), others, "");
  const run = async () => {
    const { language } = await change("add_language", { lang: chooser.value() });
    go({ view: "translate", into: language.tag });
  };
  openDialog(t("addLanguage"), chooser.element, { action: { label: t("addLanguage"), run } });
}

export function translateScreen() {
  const targets = game().languages.filter(({ tag }) => tag !== game().language);
  const likely = [lastInto.get(param("game")), game().lang];
  const into = param("into") || likely.find((each) => targets.some(({ tag }) => tag === each));
  if (into) lastInto.set(param("game"), into);
  return into ? workbench(into) : welcome(targets);
}

/** @param {import("../api.js").Language[]} targets */
function welcome(targets) {
  const choices = targets.map(({ tag, name }) =>
    button(name, () => go({ view: "translate", into: tag }), { lang: tag }),
  );
  const add =
    canEdit() && button(t("addLanguage"), openAddLanguage, { icon: "plus", look: "primary" });
  return h(
    "div",
    "scrolls",
    emptyState("translate", t("translateTitle"), t("translateText"), choices, add),
  );
}

/** @param {string} lang */
function workbench(lang) {
  /** @type {Result<"translations"> | null} */
  let catalogue = null;
  /** @type {Map<string, Entry>} */
  let entries = new Map();
  /** @type {Entry[]} */
  let listed = [];
  /** @type {ReturnType<typeof virtualGrid> | null} */
  let grid = null;
  let drawn = "";
  const progress = h("div", "progress");
  const list = h("div", "scrolls");
  const desk = h("div", "scrolls desk");

  async function load() {
    catalogue = await ask("translations", { game: state.name, lang });
    entries = new Map(catalogue.entries.map((entry) => [entry.key, entry]));
  }

  /** @param {HTMLElement} row */
  function fillRow(row) {
    const entry = entries.get(row.dataset.entry ?? "");
    if (!entry) return row;
    const mark = entry.problems.length || entry.state === "stale" ? "problems" : "tick";
    row.dataset.state = entry.state;
    row.setAttribute("aria-current", String(entry.key === param("entry")));
    row.tabIndex = entry.key === param("entry") || entry.key === listed[0].key ? 0 : -1;
    const translated = entry.forms[0]
      ? h("small", { lang, dir: "auto" }, entry.forms[0])
      : h("small", {}, t("entry.missing"));
    const dot = h("span", `dot ${mark}`, entry.state !== "missing" && icon(mark));
    fill(row, dot, h("span", {}, h("span", { dir: "auto" }, entry.source), translated));
    return row;
  }

  function drawList() {
    const words = folded(param("q")).split(/\s+/);
    /** @param {Entry} entry */
    const wanted = (entry) => {
      const text = folded([entry.source, ...entry.forms].join(" "));
      return (!param("todo") || needsWork(entry)) && words.every((word) => text.includes(word));
    };
    listed = [...entries.values()].filter(wanted);
    grid = virtualGrid({
      items: listed,
      measure: () => ({ columns: 1, rowHeight: ROW_PX }),
      render: ({ key }) =>
        fillRow(
          h("button", {
            type: "button",
            class: "text-row",
            "data-entry": key,
            onclick: () => open(key),
          }),
        ),
      attributes: {},
    });
    fill(list, listed.length ? grid.element : h("p", "hint none", t("noMatch")));
    updateGrids();
  }

  function drawProgress() {
    const total = entries.size;
    const n = [...entries.values()].filter((entry) => !needsWork(entry)).length;
    const label = t("translatedOf", { n, total });
    fill(progress, h("span", {}, label), progressBar(label, total ? n / total : 1));
    for (const row of list.querySelectorAll("button")) fillRow(row);
  }

  /** @param {string} key */
  function open(key, focus = true) {
    if (!catalogue) return;
    note({ entry: key, piece: null });
    const entry = () => entries.get(key);
    /** @param {Entry} saved */
    const onSaved = (saved) => {
      entries.set(key, saved);
      drawProgress();
    };
    fill(desk, entryEditor({ catalogue, entry, onSaved, step, nextUntranslated }));
    grid?.reveal(listed.findIndex((each) => each.key === key));
    drawProgress();
    if (focus) desk.querySelector("textarea")?.focus();
  }

  /** @param {number} by */
  function step(by, focus = true) {
    const at = listed.findIndex((each) => each.key === param("entry"));
    const next = listed[(at + by + listed.length) % listed.length];
    if (next) open(next.key, focus);
  }

  function nextUntranslated() {
    const all = [...entries.values()];
    const at = all.findIndex((each) => each.key === param("entry"));
    const next = [...all.slice(at + 1), ...all.slice(0, Math.max(at, 0))].find(needsWork);
    if (next) open(next.key);
    else {
      // The last text may still be on its way.
      inTurn(async () => ![...entries.values()].some(needsWork) && fill(desk, finished(lang)));
    }
  }

  async function draw() {
    await clickDone();
    const all = [...entries.values()];
    const now = JSON.stringify(all.map((entry) => [entry.key, entry.source]));
    if (now !== drawn) {
      drawn = now;
      drawList();
      const ofPiece = all.filter((entry) => entry.piece && entry.piece === param("piece"));
      const first =
        entries.get(param("entry")) ??
        ofPiece.find(needsWork) ??
        ofPiece[0] ??
        all.find(needsWork) ??
        all[0];
      if (first) open(first.key, matchMedia("(hover: hover)").matches);
    }
    drawProgress();
  }

  list.addEventListener("keydown", (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(by, false);
    /** @type {HTMLElement | null} */ (list.querySelector("[aria-current=true]"))?.focus();
  });
  state.reloadView = load;
  on("game", draw);
  inTurn(load).then(draw, report);
  const side = h("div", "texts", listTools(lang, progress, drawList), list);
  return h("div", "screen translate", side, desk);
}

/**
 * @param {string} lang
 * @param {HTMLElement} progress
 * @param {() => void} relist
 */
function listTools(lang, progress, relist) {
  const targets = game().languages.filter(({ tag }) => tag !== game().language);
  const choices = targets.map(({ tag, name }) => ({ value: tag, label: name }));
  const languages = select(choices, lang, (into) => go({ view: "translate", into }), {
    "aria-label": t("translateInto"),
  });
  const add =
    canEdit() &&
    button(t("addLanguage"), openAddLanguage, {
      icon: "plus",
      look: "icon-only",
      title: t("addLanguage"),
    });
  /** @param {import("../store/route.js").Query} query */
  const narrow = (query) => {
    note(query);
    relist();
  };
  const filters = [
    { value: "", label: t("everything") },
    { value: "1", label: t("toDo") },
  ];
  return h(
    "div",
    "stack list-tools",
    h("div", "row tight", languages, add),
    progress,
    searchBox(t("searchTexts"), param("q"), (q) => narrow({ q })),
    radios(t("showAs"), filters, param("todo"), (todo) => narrow({ todo })),
  );
}

/** @param {string} lang */
function finished(lang) {
  const see = button(t("seeCards"), () => go({ view: "cards", lang }), {
    icon: "cards",
    look: "primary",
  });
  return emptyState("tick", t("allTranslated"), t("allTranslatedText"), see);
}
