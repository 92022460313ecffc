// The first screen: one's games, the games to start from, and a place to drop files.

import { keptInBrowser } from "../host.js";
import { button, iconButton, progressBar } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { PICTURES, pickFiles, pictureOf, TABLES } from "../kit/files.js";
import { icon } from "../kit/icons.js";
import { openDialog, openMenu } from "../kit/overlays.js";
import { languageName, t, wordsLanguage } from "../kit/words.js";
import { downloadZip } from "../shell/reminder.js";
import { ask, report } from "../store/engine.js";
import { keepCard } from "../store/new-card.js";
import { openGame } from "../store/route.js";
import { hello, screenSignal, state } from "../store/state.js";
import { BASES, baseName, openNewGame } from "./creating.js";
import { takeFiles } from "./importing.js";

/** @import { Args, Base, GameEntry } from "../api.js" */

/** @type {number | null} */
let share = null;
const starting = h("div", "starting");

/** @param {number | null} now */
export function showProgress(now) {
  share = now;
  fill(starting, progressBar(t("starting"), share), h("p", "hint", t("starting")));
}

export function startScreen() {
  const ready = !!state.hello;
  const games = h("section", { class: "my-games", hidden: true });
  if (ready) listGames(games).catch(report);
  else showProgress(share);
  const creates = !ready || hello().can.create;
  const starters = h("ul", "starters", BASES.map(starter));
  const page = h(
    "div",
    "start-page",
    h("div", "hero", h("h1", {}, t("heroTitle")), h("p", {}, t("heroText")), !ready && starting),
    games,
    creates && h("section", {}, h("h2", {}, t("startNew")), starters, dropZone()),
    whereGamesAre(),
  );
  return h("div", "start scrolls", page);
}

/** Faces are drawn one fan after another, so that a click never waits behind all of them. */
let drawing = Promise.resolve();

/** @param {Args<"showcase">} subject */
function fan(subject) {
  const element = h("span", "fan", h("i"), h("i"), h("i"));
  const signal = screenSignal();
  const draw = async () => {
    if (signal.aborted) return;
    const { faces } = await ask("showcase", subject);
    const shown = faces.slice(0, 3).map((face) => pictureOf(face));
    if (shown.length) fill(element, shown);
  };
  // A game that cannot be drawn keeps its blank cards, and tells why once it is opened.
  if (state.hello) drawing = drawing.then(draw).catch(() => {});
  return element;
}

/** @param {Base} base */
function starter(base) {
  const blank = h("span", "fan", h("i"), h("i", {}, icon("plus")), h("i"));
  const choose = h(
    "button",
    { type: "button", "data-base": base, disabled: !state.hello, onclick: () => openNewGame(base) },
    base === "blank" ? blank : fan({ base, lang: wordsLanguage() }),
    h("strong", {}, baseName(base)),
    h("span", "about", t(`about.${base}`)),
  );
  return h("li", "starter", choose);
}

function dropZone() {
  const choose = async () => takeFiles(await pickFiles(`${TABLES},.zip,${PICTURES}`, true));
  return h(
    "div",
    "drop-zone",
    h("span", "drop-icons", icon("table"), icon("photo"), icon("zip")),
    h("div", {}, h("h3", {}, t("dropTitle")), h("p", {}, t("dropText"))),
    button(t("chooseFiles"), choose, { icon: "upload", disabled: !state.hello }),
  );
}

function whereGamesAre() {
  if (keptInBrowser) return h("p", "where", icon("lock"), h("span", {}, t("keptInBrowser")));
  const folder = h("code", { dir: "ltr" }, hello().folder);
  return h("p", "where", icon("lock"), h("span", {}, t("keptInFolder"), " ", folder));
}

/** @param {HTMLElement} section */
async function listGames(section) {
  const { games } = await ask("games", {});
  section.hidden = !games.length;
  const rows = games.map((entry) => gameRow(entry, () => listGames(section)));
  fill(section, h("h2", {}, t("yourGames")), h("ul", "games", rows));
}

/**
 * @param {GameEntry} entry
 * @param {() => Promise<void>} relist
 */
function gameRow({ game, title, language }, relist) {
  const remove = async () => {
    await ask("delete_game", { game });
    keepCard(null, game);
    await relist();
  };
  const confirm = () =>
    openDialog(t("deleteGame"), h("p", {}, t("deleteGameText", { title })), {
      action: { label: t("delete"), look: "danger", run: remove },
    });
  const more = iconButton("more", t("moreFor", { name: title }), (event) =>
    openMenu(event, [
      { label: t("downloadZip"), icon: "zip", run: () => downloadZip(game).catch(report) },
      hello().can.delete && { label: t("deleteGame"), icon: "trash", run: confirm },
    ]),
  );
  const names = [h("strong", { dir: "auto" }, title), h("small", {}, languageName(language))];
  const attributes = { type: "button", class: "open-game", onclick: () => openGame(game) };
  return h("li", {}, h("button", attributes, fan({ game }), h("span", {}, names)), more);
}
