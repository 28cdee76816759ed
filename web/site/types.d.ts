// The types that only the scripts use. Those that the app shares with them are in `messages.d.ts`.

import type { Bytes, NamedFile, PageEvent } from "./messages.js";

/** Passes an event on to the app. */
export type SendEvent = (event: PageEvent) => void;

/**
 * What a worker posts to the page: its job's progress, reply or failure. `memory` is the worker's, in bytes. A job that
 * has lacked some files of the site comes back with their names.
 */
export type WorkerReport =
  { percent: number } | { reply: Bytes; memory: number } | { cause: string } | { wanted: string[]; request: Bytes };

/** A job as the page posts it to a worker, with the program to run it and the files that it has wanted. */
export type WorkerOrder = { module: WebAssembly.Module; request: Bytes; siteFiles: NamedFile[] };

/**
 * What a tab tells the service worker: its script's address, which shows its version, and the name of a file to cache.
 * With no file, it says that the tab has started.
 */
export type OfflineMessage = { script?: string; keep?: string };

declare global {
  /** The English messages of the page, as Fluent text. The build puts them in. */
  const ENGLISH_PAGE_TEXT: string;
  /** The tags of all languages but English. The build puts them in. */
  const OTHER_LANGUAGES: string[];
  /** Called by the wasm program when it panics. */
  var tangramCrashed: (cause: string) => void;
  /** Called by the page's program for the text of a file that is not UTF-8. */
  var tangramDecode: (bytes: Uint8Array) => string;
  /** Called by a worker's program with the part of its job that is done, from 0 to 1. */
  var tangramProgress: (share: number) => void;
}
