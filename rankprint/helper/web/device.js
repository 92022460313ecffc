// What the browser can do for a game at a table: keep the page for later, and the screen awake.

import { DATA } from "./data.js";

/** Keeps the copy that opens without a server as new as the server's. */
export async function keepForOffline() {
  if (location.protocol === "file:") return;
  try {
    if (DATA.installable && "serviceWorker" in navigator) {
      await (await navigator.serviceWorker.register("service-worker.js")).update();
    } else {
      // The cache takes the answer only once all of it has been read.
      // "reload" would drop the kept copy before it finds that no server is near.
      await (await fetch(location.href.split("#")[0], { cache: "no-cache" })).arrayBuffer();
    }
  } catch {
    // No server is near, and the copy in use stays.
  }
}

/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  // A hidden page loses its lock, and has to ask again when it returns.
  if (wanted && !document.hidden) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}
