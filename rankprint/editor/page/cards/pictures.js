// Choosing a picture: an emoji by its name, a new photo, or one that the game has.

import { button, fieldGroup, iconButton, searchBox } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { PICTURES, pickFiles, pictureOf } from "../kit/files.js";
import { icon } from "../kit/icons.js";
import { openDialog } from "../kit/overlays.js";
import { t, wordsLanguage } from "../kit/words.js";
import { inTurn, newStep, send } from "../store/changes.js";
import { ask, latestOnly, report, upload } from "../store/engine.js";
import { state } from "../store/state.js";
import { following } from "./sections.js";

const MOST_OWN = 24;

/**
 * Returns a small view of a picture. One that cannot be drawn keeps its placeholder.
 * @param {string} picture
 * @param {string} [piece]
 */
export function thumbnail(picture, piece) {
  const element = h("span", "thumbnail", icon("photo"));
  if (!picture) return element;
  ask("picture", { game: state.name, picture, piece }).then(
    ({ svg }) => fill(element, pictureOf(svg)),
    () => {},
  );
  return element;
}

/**
 * Asks for picture files, adds them to the game, and returns what the game calls them.
 * @param {string} merge
 */
export async function addPictures(merge, multiple = false) {
  const pictures = [];
  for (const file of await pickFiles(PICTURES, multiple)) {
    const { name, bytes } = await upload(file);
    pictures.push((await inTurn(() => send("add_picture", { name, merge }, bytes))).picture);
  }
  return pictures;
}

/**
 * @param {string} label
 * @param {() => string} read
 * @param {(picture: string, merge: string) => unknown} write
 * @param {string} [piece] the card whose picture it is
 */
export function pictureField(label, read, write, piece) {
  const row = h("div", "picture-row");
  /** @type {string | null} */
  let shown = null;
  /** @param {string} picture */
  const choose = async (picture, merge = newStep()) => {
    await write(picture, merge);
    draw();
  };
  async function addPhoto() {
    const merge = newStep();
    const [picture] = await addPictures(merge);
    if (picture) await choose(picture, merge);
  }
  function draw() {
    if (shown === read()) return;
    shown = read();
    fill(
      row,
      thumbnail(shown, piece),
      button(t("emoji"), () => openEmoji(choose), { icon: "emoji", look: "small" }),
      button(t("photo"), () => addPhoto().catch(report), { icon: "photo", look: "small" }),
      !!shown && iconButton("trash", t("removePicture"), () => choose("")),
    );
  }
  return fieldGroup(label, following(row, draw));
}

/** @param {(picture: string) => unknown} onChosen */
export function openEmoji(onChosen) {
  let query = "";
  const grid = h("div", "emoji-grid");
  const own = h("div");
  /** @param {string} picture */
  function choose(picture) {
    dialog.close();
    onChosen(picture);
  }
  /**
   * @param {string} picture
   * @param {string} name
   * @param {HTMLElement} art
   */
  const choice = (picture, name, art) => {
    const onclick = () => choose(picture);
    return h("button", { type: "button", "aria-label": name, title: name, onclick }, art);
  };
  const look = latestOnly(async () => {
    const { emoji } = await ask("emoji", { query, lang: wordsLanguage(), limit: 48 });
    const found = emoji.map((each) => choice(each.emoji, each.name, pictureOf(each.svg)));
    fill(grid, found.length ? found : h("p", "hint", t("noMatchText")));
  });
  const finder = searchBox(t("searchEmoji"), "", (typed) => {
    query = typed;
    own.hidden = !!typed;
    look();
  });
  // The grid may still show what an earlier key found.
  async function chooseFirst() {
    const { emoji } = await ask("emoji", { query, lang: wordsLanguage(), limit: 1 });
    if (emoji.length && dialog.element.open) choose(emoji[0].emoji);
  }
  finder.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // Or the key would go on to press the button that opened the dialog.
    event.preventDefault();
    chooseFirst().catch(report);
  });
  const addFile = async () => {
    const [picture] = await addPictures(newStep());
    if (picture) choose(picture);
  };
  /** @param {unknown} error */
  const refuse = (error) => [dialog.close(), report(error)];
  const file = button(t("ownPicture"), () => addFile().catch(refuse), {
    icon: "upload",
    look: "small",
  });
  const dialog = openDialog(t("choosePicture"), [finder, h("div", "row", file), grid, own]);
  look()
    .then(async () => {
      const { pictures } = await ask("pictures", { game: state.name });
      const shown = pictures.slice(-MOST_OWN).map((name) => choice(name, name, thumbnail(name)));
      fill(own, shown.length > 0 && fieldGroup(t("yourPictures"), h("div", "emoji-grid", shown)));
    })
    .catch(report);
}
