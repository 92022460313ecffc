// Makes a card of each photo, under the name that the user gives it.

import { field, progressBar, select, textInput } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { pictureOf, titleOf } from "../kit/files.js";
import { openDialog } from "../kit/overlays.js";
import { t } from "../kit/words.js";
import { inTurn, newStep, refresh, send, toastWithUndo } from "../store/changes.js";
import { isOutage, upload } from "../store/engine.js";
import { kindChooser, preferredKind } from "./kinds.js";

/** Enter adds the photos only from the last name. @param {KeyboardEvent} event */
function enterMovesOn(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const names = [...(input.closest("ul")?.querySelectorAll("input:enabled") ?? [])];
  const next = names[names.indexOf(input) + 1];
  if (event.key !== "Enter" || event.isComposing || !(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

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
        onkeydown: enterMovesOn,
      });
      const photo = pictureOf(file);
      photo.loading = "lazy";
      return { file, input, item: h("li", {}, photo, input) };
    }),
  );
  const progress = h("div");
  const named = files.findIndex((file) => /^back$/i.test(titleOf(file)));
  /** @type {File | undefined} Of finished cards, the one picture that is the back of all. */
  let back = files.length > 1 ? files[named] : undefined;
  let backPicture = "";
  /** @type {string[]} */
  const pieces = [];
  const backs = [
    { value: "-1", label: t("none") },
    ...files.map((file, at) => ({ value: `${at}`, label: file.name })),
  ];
  const backChooser = field(
    t("backOfAll"),
    select(backs, `${named}`, (at) => {
      back = files[Number(at)];
      draw();
    }),
  );
  /** @param {File} file */
  const isBack = (file) => kind === "images" && file === back;
  const cardCount = () => files.filter((file) => !isBack(file)).length;

  function draw() {
    backChooser.hidden = kind !== "images" || files.length < 2;
    for (const { file, input } of waiting) input.disabled = isBack(file);
    if (submit) submit.textContent = t("addCards", { n: cardCount() });
  }

  /** Photos that were added leave the dialog, so that trying again adds none of them twice. */
  async function run() {
    const failures = [];
    for (const [at, photo] of [...waiting].entries()) {
      fill(progress, progressBar(t("addPhotos"), at / files.length));
      try {
        const { name, bytes } = await upload(photo.file);
        const card = isBack(photo.file) ? {} : { kind, text: photo.input.value };
        const added = await inTurn(() => send("add_picture", { name, ...card, merge }, bytes));
        if (isBack(photo.file)) backPicture = added.picture;
        pieces.push(...added.cards.map(({ piece }) => piece));
        waiting.delete(photo);
        photo.item.remove();
      } catch (error) {
        failures.push(error);
        if (isOutage(error)) break;
      }
    }
    fill(progress);
    const edits = pieces.map((piece) => ({ piece, fields: { back: backPicture } }));
    if (backPicture && edits.length) {
      await inTurn(() => send("edit_cards", { edits, merge })).catch((e) => failures.push(e));
    }
    await refresh();
    if (failures.length) throw failures[0];
    toastWithUndo(t("cardsAdded", { n: cardCount() }));
  }

  /** @param {string} chosen */
  const choose = (chosen) => {
    kind = chosen;
    draw();
  };
  const grid = h(
    "ul",
    "photo-grid",
    [...waiting].map((photo) => photo.item),
  );
  const kinds = kindChooser(kind, choose, true);
  const body = [h("p", "hint", t("photosText")), grid, kinds, backChooser, progress];
  const { submit } = openDialog(t("namePhotos"), body, {
    action: { label: t("addCards", { n: files.length }), run },
    look: files.length > 2 ? "wide" : "",
  });
  draw();
}
