// The bar above every screen: the game, the tabs, the state of saving, undo and redo.

import { keptInBrowser } from "../host.js";
import { iconButton } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { numeral, t } from "../kit/words.js";
import { act, activity } from "../store/changes.js";
import { allProblems, isError } from "../store/checking.js";
import { hasDrafts, hasUnsavedDrafts } from "../store/drafts.js";
import { addressOf, go, param } from "../store/route.js";
import { canEdit, game, hello, on, state } from "../store/state.js";
import { connection } from "../store/watching.js";
import { openAppearance } from "./appearance.js";

const TABS = /** @type {const} */ (["cards", "design", "translate", "problems", "print"]);

function tabs() {
  return TABS.filter((tab) => tab !== "print" || state.hello?.can.print);
}

export function currentTab() {
  return tabs().find((tab) => tab === param("view")) ?? "cards";
}

/**
 * @param {import("../store/route.js").Query} query
 * @param {import("../kit/dom.js").Attributes} attributes
 * @param {import("../kit/dom.js").Child[]} children
 */
function link(query, attributes, ...children) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(query);
  };
  return h("a", { href: addressOf(query), onclick, ...attributes }, ...children);
}

const logo = () => h("img", { src: "icon.svg", alt: "", width: 30, height: 30 });

export function drawBar() {
  const bar = /** @type {HTMLElement} */ (document.getElementById("bar"));
  const settings = iconButton("globe", t("appearance"), openAppearance);
  bar.classList.toggle("plain", !state.game);
  if (state.game) {
    fill(bar, gameName(), tabLinks(), h("div", "bar-end", savingControls(), settings));
    return;
  }
  document.title = "Rankprint";
  const name = [logo(), h("strong", {}, "Rankprint")];
  // On a published site, the front page lies one folder up.
  const brand = keptInBrowser
    ? h("a", { class: "bar-start", href: "../" }, name)
    : h("div", "bar-start", name);
  fill(bar, brand, h("div", "bar-end", settings));
}

function gameName() {
  const title = h("strong", { dir: "auto" });
  const show = () => {
    title.textContent = game().title;
    document.title = `${game().title} · Rankprint`;
  };
  show();
  on("game", show);
  const home = { game: null, lang: null, view: "start" };
  const label = { class: "home", "aria-label": t("allGames"), title: t("allGames") };
  const back = hello().can.create ? link(home, label, icon("previous"), logo()) : logo();
  return h("div", "bar-start", back, title);
}

function tabLinks() {
  const badge = h("b", "badge");
  const count = () => {
    const problems = allProblems();
    badge.textContent = problems.length > 99 ? "99+" : numeral(problems.length);
    badge.hidden = !problems.length;
    badge.classList.toggle("error", problems.some(isError));
  };
  count();
  on("game", count);
  on("problems", count);
  const links = tabs().map((tab) => {
    const marks = { "aria-current": tab === currentTab() ? "page" : null, "data-key": tab };
    const label = h("span", {}, t(`tab.${tab}`));
    return link({ view: tab }, marks, icon(tab), label, tab === "problems" && badge);
  });
  return h("nav", { class: "tabs", "aria-label": t("parts") }, links);
}

function savingState() {
  if (hasUnsavedDrafts()) return "unsaved";
  if (connection.lost) return "offline";
  if (!canEdit()) return "readOnly";
  return activity.sending || hasDrafts() ? "saving" : "saved";
}

function savingControls() {
  const status = h("span", "saving");
  const undo = iconButton("undo", t("undo"), () => act("undo", {}));
  const redo = iconButton("redo", t("redo"), () => act("redo", {}));
  const show = () => {
    const now = savingState();
    undo.disabled = !state.canUndo;
    redo.disabled = !state.canRedo;
    if (status.dataset.state === now) return;
    status.dataset.state = now;
    const mark = now === "readOnly" ? "eye" : now.startsWith("sav") ? "tick" : "problems";
    fill(status, icon(mark), h("span", {}, t(`state.${now}`)));
  };
  show();
  on("saving", show);
  return canEdit() ? [status, undo, redo] : [status];
}
