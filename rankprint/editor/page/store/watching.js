// Asks twice a second for changes from outside, which also shows whether the engine still runs.

import { clearNotice } from "../kit/overlays.js";
import { poll, refresh } from "./changes.js";
import { retryDrafts } from "./drafts.js";
import { isOutage, report } from "./engine.js";
import { emit } from "./state.js";

const POLL_MS = 400;
const RETRY_MS = 1000;

export const connection = { lost: false };

export async function watch() {
  try {
    await poll();
    if (connection.lost) {
      await refresh();
      connection.lost = false;
      emit("saving");
    }
    clearNotice("outage");
    retryDrafts();
  } catch (error) {
    if (!connection.lost || isOutage(error)) report(error);
    connection.lost = true;
    emit("saving");
  }
  setTimeout(watch, connection.lost ? RETRY_MS : POLL_MS);
}
