// Keeps the games' files in IndexedDB, in step with the folder that the engine works in.
//
// Each tab has a folder of its own. A file's record has the revision in which it was last written,
// so another tab's change reaches this one as if a program outside had made it.

import { write } from "./install.js";

/** @import { Files } from "./types.js" */

/** The version of the database. A later one must upgrade this one, and never drop it. */
const FORMAT = 1;
const FOLDER = "/games";
// Two sites on one host keep their games apart.
export const DATABASE = `rankprint-editor ${new URL("../", import.meta.url).pathname}`;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Storage {
  /** @param {Files} files */
  constructor(files) {
    this.files = files;
    /** @type {IDBDatabase | undefined} */
    this.database = undefined;
    this.revision = 0;
    /** How each file looked when it was last stored or loaded. @type {Map<string, string>} */
    this.stamps = new Map();
    files.mkdirTree(FOLDER);
  }

  /** Rejects with a VersionError if a newer editor has stored the games. */
  async open() {
    const request = indexedDB.open(DATABASE, FORMAT);
    request.onupgradeneeded = () => {
      request.result
        .createObjectStore("files", { keyPath: "path" })
        .createIndex("revision", "revision");
      request.result.createObjectStore("state");
    };
    const database = await result(request);
    database.onversionchange = () => database.close();
    // Safari drops the connection of a tab that has been in the background.
    database.onclose = () => {
      this.database = undefined;
    };
    this.database = database;
    return database;
  }

  /** Brings in what has been stored since the last time. */
  async load() {
    const database = this.database ?? (await this.open());
    const reading = database.transaction(["files", "state"]);
    const revision = (await result(reading.objectStore("state").get("revision"))) ?? 0;
    if (revision === this.revision) return;
    // The browser has cleared the database, so all that this tab holds is stored anew.
    if (revision < this.revision) {
      this.stamps.clear();
      this.revision = 0;
    }
    const store = reading.objectStore("files");
    const newer = store.index("revision").getAll(IDBKeyRange.lowerBound(this.revision, true));
    const [records, paths] = await Promise.all([result(newer), result(store.getAllKeys())]);
    const stored = new Set(paths);
    const present = this.look();
    for (const path of [...this.stamps.keys()].filter((each) => !stored.has(each))) {
      if (present.has(path)) this.remove(path);
      this.stamps.delete(path);
    }
    for (const { path, data } of records) {
      write(this.files, `${FOLDER}/${path}`, data);
      this.stamps.set(path, this.stamp(path));
    }
    this.revision = revision;
  }

  /** Stores all changes or none, and says whether there were any. What fails is tried next time. */
  async save() {
    const present = this.look();
    const changed = [...present].filter(([path, stamp]) => this.stamps.get(path) !== stamp);
    const gone = [...this.stamps.keys()].filter((path) => !present.has(path));
    if (!changed.length && !gone.length) return false;
    const database = this.database ?? (await this.open());
    const writing = database.transaction(["files", "state"], "readwrite");
    const store = writing.objectStore("files");
    const revision = this.revision + 1;
    for (const [path] of changed) {
      store.put({ path, revision, data: this.files.readFile(`${FOLDER}/${path}`) });
    }
    for (const path of gone) store.delete(path);
    writing.objectStore("state").put(revision, "revision");
    await new Promise((resolve, reject) => {
      writing.oncomplete = resolve;
      writing.onabort = () => reject(writing.error);
    });
    this.stamps = present;
    this.revision = revision;
    return true;
  }

  /** @param {string} path */
  stamp(path) {
    const { id, mtime, usedBytes } = this.files.lookupPath(`${FOLDER}/${path}`).node;
    return `${id} ${mtime} ${usedBytes}`;
  }

  /** The stamp of every file, by path. @param {Map<string, string>} found */
  look(folder = "", found = new Map()) {
    // The engine's unfinished files have such names.
    for (const name of this.names(folder).filter((each) => !each.startsWith(".rankprint-"))) {
      const path = folder + name;
      const { mode } = this.files.lookupPath(`${FOLDER}/${path}`).node;
      if (this.files.isDir(mode)) this.look(`${path}/`, found);
      else found.set(path, this.stamp(path));
    }
    return found;
  }

  /** @param {string} folder */
  names(folder) {
    return this.files
      .readdir(`${FOLDER}/${folder}`)
      .filter((name) => name !== "." && name !== "..");
  }

  /** Removes a file, and the folders that it leaves empty. @param {string} path */
  remove(path) {
    this.files.unlink(`${FOLDER}/${path}`);
    const parts = path.split("/").slice(0, -1);
    for (; parts.length && !this.names(parts.join("/")).length; parts.pop()) {
      this.files.rmdir(`${FOLDER}/${parts.join("/")}`);
    }
  }
}
