// Hands errands to Web Workers. One at work hears nothing, so to stop it is to end it.

/** @import { Bytes, Report, Tell } from "./letters.js" */

import { load } from "./load.js";

/** Milliseconds that their program waits before it is fetched, so that the first frames do not. */
const DELAY = 300;
/** Milliseconds that a stopped errand may run on, since most end sooner than a new worker starts. */
const GRACE = 300;
const MOST_IDLE = 2;
/** Bytes. A worker never gives memory back, so one that has had more is not kept. */
const MOST_MEMORY = 2 ** 27;

const MISSING = "a part of it could not be fetched; check the network, or reload the page";

export class Workers {
  #tell;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #program;
  /** @type {Worker[]} */
  #idle = [];
  /** @type {Map<number, Worker>} By errand. */
  #busy = new Map();

  /** @param {Tell} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  /** @returns {Promise<WebAssembly.Module>} */
  program() {
    this.#program ??= new Promise((resolve) => setTimeout(resolve, DELAY)).then(() => load("worker"));
    return this.#program;
  }

  /**
   * @param {number} errand
   * @param {Bytes} request
   */
  start(errand, request) {
    const worker = this.#idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#busy.set(errand, worker);
    worker.onmessage = ({ data }) => this.#hear(errand, data);
    worker.onerror = ({ message }) => this.#hear(errand, { cause: message ?? MISSING });
    this.program().then(
      (module) => worker.postMessage({ module, request }, [request.buffer]),
      () => {
        this.#program = undefined;
        this.#hear(errand, { cause: MISSING });
      },
    );
  }

  /** @param {number} errand */
  stop(errand) {
    setTimeout(() => this.#release(errand, false), GRACE);
  }

  /**
   * @param {number} errand
   * @param {Report} report
   */
  #hear(errand, report) {
    if (!this.#busy.has(errand)) return;
    if ("percent" in report) {
      this.#tell({ progress: { errand, percent: report.percent } });
    } else if ("reply" in report) {
      this.#release(errand, report.memory <= MOST_MEMORY);
      this.#tell({ done: { errand, reply: report.reply } });
    } else {
      this.#release(errand, false);
      this.#tell({ failed: { errand, cause: report.cause } });
    }
  }

  /**
   * @param {number} errand
   * @param {boolean} isFit
   */
  #release(errand, isFit) {
    const worker = this.#busy.get(errand);
    this.#busy.delete(errand);
    if (worker && isFit && this.#idle.length < MOST_IDLE) this.#idle.push(worker);
    else worker?.terminate();
  }
}
