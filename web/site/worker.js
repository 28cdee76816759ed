// A Web Worker, which does one job at a time.

/** @import { WorkerOrder, WorkerReport } from "./types.js" */

import { decode } from "./text.js";

let percent = 0;

/**
 * @param {WorkerReport} message
 * @param {Transferable[]} [transfer]
 */
function report(message, transfer = []) {
  postMessage(message, { transfer });
}

globalThis.tangramCrashed = (cause) => report({ cause });
globalThis.tangramDecode = decode;
globalThis.tangramProgress = (share) => {
  const before = percent;
  percent = Math.max(0, Math.floor(100 * share)) || 0;
  if (percent !== before) report({ percent });
};

/** @param {Pick<typeof import("./tools-program.js"), "default" | "work">} program The worker's program. */
export function serveJobs({ default: init, work }) {
  /** @param {MessageEvent<WorkerOrder>} event */
  const runJob = async ({ data: { module, request, siteBytes } }) => {
    try {
      const { memory } = await init({ module_or_path: module });
      percent = 0;
      const reply = work(request, siteBytes);
      report({ reply, memory: memory.buffer.byteLength }, [reply.buffer]);
    } catch (error) {
      report({ cause: String(error) });
    }
  };
  addEventListener("message", runJob);
}
