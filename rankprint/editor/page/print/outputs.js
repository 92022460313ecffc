// What can be made besides the game's PDF: the calibration sheet, the exports and the zip.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t, wordsFor } from "../kit/words.js";
import { downloadZip } from "../shell/reminder.js";
import { download, report } from "../store/engine.js";
import { edition, hello, state } from "../store/state.js";
import { openPress } from "./press.js";
import { printOptions } from "./questions.js";

/** @import { IconName } from "../kit/icons.js" */

/** @type {Record<string, string>} */
const BRANDS = { tgc: "The Game Crafter", mpc: "MakePlayingCards", tts: "Tabletop Simulator" };
/** @type {Record<string, IconName>} */
const ICONS = { png: "photo", press: "print", tts: "cards", site: "globe" };

/**
 * Marks the pressed button as working until the task ends.
 * @param {Event} press
 * @param {() => Promise<unknown>} task
 */
export async function whileBusy(press, task) {
  const pressed = /** @type {HTMLElement} */ (press.currentTarget);
  if (pressed.getAttribute("aria-busy") === "true") return;
  pressed.setAttribute("aria-busy", "true");
  await task().catch(report);
  pressed.removeAttribute("aria-busy");
}

/**
 * @param {IconName} name
 * @param {string} title
 * @param {string} text
 * @param {() => Promise<unknown>} make
 */
function output(name, title, text, make) {
  const onclick = (/** @type {Event} */ press) => whileBusy(press, make);
  const words = h("span", {}, h("strong", {}, title), h("small", {}, text));
  return h(
    "button",
    { type: "button", class: "output", onclick },
    icon(name),
    words,
    icon("download"),
  );
}

function calibrate() {
  const { paper, back_offset } = printOptions();
  return download("calibration", { options: { paper, back_offset } });
}

/** @param {string} to */
async function exportTo(to) {
  const all = printOptions();
  const { paper, card_size, low_ink, only, tag, draft, second_lang, no_qr, picture_bleed } = all;
  const options = {
    paper,
    card_size,
    low_ink,
    only,
    tag,
    draft,
    second_lang,
    no_qr,
    picture_bleed,
  };
  if (to === "press") openPress({ ...options, tuck_box: all.tuck_box, stock: all.stock });
  else await download("export", { ...edition(), to, options: to === "site" ? {} : options });
}

export function otherOutputs() {
  const exports = hello().exports.map((to) => {
    const title = BRANDS[to] ?? wordsFor(`export.${to}`) ?? to;
    const text = wordsFor(`export.${to}.hint`) ?? t("export.service.hint");
    return output(ICONS[to] ?? "box", title, text, () => exportTo(to));
  });
  return h(
    "section",
    "block outputs",
    h("h2", {}, t("moreDownloads")),
    output("zip", t("downloadZip"), t("zipText"), () => downloadZip(state.name)),
    output("ruler", t("calibration"), t("calibrationText"), calibrate),
    exports,
  );
}
