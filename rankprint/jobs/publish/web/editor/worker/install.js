// Loads Pyodide and puts the engine's files into it. Large ones come only when they are read.

/** @import { EngineIndex, Files } from "./types.js" */

const PAGE = new URL("../", import.meta.url);
const INPUT_OUTPUT_ERROR = 29;
// Python's own start takes the rest of the bar.
const DOWNLOAD_SHARE = 0.8;

/** @param {string} address @param {(bytes: number) => void} onBytes */
async function fetched(address, onBytes = () => {}) {
  const response = await fetch(new URL(address, PAGE));
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: response.headers });
}

/**
 * @param {(share: number) => void} onProgress
 * @param {() => void} onMissing Told when a file is needed that cannot be fetched.
 */
export async function install(onProgress, onMissing) {
  /** @type {EngineIndex} */
  const index = await (await fetched("engine/index.json")).json();
  const wasm = `${index.pyodide}pyodide.asm.wasm`;
  const total = (index.sizes[index.pack] ?? 0) + (index.sizes[wasm] ?? 0);
  let loaded = 0;
  /** @param {number} bytes */
  function count(bytes) {
    loaded += bytes;
    onProgress((DOWNLOAD_SHARE * loaded) / total);
  }
  const pack = fetched(index.pack, count).then((response) =>
    new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  );
  const folder = new URL(index.pyodide, PAGE).href;
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
    // Pyodide tells nothing of its progress, so its code is fetched for it, into the cache.
    fetched(wasm, count).then((response) => response.blob()),
    pack,
  ]);
  const data = new Uint8Array(await pack);
  const stdLibURL = URL.createObjectURL(new Blob([data.subarray(0, index.standardLibrary)]));
  const env = { PYTHONDONTWRITEBYTECODE: "1" };
  const pyodide = await loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder,
    createPyodideModule,
    stdLibURL,
    env,
  });
  URL.revokeObjectURL(stdLibURL);
  onProgress((1 + DOWNLOAD_SHARE) / 2);
  const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
  let start = index.standardLibrary;
  for (const [name, size] of Object.entries(index.packed)) {
    write(pyodide.FS, `${packages}/${name}`, data.slice(start, start + size));
    start += size;
  }
  for (const [name, [address, size]] of Object.entries(index.later)) {
    writeLater(pyodide.FS, `${packages}/${name}`, new URL(address, PAGE), size, onMissing);
  }
  return { pyodide, scorerUrl: index.scorerUrl };
}

/** @param {Files} files @param {string} path @param {Uint8Array} data */
export function write(files, path, data) {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, data, { canOwn: true });
}

/**
 * Python cannot wait for a promise, but a worker may wait for a request.
 * @param {Files} files @param {string} path @param {URL} address @param {number} size
 * @param {() => void} onMissing
 */
function writeLater(files, path, address, size, onMissing) {
  write(files, path, new Uint8Array());
  const { node } = files.lookupPath(path);
  /** @type {Uint8Array | undefined} */
  let contents;
  node.usedBytes = size;
  Object.defineProperty(node, "contents", {
    get() {
      contents ??= fetchedNow(address, size);
      if (contents) return contents;
      onMissing();
      throw new files.ErrnoError(INPUT_OUTPUT_ERROR);
    },
  });
}

/** @param {URL} address @param {number} size */
function fetchedNow(address, size) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  if (request.status !== 200 || request.response.byteLength !== size) return undefined;
  keep(address, request.response);
  return new Uint8Array(request.response);
}

/** The service worker finds it there, even if it was not yet running. @param {URL} address @param {ArrayBuffer} data */
async function keep(address, data) {
  try {
    await (await caches.open(`${PAGE.href} later`)).put(address, new Response(data));
  } catch {
    // With no room or no permission, the file is fetched again next time.
  }
}
