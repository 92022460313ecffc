// What the page needs of host.js, which is the only file that knows where the engine runs.

export interface Answer {
  /** The operation's result, or `{error: Refusal}`. */
  data: unknown;
  bytes?: Uint8Array;
}

export interface HostNotice {
  /** The page words it from `notice.CODE` in words/. */
  code: string;
  /** Such as the name of a file. */
  detail?: string;
  /** What the notice's button does. */
  action?: () => void;
  /** The notice no longer holds. */
  cleared?: boolean;
}

export interface Host {
  /** Whether games are kept in the browser's storage, and not in a folder. */
  keptInBrowser: boolean;
  /** Resolves once operations can be called. `share` is from 0 to 1, or null if it is unknown. */
  start(onProgress: (share: number | null) => void): Promise<void>;
  /** Rejects with an Error whose name is "unreachable", "unauthorized", "restarted" or "too-large". */
  call(operation: string, args: object, bytes?: Uint8Array): Promise<Answer>;
  /** Makes a picked or dropped file fit for the engine. It may reject as "picture-unreadable". */
  prepareFile(file: File): Promise<File>;
  onNotice(listener: (notice: HostNotice) => void): void;
}
