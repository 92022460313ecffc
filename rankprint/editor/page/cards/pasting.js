// Many cards at once, from a pasted list.

import { field, textArea } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { openDialog } from "../kit/overlays.js";
import { t } from "../kit/words.js";
import { change, toastWithUndo } from "../store/changes.js";
import { ask, codeOf, latestOnly } from "../store/engine.js";
import { state } from "../store/state.js";
import { kindChooser, preferredKind } from "./kinds.js";
import { sketchView } from "./sketch.js";

const REFUSALS = ["invalid", "problems", "too-large"];
/** A list that was not added waits here, in case the dialog was closed by mistake. */
let unsent = "";

export function openPaste() {
  let kind = preferredKind();
  const sketch = sketchView();
  const list = textArea(unsent, () => count(), {
    rows: 11,
    required: true,
    placeholder: t("pasteExample"),
  });
  const preview = latestOnly(async () => {
    const asked = { game: state.name, kind, text: list.value };
    // Whatever is wrong with the list is said when it is added.
    const read = await ask("read_paste", asked).catch((error) =>
      REFUSALS.includes(codeOf(error)) ? { count: 0, first: {} } : Promise.reject(error),
    );
    const label = submit?.querySelector("span");
    if (label) label.textContent = t("addCards", { n: read.count });
    sketch.draw(asked.kind, read.first);
  });
  function count() {
    unsent = list.value;
    preview();
  }
  const kinds = kindChooser(kind, (chosen) => {
    kind = chosen;
    count();
  });
  const run = async () => {
    const { cards } = await change("paste_cards", { kind, text: list.value });
    unsent = "";
    toastWithUndo(t("cardsAdded", { n: cards.length }));
  };
  const form = h("div", "stack", field(t("onePerLine"), list, t("pasteHint")), kinds);
  const { submit } = openDialog(t("pasteList"), h("div", "beside", form, sketch.element), {
    action: { label: t("addCards", { n: 0 }), run },
    look: "wide",
  });
  count();
}
