import { button, card, control, download, iconButton, numeral } from "./controls.js";
import { DATA } from "./data.js";
import { h } from "./dom.js";
import { verdict } from "./ending.js";
import { handOverButton } from "./hand-over-screen.js";
import { icon } from "./icons.js";
import { familyOf, gameTitle, modeName, sideNames } from "./names.js";
import { isUnfinished, standingsOf } from "./rules.js";
import {
  deleteGame,
  lastDeleted,
  restoreGame,
  savedGames,
  saveSettings,
  unreadableData,
} from "./saved.js";
import { openGame, show, view } from "./view.js";
import { language, locales, say } from "./words.js";

/** @param {Game | null} game */
export function menuScreen(game) {
  const games = savedGames();
  const unreadable = unreadableData();
  const rescue = () => download("rankprint-unreadable.json", JSON.stringify(unreadable));
  return [
    h(
      "div.stack",
      {},
      button(say("new-game"), "plus", () => show("new-game"), ".primary"),
      game &&
        isUnfinished(game.record) &&
        button(say("join-leave"), "people", () => show("join-leave")),
      game && handOverButton(game),
      game && button(say("change-game"), "edit", () => show("change-game")),
    ),
    card(null, h("label.setting.choice", {}, h("span", {}, say("language")), languageChoice())),
    games.length > 0 && card(say("saved-games"), h("ul.saved", {}, games.map(savedRow))),
    Object.keys(unreadable).length > 0 &&
      card(
        null,
        h("p", {}, say("unreadable")),
        button(say("download-unreadable"), "download", rescue),
      ),
  ];
}

function languageChoice() {
  const options = Object.entries(DATA.languages).map(([tag, { name }]) =>
    h("option", { value: tag, lang: tag, selected: tag === language }, name),
  );
  return h(
    "select",
    { oninput: (field) => saveSettings({ chosenLanguage: field.value }) },
    options,
  );
}

/** Offers to undo the last deletion, and after that the one before it. */
function offerToRestore() {
  const game = lastDeleted();
  if (!game) return;
  const run = () => {
    restoreGame(game);
    offerToRestore();
  };
  view.notice = { message: "deleted", action: { label: "undo", run } };
}

/** @param {Game} game */
function savedRow(game) {
  const remove = () => {
    deleteGame(game);
    offerToRestore();
  };
  return h("li", {}, gameSummary(game), iconButton(say("delete"), "bin", remove));
}

/**
 * A button that opens the game.
 * @param {Game} game
 */
export function gameSummary({ id, record, started }) {
  const standings = standingsOf(record);
  const when = new Date(started).toLocaleString(locales(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const scores = sideNames(record).map((name, side) =>
    h("span", {}, h("bdi", {}, name), " ", h("b", { dir: "ltr" }, numeral(standings.totals[side]))),
  );
  const state =
    standings.outcome === "playing"
      ? say("round", { number: standings.points.length + 1 })
      : verdict(record, standings);
  return control(
    ".summary",
    () => openGame(id),
    { "data-game": record.game },
    icon(familyOf(record.game)),
    h("b", {}, [gameTitle(record), modeName(record.game)].filter(Boolean).join(" · ")),
    h("span", {}, state),
    h("small.scores", {}, scores),
    h("small", {}, when),
  );
}
