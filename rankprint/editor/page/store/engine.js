// Typed calls of the engine's operations, with refusals as errors in the user's language.

import { call, prepareFile } from "../host.js";
import { saveFile } from "../kit/files.js";
import { showNotice } from "../kit/overlays.js";
import { t, wordsFor } from "../kit/words.js";
import { hello } from "./state.js";

/** @import { Args, Download, Operations, Refusal, Result } from "../api.js" */

/** The refusals whose cause only the engine's own message tells. */
const DETAILED = new Set(["cannot-edit", "too-large", "invalid", "internal", "bad-request"]);

export class EngineError extends Error {
  /**
   * @param {string} code
   * @param {Partial<Refusal>} [refusal]
   */
  constructor(code, { message = "", hint = "", problems = [] } = {}) {
    const plain = wordsFor(`refused.${code}`, { name: message }) ?? t("refused.internal");
    const first = code === "problems" ? problems[0]?.message : "";
    const detail = DETAILED.has(code) ? [message, hint].filter(Boolean).join("; ") : first;
    super(detail ? `${plain} (${detail})` : plain);
    this.code = code;
    this.problems = problems;
  }
}

/** @param {unknown} error */
export function codeOf(error) {
  return error instanceof EngineError ? error.code : "internal";
}

/**
 * @template {keyof Operations} Name
 * @param {Name} operation
 * @param {Args<Name>} args
 * @param {Uint8Array} [bytes]
 */
export async function askWithBytes(operation, args, bytes) {
  const answer = await call(operation, args, bytes).catch((/** @type {Error} */ error) => {
    throw new EngineError(error.name);
  });
  const { error } = /** @type {{error?: Refusal}} */ (answer.data);
  if (error) throw new EngineError(error.code, error);
  return { data: /** @type {Result<Name>} */ (answer.data), bytes: answer.bytes };
}

/**
 * @template {keyof Operations} Name
 * @param {Name} operation
 * @param {Args<Name>} args
 * @param {Uint8Array} [bytes]
 */
export async function ask(operation, args, bytes) {
  return (await askWithBytes(operation, args, bytes)).data;
}

/**
 * Calls an operation that makes a file, and hands the file to the user.
 * @template {"print" | "calibration" | "export" | "download_game"} Name
 * @param {Name} operation
 * @param {Args<Name>} args
 * @param {Uint8Array} [sent]
 */
export async function download(operation, args, sent) {
  const { data, bytes } = await askWithBytes(operation, args, sent);
  const { name, type } = /** @type {Download} */ (data);
  saveFile(name, new Blob([/** @type {BlobPart} */ (bytes)], { type }));
  return data;
}

/**
 * Returns a picked or dropped file as the engine takes it.
 * @param {File} picked
 */
export async function upload(picked) {
  const file = await prepareFile(picked).catch(() => {
    throw new EngineError("picture-unreadable", { message: picked.name });
  });
  const limit = hello().limits.upload_bytes;
  if (file.size > limit) {
    throw new Error(t("fileTooLarge", { name: picked.name, size: Math.round(limit / 2 ** 20) }));
  }
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** @param {unknown} error */
export function isOutage(error) {
  return ["unreachable", "unauthorized", "restarted"].includes(codeOf(error));
}

/**
 * Says on the page why something failed.
 * @param {unknown} error
 */
export function report(error) {
  const text = error instanceof Error ? error.message : String(error);
  showNotice(isOutage(error) ? "outage" : "failure", text, { look: "error" });
}

/**
 * Returns a function that runs `task`, once at a time. Calls meanwhile make it run once more.
 * @param {() => Promise<void>} task
 */
export function latestOnly(task) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await task().catch(report);
    }
    running = false;
  };
}
