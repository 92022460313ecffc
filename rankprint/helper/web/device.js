// What the browser can do for a game at a table: keep the page for later, and the screen awake.

import { DATA } from "./data.js";

/** Keeps the copy that opens without a server as new as the server's. */
export async function keepForOffline() {
  if (location.protocol === "file:") return;
  try {
    if (DATA.installable && "serviceWorker" in navigator) {
      await (await navigator.serviceWorker.register("service-worker.js")).update();
    } else {
      await renewCachedPage();
    }
  } catch {
    // No server is near, and the copy in use stays.
  }
}

async function renewCachedPage() {
  const kept = await versionOfPage("force-cache");
  // "reload" would drop the kept copy before it finds that no server is near.
  const served = await versionOfPage("no-cache");
  // WebKit will not open a copy that a script has fetched, so a new one is loaded as a page too.
  const [load] = performance.getEntriesByType("navigation");
  const reloaded = load instanceof PerformanceNavigationTiming && load.type === "reload";
  if (served !== kept && !reloaded) location.reload();
}

/** @param {RequestCache} cache */
async function versionOfPage(cache) {
  const response = await fetch(location.href.split("#")[0], { cache });
  // The cache takes the answer only once all of it has been read.
  await response.arrayBuffer();
  return response.headers.get("ETag");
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
