// A Web Worker, which does one job at a time.

/** @import { Bytes } from "./messages.js" */
/** @import { WorkerReport } from "./types.js" */

import init, { work } from "./worker-program.js";

let percent = 0;

/**
 * @param {WorkerReport} message
 * @param {Transferable[]} [transfer]
 */
function report(message, transfer = []) {
  postMessage(message, { transfer });
}

globalThis.tangramCrashed = (cause) => report({ cause });
globalThis.tangramProgress = (share) => {
  const before = percent;
  percent = Math.max(0, Math.floor(100 * share)) || 0;
  if (percent !== before) report({ percent });
};

/** @param {MessageEvent<{ module: WebAssembly.Module, request: Bytes }>} event */
async function runJob({ data: { module, request } }) {
  try {
    const { memory } = await init({ module_or_path: module });
    percent = 0;
    const reply = work(request);
    report({ reply, memory: memory.buffer.byteLength }, [reply.buffer]);
  } catch (error) {
    report({ cause: String(error) });
  }
}

addEventListener("message", runJob);
