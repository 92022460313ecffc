// The game's title, cover and dedication, and the rulebook's pages that show them.

import { field, textArea, textInput } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { pictureOf } from "../kit/files.js";
import { t } from "../kit/words.js";
import { problemNotes } from "../problems/explaining.js";
import { act } from "../store/changes.js";
import { live } from "../store/drafts.js";
import { ask, latestOnly } from "../store/engine.js";
import { canEdit, edition, game } from "../store/state.js";
import { pictureField } from "./pictures.js";
import { following } from "./sections.js";
import { gameSlot } from "./slots.js";

/** @param {number} most how many pages to show */
function rulebookPages(most) {
  const element = h("div", "pages");
  /** @type {Map<string, string>} */
  let known = new Map();
  /** @type {object | null} */
  let drawnFor = null;
  const draw = latestOnly(async () => {
    const { pages, problems } = await ask("rulebook", { ...edition(), have: [...known.keys()] });
    known = new Map(pages.map(({ digest, svg }) => [digest, svg ?? known.get(digest) ?? ""]));
    const shown = pages.slice(0, most).map(({ digest }, at) => {
      return pictureOf(known.get(digest) ?? "", t("pageNumber", { n: at + 1 }), "paper");
    });
    await Promise.allSettled(shown.map((image) => image.decode()));
    fill(element, problemNotes(problems), shown);
  });
  return following(element, () => {
    if (drawnFor !== game()) draw();
    drawnFor = game();
  });
}

export function rulebookPage() {
  const named = { tabindex: 0, role: "group", "aria-label": t("rulebook") };
  return h("div", { class: "rulebook", ...named }, rulebookPages(Number.POSITIVE_INFINITY));
}

export function coverPage() {
  const none = () => {};
  /**
   * @param {string} picture
   * @param {string} merge
   */
  const setCover = (picture, merge) =>
    act("set_game", { edits: [{ path: ["cover"], value: picture || null }], merge });
  const title = textInput("", none, { placeholder: game().title, class: "large" });
  const dedication = textInput("", none, { placeholder: t("dedicationExample") });
  const form = h(
    "fieldset",
    { class: "stack panel", disabled: !canEdit() },
    h("h2", {}, t("titleAndCover")),
    h("p", "hint", t("coverText")),
    field(t("title"), live(title, gameSlot("title"))),
    field(t("dedication"), live(dedication, gameSlot("dedication"))),
    pictureField(t("cover"), gameSlot("cover").read, setCover),
    field(t("credits"), live(textArea("", none), gameSlot("credits"))),
  );
  return h("div", "cover-page", form, game().has_rulebook && rulebookPages(1));
}
