// The face of a card that is not saved yet.

import { fill, h } from "../kit/dom.js";
import { showPicture } from "../kit/files.js";
import { t } from "../kit/words.js";
import { problemNotes } from "../problems/explaining.js";
import { ask, codeOf, latestOnly } from "../store/engine.js";
import { blankFace, shapeFace } from "../store/faces.js";
import { edition, kindNamed } from "../store/state.js";

export function sketchView() {
  const image = blankFace(undefined, t("front"));
  const notes = h("div");
  /** @type {{kind: string, fields: import("../api.js").FieldValues}} */
  let wanted = { kind: "", fields: {} };
  const redraw = latestOnly(async () => {
    const { kind, fields } = wanted;
    const typed = !!fields.text?.trim();
    const text = typed ? fields.text : t("yourWords");
    // Whatever is wrong with a value is said when the card is added.
    const face = await ask("sketch", { ...edition(), kind, fields: { ...fields, text } }).catch(
      (error) => (codeOf(error) === "invalid" ? null : Promise.reject(error)),
    );
    if (face?.svg) showPicture(image, face.svg);
    fill(notes, face && typed && problemNotes(face.problems));
  });
  return {
    element: h("div", "stack", h("div", "stage", image), notes),
    /**
     * @param {string} kind
     * @param {import("../api.js").FieldValues} fields
     */
    draw(kind, fields) {
      wanted = { kind, fields };
      shapeFace(image, kindNamed(kind));
      redraw();
    },
  };
}
