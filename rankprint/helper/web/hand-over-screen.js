import { button, card, download } from "./controls.js";
import { h, redraw } from "./dom.js";
import { recordLink } from "./links.js";
import { isHalfEntered } from "./moves.js";
import { qrModules } from "./qr.js";
import { handedRecord } from "./records.js";
import { saveGame } from "./saved.js";
import { show, view } from "./view.js";
import { say } from "./words.js";

const QUIET_ZONE = 4;

/** @param {Game} game */
export function handOverButton(game) {
  return button(say("hand-over"), "share", () => {
    saveGame({ ...game, handed: game.revision });
    show("hand-over");
  });
}

/** @param {Game} game */
export function handOverScreen(game) {
  const link = recordLink(game);
  const modules = link && qrModules(link);
  const field = { type: "text", readonly: true, dir: "ltr", "aria-label": say("link") };
  const number = game.record.rounds.length + 1;
  return [
    isHalfEntered(game) && h("p.warning", {}, say("half-entered", { number })),
    card(null, h("p", {}, say(modules ? "scan" : "too-long")), modules && qrPicture(modules)),
    link && h("input.link", { ...field, value: link, onclick: (input) => input.select() }),
    link && button(say("copy"), "copy", () => copyLink(link)),
    button(say("download"), "download", () => downloadRecord(game)),
  ];
}

/** @param {boolean[][]} modules */
function qrPicture(modules) {
  const size = modules.length + 2 * QUIET_ZONE;
  const squares = modules.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  const attributes = { viewBox, role: "img", "aria-label": say("link") };
  return h("svg.qr", attributes, h("path", { d: squares.join("") }));
}

/** @param {string} link */
async function copyLink(link) {
  /** @type {HTMLInputElement} */ (document.querySelector(".link")).select();
  try {
    // Over plain http only the older way exists. If both fail, the link is left selected.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(link);
  } catch {
    return;
  }
  view.notice = { message: "copied" };
  redraw();
}

/**
 * One round a line, so that the file is easy to correct and an error's line names the round.
 * @param {Game} game
 */
function downloadRecord(game) {
  const { record, started } = game;
  const { rounds, ...setup } = handedRecord(game);
  const head = Object.entries(setup).map(([key, value]) => `  "${key}": ${escaped(value)},\n`);
  const lines = rounds.map((round) => `\n    ${JSON.stringify(round)}`);
  const local = started - new Date(started).getTimezoneOffset() * 60_000;
  const day = new Date(local).toISOString().slice(0, 10);
  download(
    `${record.game}-${day}.json`,
    `{\n${head.join("")}  "rounds": [${lines.join()}\n  ]\n}\n`,
  );
}

/**
 * JSON that is also YAML, which gives some invisible characters a meaning and forbids others.
 * @param {unknown} value
 */
function escaped(value) {
  const code = (/** @type {string} */ found) => found.charCodeAt(0).toString(16).padStart(4, "0");
  const invisible = /[\x7f-\x9f\u2028\u2029\ufeff\ufffd-\uffff]/g;
  return JSON.stringify(value).replace(invisible, (found) => `\\u${code(found)}`);
}
