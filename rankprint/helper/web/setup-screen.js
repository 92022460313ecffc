import { isOnCard } from "./arrival.js";
import { button, card, control, houseRulesCard, iconButton, nameField } from "./controls.js";
import { RULES } from "./data.js";
import { h } from "./dom.js";
import { icon, token } from "./icons.js";
import { gameSummary } from "./menu-screen.js";
import { beginGame } from "./moves.js";
import { familyOf, gameTitle, modeName, sideMarks } from "./names.js";
import { setupErrors } from "./objections.js";
import { isUnfinished, playerRange } from "./rules.js";
import { savedGames, saveSettings, settings } from "./saved.js";
import {
  addSeat,
  changeSeat,
  changeSetup,
  chooseColour,
  currentSetup,
  dealTeams,
  offeredGames,
  recordFrom,
  removeSeat,
  rotateSeats,
  standIn,
} from "./seats.js";
import { openGame, view } from "./view.js";
import { say } from "./words.js";

export function setupScreen() {
  const setup = currentSetup();
  const record = recordFrom(setup);
  const errors = setupErrors(record);
  const scanned = settings().card;
  const [latest] = savedGames().filter((game) => !scanned?.title || isOnCard(game.record, scanned));
  const offerAll = () => {
    changeSetup({ game: setup.game });
    saveSettings({ card: null });
  };
  return [
    latest && isUnfinished(latest.record) && card(say("continue"), gameSummary(latest)),
    h(
      "div.games",
      { role: "group", "aria-label": say("new-game") },
      offeredGames().map((game) => gameChoice(setup, game)),
    ),
    h("div.stack", {}, record.teams.length ? teamCards(setup, record) : playersCard(setup)),
    setup.game === "ranking" &&
      houseRulesCard(setup.house_rules, (house_rules) => changeSetup({ house_rules })),
    scanned && button(say("other-games"), "", offerAll, ".quiet.centred"),
    h(
      "div.bar",
      {},
      h("p.warning", { role: "status" }, errors.includes("team-size") && say("team-too-small")),
      button(say("start"), "", !errors.length && (() => openGame(beginGame(record))), ".primary"),
    ),
  ];
}

/**
 * @param {OfferedSetup} setup
 * @param {GameName} game
 */
function gameChoice(setup, game) {
  const [fewest, most] = playerRange({ ...setup, game });
  return control(
    ".game",
    () => changeSetup({ game }),
    { "aria-pressed": game === setup.game, "data-game": game },
    icon(familyOf(game)),
    h("b", {}, h("bdi", {}, gameTitle({ ...setup, game }))),
    h("span", {}, modeName(game)),
    h("small", {}, fewest < most && say("player-range", { fewest, most })),
  );
}

/** @param {OfferedSetup} setup */
function playersCard(setup) {
  const rows = setup.seats.slice(0, setup.count).map((seat, at) => {
    if (setup.game !== "ranking") return seatRow(setup, at, h("span.seat-number", {}, at + 1));
    const open = view.palette === at;
    const label = say("choose-colour", { name: seatName(setup, at) });
    const flip = () => Object.assign(view, { palette: open ? -1 : at });
    const attributes = { "aria-label": label, "aria-expanded": open };
    const colour = control(".icon-button.colour", flip, attributes, token(seat.colour));
    return seatRow(setup, at, colour, open && palette(setup, at));
  });
  return card(
    say("players"),
    h("p.hint", {}, say("seat-order"), setup.game === "ranking" && ` ${say("youngest-starts")}`),
    h("ol.seats", {}, rows),
    addButton(setup),
    button(say("rotate"), "again", () => rotateSeats(setup), ".quiet"),
  );
}

/**
 * @param {OfferedSetup} setup
 * @param {number} at
 */
function palette(setup, at) {
  const choices = RULES.colours.map((colour) => {
    const choose = () => {
      chooseColour(setup, at, colour);
      view.palette = -1;
      /** @type {HTMLElement} */ (document.querySelectorAll(".colour")[at]).focus();
    };
    const attributes = {
      "aria-label": say(colour),
      "aria-pressed": colour === setup.seats[at].colour,
    };
    return control(".icon-button", choose, attributes, token(colour));
  });
  return h("div.palette", {}, choices);
}

/**
 * @param {OfferedSetup} setup
 * @param {GameRecord} record
 */
function teamCards(setup, record) {
  const cards = sideMarks(record).map((mark, team) => {
    const rows = setup.seats.slice(0, setup.count).flatMap((seat, at) => {
      const label = say("move-player", { name: seatName(setup, at) });
      const move = iconButton(label, "swap", () => changeSeat(setup, at, { team: 1 - team }));
      return seat.team === team ? [seatRow(setup, at, move)] : [];
    });
    const rename = (/** @type {string} */ name) =>
      changeSetup({
        teamNames: [0, 1].map((at) => (at === team ? name : (setup.teamNames[at] ?? ""))),
      });
    const label = say("team", { number: team + 1 });
    return h(
      "section.card.team",
      { "data-mark": mark, "aria-label": label },
      h("div.seat", {}, token(mark), nameField(label, setup.teamNames[team] ?? "", rename)),
      h("ol.seats", {}, rows),
      addButton(setup, team),
    );
  });
  return [
    button(say("deal-teams"), "dice", () => dealTeams(setup)),
    cards,
    h("p.hint.aside", {}, say("teams-alternate")),
  ];
}

/**
 * @param {OfferedSetup} setup
 * @param {number} at
 */
function seatName(setup, at) {
  return setup.seats[at].name.trim() || standIn(setup, at);
}

/**
 * @param {OfferedSetup} setup
 * @param {number} at
 * @param {Child} lead
 * @param {Child} [below]
 */
function seatRow(setup, at, lead, below) {
  const spare = setup.count > playerRange(setup)[0];
  const removal = say("remove-player", { name: seatName(setup, at) });
  return h(
    "li.seat",
    {},
    lead,
    nameField(standIn(setup, at), setup.seats[at].name, (name) => changeSeat(setup, at, { name })),
    iconButton(removal, "wrong", spare && (() => removeSeat(setup, at))),
    below,
  );
}

/**
 * @param {OfferedSetup} setup
 * @param {number} [team]
 */
function addButton(setup, team) {
  const room = setup.count < playerRange(setup)[1];
  return button(say("add-player"), "plus", room && (() => addSeat(setup, team)), ".quiet");
}
