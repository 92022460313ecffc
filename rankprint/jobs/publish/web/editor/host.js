// Reaches the engine in a Web Worker. On a published site this replaces the page's own host.js.

import { keepOffline } from "./offline.js";
import { drawnSvg, prepareFile } from "./photos.js";

/** @import { Answer, Host, HostNotice } from "../../../../editor/page/host-types.js" */

export const keptInBrowser = true;
export { prepareFile };

/** @type {Map<number, {resolve: (answer: Answer) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
/** @type {HostNotice[]} */
const unheard = [];
/** @type {(notice: HostNotice) => void} */
let notify = (notice) => unheard.push(notice);
/** @type {Promise<Worker> | undefined} */
let engine;
let calls = 0;
let askedToKeep = false;

/** @type {Host["onNotice"]} */
export function onNotice(listener) {
  notify = listener;
  unheard.splice(0).forEach(listener);
}

/** @type {Host["start"]} */
export async function start(onProgress) {
  engine = started(onProgress);
  await engine;
  keepOffline((reload) => notify({ code: "new-version", action: reload }));
}

/** @type {Host["call"]} */
export async function call(operation, args, bytes) {
  engine ??= started(() => {});
  const worker = await engine;
  const id = ++calls;
  return new Promise((resolve, reject) => {
    waiting.set(id, { resolve, reject });
    worker.postMessage({ type: "call", id, operation, args: JSON.stringify(args), bytes });
  });
}

/** @param {string} name */
function failure(name) {
  return Object.assign(new Error(name), { name });
}

/** @param {(share: number | null) => void} onProgress @returns {Promise<Worker>} */
function started(onProgress) {
  const worker = new Worker(new URL("worker/engine.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    let isReady = false;
    /** Games are stored before a change is answered, so the next worker finds them whole. */
    function stop(code = "engine-restarted") {
      worker.terminate();
      engine = undefined;
      reject(failure("unreachable"));
      for (const each of waiting.values()) each.reject(failure("restarted"));
      waiting.clear();
      if (isReady) notify({ code });
    }
    /** @type {Record<string, (message: any) => void>} */
    const handlers = {
      progress: ({ share }) => onProgress(share),
      ready() {
        isReady = true;
        resolve(worker);
      },
      answer({ id, json, bytes }) {
        waiting.get(id)?.resolve({ data: JSON.parse(new TextDecoder().decode(json)), bytes });
        waiting.delete(id);
      },
      async svg({ svg, port }) {
        port.postMessage(await drawnSvg(svg).catch(() => null));
      },
      stored: askToKeep,
      notice: ({ notice }) => notify(notice),
      stopped: ({ code }) => stop(code),
    };
    worker.onmessage = ({ data }) => handlers[data.type]?.(data);
    worker.onerror = () => stop();
  });
}

/** Without this, a browser may clear the games when it is short of room. */
async function askToKeep() {
  if (askedToKeep) return;
  askedToKeep = true;
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  if (!isKept) notify({ code: "storage-refused" });
}
