// The Cards screen: a list of kinds, the wall or the table, and the card that is open.

import { button, emptyState, radios, searchBox, select } from "../kit/controls.js";
import { clickDone, fill, focusKey, h } from "../kit/dom.js";
import { PICTURES, pickFiles, TABLES } from "../kit/files.js";
import { icon } from "../kit/icons.js";
import { updateGrids } from "../kit/virtual.js";
import { t } from "../kit/words.js";
import { isOfTranslation, problemNote } from "../problems/explaining.js";
import { fixButton } from "../problems/problems.js";
import { takeFiles } from "../start/importing.js";
import { generalProblems, isError } from "../store/checking.js";
import { ask, latestOnly } from "../store/engine.js";
import { go, note, param } from "../store/route.js";
import { canEdit, edition, game, on } from "../store/state.js";
import { newCardReminder } from "./composer.js";
import { coverPage, rulebookPage } from "./cover.js";
import { inspector } from "./inspector.js";
import { openPaste } from "./pasting.js";
import { sectionsOf, tagBar } from "./sections.js";
import { sidebar } from "./sidebar.js";
import { tableView } from "./table.js";
import { wallView } from "./wall.js";

/** @import { Card } from "../api.js" */

export function cardsScreen() {
  /** @type {Set<string> | null} The pieces that the search has found. */
  let found = null;
  /** @type {Card[]} */
  let shown = [];
  /** @type {ReturnType<typeof wallView> | null} */
  let wall = null;
  let drawn = "";
  let waiting = false;
  const side = h("nav", { class: "sidebar", "aria-label": t("kinds") });
  const tools = h("div", "toolbar");
  const blockers = h("div", "blockers optional");
  let blocking = "";
  const list = h("div", "sections");
  const scroller = h("div", "scrolls", list);
  const panel = inspector(
    () => shown,
    (piece, focus) => wall?.reveal(piece, focus),
  );

  /** @param {import("../store/route.js").Query} query */
  function narrow(query) {
    note(query);
    scroller.scrollTop = 0;
    draw();
  }

  const search = latestOnly(async () => {
    const query = param("q").trim();
    found = query ? new Set((await ask("search", { ...edition(), query })).pieces) : null;
    await clickDone();
    draw();
  });

  /** @param {Card} card */
  function wanted(card) {
    const [kind, tag] = [param("kind"), param("tag")];
    const ofKind = param("part") === "pieces" ? !card.in_deck : !kind || card.kind === kind;
    // The open card stays while it is reworded, though the search may no longer find it.
    const sought = !found || found.has(card.piece) || card.piece === param("piece");
    return ofKind && sought && (!tag || card.tags.includes(tag));
  }

  function draw() {
    fill(side, sidebar(narrow));
    const part = param("part");
    const page = { cover: coverPage, rulebook: rulebookPage }[part];
    const sections = page ? [] : sectionsOf(game().cards.filter(wanted));
    shown = sections.flatMap((section) => section.cards);
    tools.hidden = !!page;
    if (page) panel.close();
    // Cells follow their cards' values by themselves, so they are replaced only for a new order.
    const shape = sections.map(({ kind, own, cards }) => [
      { ...kind, cards: own },
      cards.map((card) => card.piece + card.read_only),
    ]);
    const now = JSON.stringify([part, param("as"), param("tag"), !found, shape]);
    // A row that is being typed in keeps its place until it is left.
    waiting = now !== drawn && !!list.querySelector(".live:focus");
    if (now === drawn || waiting) return;
    drawn = now;
    const top = scroller.scrollTop;
    const key = document.activeElement?.getAttribute("data-key");
    const hadFocus = list.contains(document.activeElement);
    wall = page || param("as") === "table" ? null : wallView(sections, panel);
    const content = page?.() ?? (shown.length ? (wall?.element ?? tableView(sections)) : nothing());
    fill(list, !page && tagBar(), content);
    updateGrids();
    scroller.scrollTop = top;
    updateGrids();
    if (hadFocus && key) focusKey(list, key);
  }

  function nothing() {
    if (found || param("tag")) return emptyState("search", t("noMatch"), t("noMatchText"));
    const first = button(t("newCard"), panel.compose, { icon: "plus", look: "primary" });
    const paste = button(t("pasteList"), openPaste, { icon: "list" });
    return emptyState("cards", t("noCards"), t("noCardsText"), canEdit() && [first, paste]);
  }

  function drawBlockers() {
    // The empty wall and the marks on the cards say these already.
    const errors = generalProblems().filter(
      (each) => isError(each) && !isOfTranslation(each) && each.code !== "no-cards",
    );
    if (blocking === JSON.stringify(errors)) return;
    blocking = JSON.stringify(errors);
    const all = button(t("seeAll"), () => go({ view: "problems" }), { look: "small" });
    const [first] = errors;
    const actions = first && [fixButton(first), errors.length > 1 && all];
    const shown = first && problemNote(first, h("div", "row", actions));
    fill(blockers, shown && h("div", "problem-list", shown));
  }

  const finder = searchBox(t("searchCards"), param("q"), (q) => {
    note({ q, piece: null });
    panel.close();
    scroller.scrollTop = 0;
    search();
  });
  const languages = h("div", "edition");
  const drawLanguages = () => fill(languages, editionChooser());
  fill(tools, finder, languages, viewChooser(narrow), canEdit() && addButtons(panel.compose));
  on("game", () => [search(), drawBlockers(), drawLanguages()]);
  on("problems", drawBlockers);
  list.addEventListener("focusout", () =>
    setTimeout(() => waiting && list.isConnected && search()),
  );
  drawBlockers();
  drawLanguages();
  search().then(() => {
    if (param("piece")) panel.open(param("piece"));
    else if (param("new") && canEdit() && !tools.hidden) panel.compose();
  });
  const resume = () => {
    if (tools.hidden) narrow({ part: null });
    panel.compose();
  };
  const reminder = canEdit() && newCardReminder(resume, () => !!param("new"));
  const middle = h("div", "middle", tools, reminder, scroller);
  const screen = h("div", "screen cards", side, middle, panel.element);
  // Above the open card too, which fills a narrow window.
  return h("div", "middle", blockers, screen);
}

function editionChooser() {
  const { languages, lang, language } = game();
  if (languages.length < 2) return null;
  const choices = languages.map(({ tag, name }) => ({ value: tag, label: name }));
  /** @param {string} tag */
  const show = (tag) => go({ view: "cards", lang: tag === language ? null : tag, q: param("q") });
  return select(choices, lang, show, { "aria-label": t("cardsLanguage"), "data-key": "edition" });
}

/** @param {(query: {as: string}) => void} narrow */
function viewChooser(narrow) {
  const choices = [
    { value: "", label: t("asWall"), art: icon("wall") },
    { value: "table", label: t("asTable"), art: icon("table") },
  ];
  return radios(t("showAs"), choices, param("as"), (as) => narrow({ as }), "segments icons");
}

/** @param {() => void} compose */
function addButtons(compose) {
  /** @param {string} types */
  const pick = async (types) => takeFiles(await pickFiles(types, true));
  return h(
    "div",
    "adders",
    button(t("pasteList"), openPaste, { icon: "list", look: "terse", title: t("pasteList") }),
    button(t("addPhotos"), () => pick(PICTURES), {
      icon: "photo",
      look: "terse",
      title: t("addPhotos"),
    }),
    button(t("addTable"), () => pick(TABLES), {
      icon: "upload",
      look: "terse",
      title: t("addTable"),
    }),
    button(t("newCard"), compose, { icon: "plus", look: "primary" }),
  );
}
