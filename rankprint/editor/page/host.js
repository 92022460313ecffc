// Reaches the engine through the server of `rankprint edit`. A published site replaces this file.

/** @import { Host } from "./host-types.js" */

export const keptInBrowser = false;

let ownToken = "";
// A restarted editor has a new token and opens a new tab, which hands it to the tabs left open.
const tabs = new BroadcastChannel("token");
tabs.onmessage = (event) => {
  ownToken = event.data;
};

function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  ownToken = token;
  tabs.postMessage(token);
}

/** @type {Host["start"]} */
export async function start() {
  takeToken();
  addEventListener("hashchange", takeToken);
}

/** @param {string} name */
function failure(name) {
  return Object.assign(new Error(name), { name });
}

/** @type {Host["call"]} */
export async function call(operation, args, bytes) {
  const json = JSON.stringify(args);
  const body = bytes ? new Blob([json, "\0", /** @type {BlobPart} */ (bytes)]) : json;
  const request = { method: "POST", headers: { "X-Rankprint-Token": ownToken }, body };
  const unreachable = () => Promise.reject(failure("unreachable"));
  const response = await fetch(`api/${operation}`, request).catch(unreachable);
  if (response.status === 403) throw failure("unauthorized");
  if (response.status === 413) throw failure("too-large");
  if (!response.ok) throw failure("internal");
  const answer = new Uint8Array(await response.arrayBuffer().catch(unreachable));
  const end = answer.indexOf(0);
  const data = JSON.parse(new TextDecoder().decode(end < 0 ? answer : answer.subarray(0, end)));
  return { data, bytes: end < 0 ? undefined : answer.subarray(end + 1) };
}

/** @type {Host["prepareFile"]} */
export async function prepareFile(file) {
  return file;
}

/** @type {Host["onNotice"]} */
export function onNotice() {}
