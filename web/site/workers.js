// Hands jobs to Web Workers. A busy worker cannot receive messages, so a job is stopped by terminating its worker.

/** @import { Bytes } from "./messages.js" */
/** @import { SendEvent, WorkerReport } from "./types.js" */

import { loadProgram } from "./load.js";

/** Milliseconds to wait before fetching the workers' program, so that it does not delay the first frames. */
const FETCH_DELAY = 300;
/** Milliseconds that a stopped job may run on, since most end sooner than a new worker starts. */
const STOP_GRACE_PERIOD = 300;
const MAX_IDLE_WORKERS = 2;
/** The most memory, in bytes, that a worker may have and still be reused. Wasm memory never shrinks. */
const MAX_REUSABLE_MEMORY = 2 ** 27;

const FETCH_FAILED = "a part of it could not be fetched; check the network, or reload the page";

export class Workers {
  #sendEvent;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #program;
  /** @type {Worker[]} */
  #idle = [];
  /** @type {Map<number, Worker>} The busy workers, by job number. */
  #busy = new Map();

  /** @param {SendEvent} sendEvent */
  constructor(sendEvent) {
    this.#sendEvent = sendEvent;
  }

  /** @returns {Promise<WebAssembly.Module>} The workers' compiled program, which the first call fetches. */
  program() {
    this.#program ??= new Promise((resolve) => setTimeout(resolve, FETCH_DELAY)).then(() => loadProgram("worker"));
    return this.#program;
  }

  /**
   * @param {number} job
   * @param {Bytes} request
   */
  start(job, request) {
    const worker = this.#idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#busy.set(job, worker);
    worker.onmessage = ({ data }) => this.#handleReport(job, data);
    worker.onerror = ({ message }) => this.#handleReport(job, { cause: message ?? FETCH_FAILED });
    this.program().then(
      (module) => worker.postMessage({ module, request }, [request.buffer]),
      () => {
        this.#program = undefined;
        this.#handleReport(job, { cause: FETCH_FAILED });
      },
    );
  }

  /** @param {number} job */
  stop(job) {
    setTimeout(() => this.#release(job, false), STOP_GRACE_PERIOD);
  }

  /**
   * @param {number} job
   * @param {WorkerReport} report
   */
  #handleReport(job, report) {
    if (!this.#busy.has(job)) return;
    if ("percent" in report) {
      this.#sendEvent({ progress: { job, percent: report.percent } });
    } else if ("reply" in report) {
      this.#release(job, report.memory <= MAX_REUSABLE_MEMORY);
      this.#sendEvent({ done: { job, reply: report.reply } });
    } else {
      this.#release(job, false);
      this.#sendEvent({ failed: { job, cause: report.cause } });
    }
  }

  /**
   * Takes the worker off `job`. It is kept for another job if `isReusable` and there is room, or else terminated.
   * @param {number} job
   * @param {boolean} isReusable
   */
  #release(job, isReusable) {
    const worker = this.#busy.get(job);
    this.#busy.delete(job);
    if (worker && isReusable && this.#idle.length < MAX_IDLE_WORKERS) this.#idle.push(worker);
    else worker?.terminate();
  }
}
