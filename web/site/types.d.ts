// The types that only the scripts use. Those that the app shares with them are in `messages.d.ts`.

import type { Bytes, PageEvent } from "./messages.js";

/** Passes an event on to the app. */
export type SendEvent = (event: PageEvent) => void;

/** What a worker posts to the page: its job's progress, reply or failure. `memory` is the worker's, in bytes. */
export type WorkerReport = { percent: number } | { reply: Bytes; memory: number } | { cause: string };

declare global {
  /** Called by the wasm program when it panics. */
  var tangramCrashed: (cause: string) => void;
  /** Called by a worker's program with the part of its job that is done, from 0 to 1. */
  var tangramProgress: (share: number) => void;
}
