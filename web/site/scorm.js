// A pupil's visit to a learning platform, by the run-time API of SCORM 1.2.

/** @import { Learner, Report } from "./messages.js" */
/** @import { SendEvent } from "./types.js" */

/**
 * The platform's API. Each function but `LMSGetValue` answers "true" or "false".
 * @typedef {Record<"LMSInitialize" | "LMSFinish" | "LMSCommit" | "LMSGetValue", (name: string) => string>
 *   & { LMSSetValue: (name: string, value: string) => string }} Api
 */

/** Milliseconds for which moves are gathered before they are committed. Some platforms freeze the page meanwhile. */
const COMMIT_DELAY = 5000;

/**
 * @param {Window | null} frame
 * @returns {Api | undefined} The API of the nearest window that has one, from `frame` upwards and then in its opener.
 */
function findApi(frame) {
  if (!frame) return undefined;
  try {
    if ("API" in frame && frame.API) return /** @type {Api} */ (frame.API);
  } catch {
    // A window of another site cannot be looked into, but one above it may.
  }
  return findApi(frame.parent === frame ? (frame === window.top ? frame.opener : null) : frame.parent);
}

/** @param {unknown} answer */
const isTrue = (answer) => String(answer) === "true";

export class Course {
  #api;
  #sendEvent;
  #startedAt = Date.now();
  /** The best score that the platform has. A lower one, as after a bookmark is lost, never replaces it. */
  #score;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #commitTimer;
  #isFailing = false;
  #isFinished = false;

  /**
   * @param {SendEvent} sendEvent
   * @returns {Course | undefined} The visit, begun, or nothing if no platform has opened this page.
   */
  static find(sendEvent) {
    const api = findApi(window);
    if (!api) return undefined;
    // After a reload of just this frame the platform refuses, but still answers.
    api.LMSInitialize("");
    return new Course(api, sendEvent);
  }

  /**
   * @param {Api} api
   * @param {SendEvent} sendEvent
   */
  constructor(api, sendEvent) {
    this.#api = api;
    this.#sendEvent = sendEvent;
    const read = (/** @type {string} */ name) => String(api.LMSGetValue(`cmi.${name}`) ?? "");
    /** @type {Learner} */
    this.learner = { name: read("core.student_name"), bookmark: read("suspend_data") };
    this.#score = Number(read("core.score.raw")) || 0;
    // A tablet may close a hidden page without another word.
    document.addEventListener("visibilitychange", () => document.hidden && setTimeout(() => this.#commit()));
  }

  /** @param {Report} report */
  report({ bookmark, score }) {
    if (this.#isFinished) return;
    const hasRisen = score > this.#score;
    this.#score = Math.max(score, this.#score);
    const isTaken = this.#write({
      suspend_data: bookmark,
      "core.score.min": "0",
      "core.score.max": "100",
      "core.score.raw": String(this.#score),
      "core.lesson_status": this.#score === 100 ? "completed" : "incomplete",
      "core.exit": "suspend",
    });
    if (!isTaken) this.#noteOutcome(false);
    else if (hasRisen) this.#commit();
    else this.#commitTimer ??= setTimeout(() => this.#commit(), COMMIT_DELAY);
  }

  finish() {
    this.#commit();
    this.#isFinished = true;
    this.#api.LMSFinish("");
  }

  /**
   * @param {Record<string, string>} values By their names, without `cmi.`.
   * @returns {boolean} Whether the platform has taken them all.
   */
  #write(values) {
    return Object.entries(values)
      .map(([name, value]) => this.#api.LMSSetValue(`cmi.${name}`, value))
      .every(isTrue);
  }

  #commit() {
    clearTimeout(this.#commitTimer);
    this.#commitTimer = undefined;
    if (this.#isFinished) return;
    const seconds = Math.round((Date.now() - this.#startedAt) / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    this.#write({ "core.session_time": parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":") });
    this.#noteOutcome(isTrue(this.#api.LMSCommit("")));
  }

  /** @param {boolean} isStored */
  #noteOutcome(isStored) {
    if (this.#isFailing !== isStored) return;
    this.#isFailing = !isStored;
    this.#sendEvent(isStored ? "storedAgain" : { notStored: { isFull: false } });
  }
}
