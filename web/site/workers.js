// Hands jobs to Web Workers. One at work hears nothing, so to stop it is to end it.

/** @import { Bytes } from "./messages.js" */
/** @import { WorkerReport, SendEvent } from "./types.js" */

import { load } from "./load.js";

/** Milliseconds that their program waits before it is fetched, so that the first frames do not. */
const DELAY = 300;
/** Milliseconds that a stopped job may run on, since most end sooner than a new worker starts. */
const GRACE = 300;
const MOST_IDLE = 2;
/** Bytes. A worker never gives memory back, so one that has had more is not kept. */
const MOST_MEMORY = 2 ** 27;

const MISSING = "a part of it could not be fetched; check the network, or reload the page";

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
    this.#program ??= new Promise((resolve) => setTimeout(resolve, DELAY)).then(() => load("worker"));
    return this.#program;
  }

  /**
   * @param {number} job
   * @param {Bytes} request
   */
  start(job, request) {
    const worker = this.#idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#busy.set(job, worker);
    worker.onmessage = ({ data }) => this.#hear(job, data);
    worker.onerror = ({ message }) => this.#hear(job, { cause: message ?? MISSING });
    this.program().then(
      (module) => worker.postMessage({ module, request }, [request.buffer]),
      () => {
        this.#program = undefined;
        this.#hear(job, { cause: MISSING });
      },
    );
  }

  /** @param {number} job */
  stop(job) {
    setTimeout(() => this.#release(job, false), GRACE);
  }

  /**
   * @param {number} job
   * @param {WorkerReport} report
   */
  #hear(job, report) {
    if (!this.#busy.has(job)) return;
    if ("percent" in report) {
      this.#sendEvent({ progress: { job, percent: report.percent } });
    } else if ("reply" in report) {
      this.#release(job, report.memory <= MOST_MEMORY);
      this.#sendEvent({ done: { job, reply: report.reply } });
    } else {
      this.#release(job, false);
      this.#sendEvent({ failed: { job, cause: report.cause } });
    }
  }

  /**
   * @param {number} job
   * @param {boolean} isFit
   */
  #release(job, isFit) {
    const worker = this.#busy.get(job);
    this.#busy.delete(job);
    if (worker && isFit && this.#idle.length < MOST_IDLE) this.#idle.push(worker);
    else worker?.terminate();
  }
}
