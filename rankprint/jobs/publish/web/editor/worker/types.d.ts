/** `engine/index.json`, as `editor_site.py` writes it. Addresses are relative to the page. */
export interface EngineIndex {
  scorerUrl: string;
  /** The folder of Pyodide's files. */
  pyodide: string;
  /** The bytes in each file that the engine needs in order to start. */
  sizes: Record<string, number>;
  /** The standard library's zip and the files of `packed`, end to end and gzipped. */
  pack: string;
  standardLibrary: number;
  packed: Record<string, number>;
  /** The address and size of each file that is fetched when it is first read. */
  later: Record<string, [string, number]>;
}

/** A picture to decode, as `pictures/browser_decoder.py` asks for it. */
export interface Order {
  fingerprint: string;
  path?: string;
  svg?: string;
  /** Left, top, width and height, as shares of the upright picture. */
  part: [number, number, number, number];
  size: [number, number];
  /** The level that black is lightened to. */
  black: number;
}

/** The part of Emscripten's file system that is used here. */
export interface Files {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, data: Uint8Array, options?: { canOwn: boolean }): void;
  unlink(path: string): void;
  rmdir(path: string): void;
  isDir(mode: number): boolean;
  lookupPath(path: string): { node: FileNode };
  ErrnoError: new (number: number) => Error;
}
export interface FileNode {
  id: number;
  mode: number;
  mtime: number;
  usedBytes: number;
}

declare global {
  /** `editor_site.py` puts this at the top of the service worker. */
  const RELEASE: { name: string; files: string[]; later: string[] };
}
