// Runs the editor's Python, one call at a time, and stores the games before it answers.

import { install } from "./install.js";
import { decoded } from "./pictures.js";
import { DATABASE, Storage } from "./storage.js";

/** @import { Order } from "./types.js" */

const START = `
from rankprint.editor.in_browser import BrowserSession
BrowserSession
`;

let lacksFile = false;
/** The notice that stands for as long as games cannot be stored. @type {string | undefined} */
let storageFault;

/** @param {number} share */
function progress(share) {
  postMessage({ type: "progress", share });
}

function visitorsLocale() {
  try {
    const { language, region } = new Intl.Locale(navigator.language).maximize();
    return `${language}_${region}`;
  } catch {
    // On a system with no language set, WebKit gives "C", which is no tag.
    return "en";
  }
}

async function started() {
  const { pyodide, scorerUrl } = await install(progress, () => {
    lacksFile = true;
  });
  const session = pyodide.runPython(START)(scorerUrl, visitorsLocale());
  progress(1);
  postMessage({ type: "ready" });
  return {
    pyodide,
    session,
    storage: new Storage(pyodide.FS),
    asBytes: pyodide.runPython("lambda data: data.to_bytes()"),
  };
}

/** @typedef {Awaited<ReturnType<typeof started>>} Engine */
/** @typedef {{id: number, operation: string, args: string, bytes?: Uint8Array}} Call */

/** @param {Engine} engine @param {Call} call */
async function answered(engine, { operation, args, bytes }) {
  const { session } = engine;
  const payload = bytes && engine.asBytes(bytes);
  session.begin(operation, args, payload);
  payload?.destroy();
  for (;;) {
    const answer = session.attempt();
    if (answer) {
      /** @type {Uint8Array} */
      const encoded = answer.toJs();
      answer.destroy();
      const end = encoded.indexOf(0);
      return end < 0
        ? { json: encoded }
        : { json: encoded.slice(0, end), bytes: encoded.slice(end + 1) };
    }
    for (const order of JSON.parse(session.orders())) await deliver(engine, order);
  }
}

/** @param {Engine} engine @param {Order} order */
async function deliver({ pyodide, session, asBytes }, order) {
  const parts = await decoded(order, pyodide.FS).catch(() => undefined);
  const given = parts?.map((part) => asBytes(part));
  if (given) session.decoder.deliver(order.fingerprint, ...given);
  else session.decoder.refuse(order.fingerprint);
  for (const part of given ?? []) part.destroy();
}

/** @param {string | undefined} code */
function setStorageFault(code) {
  if (code === storageFault) return;
  if (storageFault) postMessage({ type: "notice", notice: { code: storageFault, cleared: true } });
  if (code) postMessage({ type: "notice", notice: { code } });
  storageFault = code;
}

/** The games stay in memory, from where they can still be downloaded. @param {Error | null} error */
function noteStorageFault(error) {
  setStorageFault(error?.name === "QuotaExceededError" ? "storage-full" : "storage-unavailable");
  return false;
}

/** @param {Engine} engine @param {Call} call */
async function run(engine, call) {
  const isCurrent = await engine.storage.load().then(() => true, noteStorageFault);
  const answer = await answered(engine, call);
  if (isCurrent && (await engine.storage.save().catch(noteStorageFault))) {
    setStorageFault(undefined);
    postMessage({ type: "stored" });
  }
  // The engine may remember a font that it could not read as one that has no letters.
  if (lacksFile) postMessage({ type: "stopped", code: "font-offline" });
  else postMessage({ type: "answer", id: call.id, ...answer });
}

/** @param {unknown} error */
function stop(error) {
  console.error(error);
  postMessage({ type: "stopped", code: lacksFile ? "font-offline" : undefined });
}

// WebKit collects garbage while a file is being fetched for Python. Pyodide then cannot free the
// object and throws, which is no reason to restart the engine.
addEventListener("error", (event) => {
  if (event.message.includes("NoGilError")) event.preventDefault();
});

const starting = started();
let queue = starting.then(() => {}, stop);

addEventListener("message", ({ data }) => {
  queue = queue
    .then(async () => {
      const engine = await starting;
      // Tabs take turns, so that none stores over a change that it has not loaded.
      await (navigator.locks?.request(DATABASE, () => run(engine, data)) ?? run(engine, data));
    })
    .catch(stop);
});
