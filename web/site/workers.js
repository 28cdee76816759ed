// Hands jobs to Web Workers. One at work hears nothing, so to stop it is to end it.

/** @import { Bytes } from "./messages.js" */
/** @import { SendEvent, WorkerReport } from "./types.js" */

import { loadProgram } from "./load.js";

/** Milliseconds that their program waits before it is fetched, so that the first frames do not. */
const FETCH_DELAY = 300;
/** Milliseconds that a stopped job may run on, since most end sooner than a new worker starts. */
const STOP_GRACE_PERIOD = 300;
const MAX_IDLE_WORKERS = 2;
/** Bytes. A worker never gives memory back, so one that has had more is not kept. */
const MAX_REUSABLE_MEMORY = 2 ** 27;

const FETCH_FAILED = "a part of it could not be fetched; check the network, or reload the page";

export class Workers {
  #sendEvent;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #program;
  /** @type {Worker[]} */
  #idle = [];
  /** @type {Map<number, Worker>} By job. */
  #busy = new Map();

  /** @param {SendEvent} sendEvent */
  constructor(sendEvent) {
    this.#sendEvent = sendEvent;
  }

  /** @returns {Promise<WebAssembly.Module>} */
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
