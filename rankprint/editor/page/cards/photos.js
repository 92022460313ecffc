// Makes a card of each photo, under the name that the user gives it.

import { progressBar, textInput } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { pictureOf, titleOf } from "../kit/files.js";
import { openDialog } from "../kit/overlays.js";
import { t } from "../kit/words.js";
import { inTurn, newStep, refresh, send, toastWithUndo } from "../store/changes.js";
import { isOutage, upload } from "../store/engine.js";
import { kindChooser, preferredKind } from "./kinds.js";

/** @param {File[]} files */
export function openPhotos(files) {
  let kind = preferredKind(true);
  const merge = newStep();
  const waiting = new Set(
    files.map((file) => {
      const input = textInput(titleOf(file), () => {}, {
        "aria-label": t("nameOf", { name: file.name }),
        required: true,
        onfocus: () => input.select(),
      });
      const photo = pictureOf(file);
      photo.loading = "lazy";
      return { file, input, item: h("li", {}, photo, input) };
    }),
  );
  const progress = h("div");

  /** Photos that were added leave the dialog, so that trying again adds none of them twice. */
  async function run() {
    const failures = [];
    for (const [at, photo] of [...waiting].entries()) {
      fill(progress, progressBar(t("addPhotos"), at / files.length));
      try {
        const { name, bytes } = await upload(photo.file);
        await inTurn(() =>
          send("add_picture", { name, kind, text: photo.input.value, merge }, bytes),
        );
        waiting.delete(photo);
        photo.item.remove();
      } catch (error) {
        failures.push(error);
        if (isOutage(error)) break;
      }
    }
    fill(progress);
    await refresh();
    if (failures.length) throw failures[0];
    toastWithUndo(t("cardsAdded", { n: files.length }));
  }

  /** @param {string} chosen */
  const choose = (chosen) => {
    kind = chosen;
  };
  const grid = h(
    "ul",
    "photo-grid",
    [...waiting].map((photo) => photo.item),
  );
  const body = [h("p", "hint", t("photosText")), grid, kindChooser(kind, choose, true), progress];
  openDialog(t("namePhotos"), body, {
    action: { label: t("addCards", { n: files.length }), run },
    look: files.length > 2 ? "wide" : "",
  });
}
