// Asks what a print shop wants, and makes its PDFs.

import { button, field, fieldGroup, iconButton, textInput, toggle } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { pickFiles } from "../kit/files.js";
import { openDialog } from "../kit/overlays.js";
import { t } from "../kit/words.js";
import { download, upload } from "../store/engine.js";
import { edition, hello } from "../store/state.js";

/** @type {File | undefined} It is kept for the next proof. */
let profile;

/** @param {import("../api.js").PrintOptions} options */
export function openPress(options) {
  let { tuck_box = false } = options;
  const bleed = textInput("3", () => {}, { type: "number", min: 0, step: "any", required: true });
  const chosen = h("div", "row");
  /** @param {File | undefined} file */
  function choose(file) {
    profile = file;
    const pick = async () => choose((await pickFiles(".icc,.icm"))[0] ?? profile);
    fill(
      chosen,
      button(t("chooseProfile"), pick, { icon: "upload", look: "small" }),
      file && h("bdi", "place", file.name),
      file && iconButton("trash", t("remove", { name: file.name }), () => choose(undefined)),
    );
  }
  choose(profile);
  const run = async () => {
    const stock = tuck_box ? options.stock : undefined;
    const wanted = { ...options, tuck_box, stock, bleed: Number(bleed.value) };
    const bytes = profile && (await upload(profile)).bytes;
    await download("export", { ...edition(), to: "press", options: wanted }, bytes);
  };
  const { icc } = hello().can;
  const body = [
    field(t("option.bleed"), bleed),
    toggle(t("box.yes"), tuck_box, (on) => {
      tuck_box = on;
    }),
    fieldGroup(t("profile"), icc && chosen, h("p", "hint", t(icc ? "profileHint" : "noProfile"))),
  ];
  openDialog(t("export.press"), body, { action: { label: t("downloadZip"), run } });
}
