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

/** @param {Omit<typeof import("./tools-program.js"), "icon" | "fingerprint">} program The worker's program. */
export function serveJobs({ default: init, receiveFile, wantedFiles, work }) {
  /** @param {MessageEvent<WorkerOrder>} event */
  const runJob = async ({ data: { module, request, siteFiles } }) => {
    try {
      const { memory } = await init({ module_or_path: module });
      percent = 0;
      for (const { name, bytes } of siteFiles) receiveFile(name, bytes);
      const [reply, wanted] = [work(request), wantedFiles()];
      if (wanted.length > 0) report({ wanted, request }, [request.buffer]);
      else report({ reply, memory: memory.buffer.byteLength }, [reply.buffer]);
    } catch (error) {
      report({ cause: String(error) });
    }
  };
  addEventListener("message", runJob);
}
