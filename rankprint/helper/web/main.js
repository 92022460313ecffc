import { arrive } from "./arrival.js";
import { changeScreen } from "./change-screen.js";
import { button, iconButton } from "./controls.js";
import { keepAwake, keepForOffline } from "./device.js";
import { applyOrder, drawWith, h, patch } from "./dom.js";
import { dropDoubleTap } from "./double-taps.js";
import { handOverScreen } from "./hand-over-screen.js";
import { icon } from "./icons.js";
import { menuScreen } from "./menu-screen.js";
import { familyOf, gameTitle } from "./names.js";
import { pressPadKey } from "./pad-entry.js";
import { playScreen } from "./play-screen.js";
import { isUnfinished } from "./rules.js";
import { rulesScreen } from "./rules-screen.js";
import { forgetOldDeletions, lostTrack, savedGame, saveSettings, settings } from "./saved.js";
import { currentSetup } from "./seats.js";
import { setupScreen } from "./setup-screen.js";
import { isSaving } from "./storage.js";
import { cancelEdit, goHome, rememberView, show, view } from "./view.js";
import { say, speak } from "./words.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/**
 * A screen's name is also the message that heads it, except for "play".
 * @param {Game | null} game
 * @returns {[name: string, content: Child]}
 */
function currentScreen(game) {
  const { screen } = view;
  if (screen === "menu") return [screen, menuScreen(game)];
  if (screen === "rules") return [screen, rulesScreen(game?.record ?? currentSetup())];
  if (!game || screen === "new-game") return ["new-game", setupScreen()];
  if (screen === "hand-over") return [screen, handOverScreen(game)];
  if (screen === "change-game") return [screen, changeScreen(game, true)];
  if (screen === "join-leave") return [screen, changeScreen(game, false)];
  return ["play", playScreen(game)];
}

/**
 * @param {string} title
 * @param {GameName} game
 */
function header(title, game) {
  const atHome = view.screen === "home";
  return h(
    "header",
    {},
    atHome ? h("span.logo", {}, icon(familyOf(game))) : iconButton(say("back"), "back", goHome),
    h("h1", { tabindex: -1 }, h("bdi", {}, title)),
    atHome && iconButton(say("rules"), "book", () => show("rules")),
    atHome && iconButton(say("menu"), "menu", () => show("menu")),
  );
}

/** What a player is told of each refusal. */
const CAUSES = new Map([
  ["player-count", "refused-players"],
  ["team-count", "refused-players"],
  ["team-size", "refused-players"],
  ["seat-count", "refused-seats"],
  ["bad-slot", "refused-slot"],
  ["bad-stones", "refused-stones"],
  ["bad-ranking", "refused-ranking"],
  ["same-ranking", "refused-call"],
  ["bad-rival-match", "refused-call"],
  ["round-after-end", "refused-late"],
]);

/** @param {Notice} notice */
function noticeBox({ message, refusals = [], action }) {
  const close = () => Object.assign(view, { notice: null });
  const act = () => {
    close();
    action?.run();
  };
  const causes = refusals.map(({ code, round }) =>
    h(
      "li",
      { "data-round": round, "data-code": code },
      round > 0 && `${say("round", { number: round })} · `,
      say(CAUSES.get(code) ?? "refused-entry"),
    ),
  );
  return h(
    "div.notice",
    { "data-notice": message },
    h(
      "div.stack",
      {},
      h("p", {}, say(message)),
      causes.length > 0 && h("ul", {}, causes),
      action && button(say(action.label), "", act),
    ),
    iconButton(say("dismiss"), "wrong", close),
  );
}

function drawPage() {
  speak(settings().chosenLanguage || settings().language);
  const game = savedGame(view.gameId);
  const [screen, content] = currentScreen(game);
  const played = game && screen !== "new-game" ? game.record : currentSetup();
  const playing = game !== null && isUnfinished(game.record);
  const title = screen === "play" ? gameTitle(played) : say(screen);
  const scene = screen === "play" ? [game?.id, game?.edit?.index, playing].join() : screen;
  const before = app.getAttribute("data-scene");
  const focused = document.activeElement;
  const notices = h(
    "div.notices",
    { role: "alert" },
    !isSaving() && h("p.notice", { "data-notice": "not-saving" }, say("not-saving")),
    view.notice && noticeBox(view.notice),
  );
  const main = h(
    "main",
    {},
    notices,
    h("div.stack", { "data-key": scene, "data-screen": screen }, content),
  );
  patch(
    app,
    h(
      "div",
      { id: "app", "data-game": played.game, "data-scene": scene },
      header(title, played.game),
      main,
    ),
  );
  applyOrder(app);
  document.title = `${title} · Rankprint`;
  const moved = before !== null && before !== scene;
  if (moved || !focused?.isConnected) app.querySelector("h1")?.focus({ preventScroll: true });
  if (moved) scrollTo(0, 0);
  keepAwake(playing);
}

addEventListener("popstate", () => {
  // An entry that this page has not marked is a new scan or link.
  if (history.state?.screen) {
    if (view.screen === "edit") cancelEdit();
    view.screen = history.state.screen;
    rememberView();
  } else arrive();
  drawPage();
});
// Another tab may have moved the game on while this one was open, hidden or asleep.
addEventListener("storage", drawPage);
addEventListener("pageshow", drawPage);
document.addEventListener("visibilitychange", drawPage);
addEventListener("click", dropDoubleTap, { capture: true });
addEventListener("keydown", pressPadKey);

forgetOldDeletions();
history.scrollRestoration = "manual";
drawWith(drawPage);
const damaged = lostTrack();
const reloaded = history.state?.screen && !location.hash;
if (reloaded && !damaged) Object.assign(view, history.state);
else arrive();
if (damaged) view.notice ??= { message: "unreadable" };
// Writing at once also shows whether this browser saves at all.
saveSettings({});
drawPage();
keepForOffline();
