// The types that only the scripts use. Those that the app shares with them are in `messages.d.ts`.

import type { Bytes, PageEvent } from "./messages.js";

/** Passes an event on to the app. */
export type SendEvent = (event: PageEvent) => void;

/** What a worker posts to the page: its job's progress, reply or failure. */
export type WorkerReport = { percent: number } | { reply: Bytes; memory: number } | { cause: string };

declare global {
  var tangramCrashed: (cause: string) => void;
  var tangramProgress: (share: number) => void;
}
