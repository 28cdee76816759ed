// Hands jobs to Web Workers. A busy worker cannot receive messages, so a job is stopped by terminating its worker.

/** @import { AppCommand, Bytes, Program } from "./messages.js" */
/** @import { SendEvent, WorkerOrder, WorkerReport } from "./types.js" */

/**
 * Where workers, their programs and the site's files come from.
 * @typedef {object} WorkerSupply
 * @property {(program: Program) => Worker} create
 * @property {(program: Program) => Promise<WebAssembly.Module>} program
 * @property {(name: string) => Promise<Bytes>} siteFile
 */

/** Milliseconds that a stopped job may run on, since most end sooner than a new worker starts. */
const STOP_GRACE_PERIOD = 300;
const MAX_IDLE_WORKERS = 2;
/** The most memory, in bytes, that a worker may have and still be reused. Wasm memory never shrinks. */
const MAX_REUSABLE_MEMORY = 2 ** 27;

export class Workers {
  #sendEvent;
  #supply;
  /** @type {Map<Program, Promise<WebAssembly.Module>>} The programs that have been asked for. */
  #programs = new Map();
  /** @type {Record<Program, Worker[]>} */
  #idle = { page: [], tools: [] };
  /** @type {Map<number, { worker: Worker, program: Program }>} The busy workers, by job number. */
  #busy = new Map();

  /**
   * @param {SendEvent} sendEvent
   * @param {WorkerSupply} supply
   */
  constructor(sendEvent, supply) {
    this.#sendEvent = sendEvent;
    this.#supply = supply;
  }

  /** @param {Extract<AppCommand, { kind: "start" }>} command */
  start({ job, request, program }) {
    const worker = this.#idle[program].pop() ?? this.#supply.create(program);
    this.#busy.set(job, { worker, program });
    worker.onmessage = ({ data }) => this.#handleReport(job, data);
    // An error has no message if the worker's script could not be fetched.
    worker.onerror = ({ message }) => (message ? this.#handleReport(job, { cause: message }) : this.#giveUp(job));
    this.#order(job, request, []);
  }

  /**
   * Posts a job to its worker, once the program and the `wanted` files of the site have been fetched.
   * @param {number} job
   * @param {Bytes} request
   * @param {string[]} wanted
   */
  async #order(job, request, wanted) {
    const { worker, program } = this.#busy.get(job) ?? {};
    if (!worker || !program) return;
    try {
      const files = wanted.map(async (name) => ({ name, bytes: await this.#supply.siteFile(name) }));
      const [module, ...siteFiles] = await Promise.all([this.#program(program), ...files]);
      worker.postMessage(/** @satisfies {WorkerOrder} */ ({ module, request, siteFiles }), [request.buffer]);
    } catch {
      this.#giveUp(job);
    }
  }

  /**
   * @param {Program} name
   * @returns {Promise<WebAssembly.Module>} The compiled program. It is fetched only once, unless that fails.
   */
  #program(name) {
    const program = this.#programs.get(name) ?? this.#supply.program(name);
    this.#programs.set(name, program);
    program.catch(() => this.#programs.delete(name));
    return program;
  }

  /** @param {number} job */
  #giveUp(job) {
    if (this.#busy.has(job)) this.#sendEvent({ notFetched: { job } });
    this.#release(job, false);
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
    } else if ("wanted" in report) {
      this.#order(job, report.request, report.wanted);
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
    const { worker, program } = this.#busy.get(job) ?? {};
    this.#busy.delete(job);
    if (!worker || !program) return;
    if (isReusable && this.#idle[program].length < MAX_IDLE_WORKERS) this.#idle[program].push(worker);
    else worker.terminate();
  }
}
