// Sends picked or dropped files where they belong: a zip, tables, decks, fonts or photos.

import { openPhotos } from "../cards/photos.js";
import { isPicture, titleOf } from "../kit/files.js";
import { t } from "../kit/words.js";
import { change, toastWithUndo } from "../store/changes.js";
import { ask, report, upload } from "../store/engine.js";
import { go, openGame, param } from "../store/route.js";
import { state } from "../store/state.js";
import { matchColumns } from "./columns.js";
import { openNewGame } from "./creating.js";

/** @param {File[]} files */
export function takeFiles(files) {
  if (!files.length) return;
  const zip = files.find((file) => /\.zip$/i.test(file.name));
  if (zip) importZip(zip).catch(report);
  else if (state.game) addFiles(files).catch(report);
  else {
    const deck = files.find((file) => !isPicture(file));
    const next = () => addFiles(files).catch(report);
    openNewGame(deck ? "blank" : "rankster", { title: deck ? titleOf(deck) : "", next });
  }
}

/** @param {File} zip */
async function importZip(zip) {
  const { name, bytes } = await upload(zip);
  openGame((await ask("import_game", { name }, bytes)).game);
}

/** @param {File[]} files */
async function addFiles(files) {
  if (param("view") !== "cards") go({ view: "cards" });
  for (const file of files.filter((each) => !isPicture(each))) {
    const { name, bytes } = await upload(file);
    if (/\.(ttf|otf|ttc)$/i.test(name)) await change("add_font", { name }, bytes);
    else if (/\.(ya?ml|json)$/i.test(name)) {
      const { pieces } = await change("add_deck", { name }, bytes);
      toastWithUndo(t("cardsAdded", { n: pieces.length }));
    } else await matchColumns(name, bytes);
  }
  const photos = files.filter(isPicture);
  if (photos.length) openPhotos(photos);
}
