// Decides what to show when the page is opened, by a scan, a link or a bare address.

import { GAMES } from "./data.js";
import { decodeData } from "./links.js";
import { familyOf } from "./names.js";
import { padOnCard } from "./pads.js";
import { receive } from "./receiving.js";
import { isUnfinished, same } from "./rules.js";
import { SAME_EVENING, savedGames, saveSettings, settings } from "./saved.js";
import { asText } from "./values.js";
import { openGame, show, view } from "./view.js";
import { nearestLanguage } from "./words.js";

export function arrive() {
  // In plain base64, a plus is data and not a space.
  const asked = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  const language = nearestLanguage(asked.get("lang") ?? "");
  if (language) saveSettings({ language });

  const card = scannedCard(asked);
  const game = gameToResume(card);
  view.screen = "home";
  openGame(game?.id ?? "");
  // The page cannot offer a game of someone's own by itself, so it remembers that card.
  if (card || !settings().card?.title) saveSettings({ card });

  const data = asked.get("record");
  if (data !== null) receive(data);
  else if (!card && asked.get("game") === "score-pad") view.notice = { message: "link-damaged" };
  else if (game?.edit) show("edit");
}

/**
 * @param {URLSearchParams} asked
 * @returns {ScoreCard | null}
 */
function scannedCard(asked) {
  const family = GAMES.map(familyOf).find((known) => known === asked.get("game")?.toLowerCase());
  if (!family) return null;
  const title = asText(asked.get("title"), []).trim();
  if (family !== "score-pad") return { family, title, scoring: null };
  const scoring = padOnCard(asked, decodeData(asked.get("columns") ?? ""));
  return scoring && { family, title, scoring };
}

/**
 * The game that was last played, and not merely looked at. A finished one counts as played when
 * it ended, and gives way to the set-up on another day.
 * @param {ScoreCard | null} card
 */
function gameToResume(card) {
  const played = (/** @type {Game} */ game) => game.ended ?? game.updated;
  const [game] = savedGames()
    .filter(({ record }) => !card || isOnCard(record, card))
    .sort((one, other) => played(other) - played(one));
  return game && (isUnfinished(game.record) || Date.now() - played(game) < SAME_EVENING)
    ? game
    : null;
}

/**
 * @param {GameRecord} record
 * @param {ScoreCard} card
 */
export function isOnCard({ game, title, scoring }, card) {
  return familyOf(game) === card.family && title === card.title && same(scoring, card.scoring);
}
