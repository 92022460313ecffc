// Opens a handed-over link. However often a game goes back and forth, it stays one game.

import { decodeData } from "./links.js";
import { beginGame, change } from "./moves.js";
import { countedRecord, readRecord } from "./records.js";
import { isUnfinished, same } from "./rules.js";
import { savedGame, savedGames, saveGame } from "./saved.js";
import { openGame, view } from "./view.js";

/** @param {string} data */
export function receive(data) {
  const decoded = decodeData(data);
  const { record, identity, refusals } = readRecord(decoded);
  if (!record || refusals.length) {
    view.notice =
      decoded === undefined ? { message: "link-damaged" } : { message: "link-refused", refusals };
    return;
  }
  const own = savedGame(view.gameId);
  const id = identity.id || fingerprint(record);
  const twin = identity.id ? null : savedGames().find((game) => isSamePlay(game.record, record));
  const known = twin ?? savedGame(id);
  openGame(known?.id ?? beginGame(record, { ...identity, id }));
  if (known) reconcile(known, record, identity.revision);
  if (own && own.id !== view.gameId && isUnfinished(own.record)) {
    view.notice ??= {
      message: "link-opened",
      action: { label: "continue", run: () => openGame(own.id) },
    };
  }
}

/**
 * @param {GameRecord} one
 * @param {GameRecord} other
 */
function isSamePlay(one, other) {
  return same(countedRecord(one), countedRecord(other));
}

/**
 * An id for a link that has none, so that opening it again finds the game that it began.
 * @param {GameRecord} record
 */
function fingerprint(record) {
  let hash = 0n;
  for (const byte of new TextEncoder().encode(JSON.stringify(countedRecord(record)))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}

/**
 * Keeps whichever has come further, the saved game or the link's, and leaves the other one tap away.
 * @param {Game} game
 * @param {GameRecord} record
 * @param {number} revision
 */
function reconcile(game, record, revision) {
  const take = () => {
    const latest = savedGame(game.id) ?? game;
    const next = Math.max(revision, latest.revision + 1);
    const state = { record, draft: null, edit: null, revision: next, handed: next };
    change(latest, { name: "did-link" }, state);
  };
  if (isSamePlay(game.record, record)) {
    if (revision > game.revision) saveGame({ ...game, revision, handed: revision });
  } else if (isFurther(game, record, revision)) take();
  else view.notice = { message: "link-older", action: { label: "use-link", run: take } };
}

/**
 * @param {Game} game
 * @param {GameRecord} record
 * @param {number} revision
 */
function isFurther(game, record, revision) {
  const isNewer = revision > game.revision;
  if (isNewer && game.revision === game.handed) return true;
  const steps = [...game.past, ...game.future];
  if (!isNewer && steps.some((step) => step.record && isSamePlay(step.record, record)))
    return false;
  // Both phones have moved on since they parted.
  const lead = record.rounds.length - countedRecord(game.record).rounds.length;
  return lead > 0 || (lead === 0 && isNewer);
}
