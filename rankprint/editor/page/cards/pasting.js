// Many cards at once, from a pasted list.

import { field, textArea } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { openDialog } from "../kit/overlays.js";
import { t } from "../kit/words.js";
import { change, toastWithUndo } from "../store/changes.js";
import { kindChooser, preferredKind } from "./kinds.js";
import { sketchView } from "./sketch.js";

const LIST_MARK = /^\s*(?:[-–•·*]|\d+[.)])?\s+/;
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
  function count() {
    unsent = list.value;
    const lines = list.value.split("\n").filter((line) => line.trim());
    const label = submit?.querySelector("span");
    if (label) label.textContent = t("addCards", { n: lines.length });
    sketch.draw(kind, { text: lines[0]?.replace(LIST_MARK, "").split("\t")[0] ?? "" });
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
