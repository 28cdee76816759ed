// Keeps the user's files in IndexedDB, and the tabs in step.
//
// The database, "tangram" for the site and "tangram-bundles" for bundles, is of version 1. It has
// one store, "files": each file's bytes, under its path.

/** @import { Bytes, Edit } from "./messages.js" */
/** @import { SendEvent } from "./types.js" */

const VERSION = 1;
const STORE_NAME = "files";
/** Milliseconds to wait at the start for other tabs to report their locks. The app loads meanwhile. */
const LOCK_REPLY_WAIT = 150;

/**
 * A message between tabs: the keys of changed files, or one tab's locks. `isAsking` requests the others' locks.
 * @typedef {{ changed: string[] } | { tab: number, locks: string[], isAsking: boolean }} TabMessage
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Store {
  #sendEvent;
  #name;
  #channel;
  #tabId = Math.random();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Whether the stored files have been read. Until then nothing is written, as it could overwrite unread files. */
  #isLoaded = false;
  /** @type {Map<string, Edit>} The latest edit of each key that is not stored yet. */
  #unsaved = new Map();
  /** @type {Set<Edit>} The edits whose transaction failed, to be retried after the next successful save. */
  #failed = new Set();
  #hasWarned = false;
  /** @type {string[]} The keys of the locks that this tab holds. */
  #locks = [];
  /** @type {Map<number, string[]>} The locks that other tabs hold, by tab id. */
  #foreignLocks = new Map();

  /**
   * @param {string} name The name of the database.
   * @param {SendEvent} sendEvent
   */
  constructor(name, sendEvent) {
    this.#name = name;
    this.#channel = new BroadcastChannel(name);
    this.#sendEvent = sendEvent;
    this.#channel.onmessage = ({ data }) => this.#handleMessage(data);
    this.#broadcastLocks(true);
    addEventListener("pagehide", () => this.setLocks([]));
  }

  /** @returns {Promise<Edit[]>} Every stored file, or none if the database cannot be read. */
  async load() {
    const lockReplies = new Promise((resolve) => setTimeout(resolve, LOCK_REPLY_WAIT));
    try {
      const files = (await this.#open()).transaction(STORE_NAME).objectStore(STORE_NAME);
      const [keys, contents] = await Promise.all([resultOf(files.getAllKeys()), resultOf(files.getAll())]);
      this.#isLoaded = true;
      await lockReplies;
      return keys.map((key, index) => ({ key: String(key), bytes: contents[index], isNew: false }));
    } catch (error) {
      this.#warn(error);
      return [];
    }
  }

  /** @param {Edit[]} edits */
  async save(edits) {
    if (!this.#isLoaded) return;
    for (const edit of edits) this.#unsaved.set(edit.key, edit);
    // Failed edits are retried in a separate transaction, so that one large file cannot block every later move.
    if ((await this.#commit(edits)) && this.#failed.size > 0) {
      const retries = [...this.#failed].filter((edit) => this.#unsaved.get(edit.key) === edit);
      this.#failed.clear();
      if (await this.#commit(retries)) {
        this.#hasWarned = false;
        this.#sendEvent("storedAgain");
      }
    }
  }

  /** @param {string[]} keys */
  setLocks(keys) {
    this.#locks = keys;
    this.#broadcastLocks(false);
  }

  /** @returns {string[]} */
  foreignLocks() {
    return [...this.#foreignLocks.values()].flat();
  }

  /** @returns {Promise<IDBDatabase>} */
  async #open() {
    const request = indexedDB.open(this.#name, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE_NAME);
    const database = await resultOf(request);
    // The connection closes for a later version of the database, or when Safari is in the background. It is reopened
    // on the next use.
    database.onversionchange = database.onclose = () => {
      database.close();
      this.#database = undefined;
    };
    this.#database = database;
    return database;
  }

  /**
   * Writes `edits` in one transaction, and tells the other tabs. If any new file's name is taken, all the new files
   * are left out and returned to the app as refused.
   * @param {Edit[]} edits
   * @returns {Promise<boolean>} Whether the transaction succeeded.
   */
  async #commit(edits) {
    try {
      const transaction = (this.#database ?? (await this.#open())).transaction(STORE_NAME, "readwrite");
      const files = transaction.objectStore(STORE_NAME);
      const newFiles = edits.filter((edit) => edit.isNew && edit.bytes);
      const counts =
        newFiles.length > 0 ? await Promise.all(newFiles.map(({ key }) => resultOf(files.count(key)))) : [];
      const refused = counts.some(Boolean) ? newFiles : [];
      for (const { key, bytes, isNew } of edits) {
        if (isNew && (refused.length > 0 || !bytes)) continue;
        if (bytes) files.put(bytes, key);
        else files.delete(key);
      }
      // An explicit commit starts at once, which matters if the page is about to close.
      transaction.commit();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      for (const edit of edits) if (this.#unsaved.get(edit.key) === edit) this.#unsaved.delete(edit.key);
      this.#channel.postMessage({ changed: edits.map(({ key }) => key) });
      if (refused.length > 0)
        await this.#reread(
          refused.map(({ key }) => key),
          refused,
        );
      // The browser may otherwise clear a site that has not been used for a while.
      if (newFiles.length > 0) navigator.storage?.persist().catch(console.warn);
      return true;
    } catch (error) {
      for (const edit of edits) this.#failed.add(edit);
      this.#warn(error);
      return false;
    }
  }

  /**
   * Sends the app the stored contents of `keys`, except those with unsaved edits, along with the `refused` new files.
   * @param {string[]} keys
   * @param {Edit[]} refused
   */
  async #reread(keys, refused) {
    const files = (this.#database ?? (await this.#open())).transaction(STORE_NAME).objectStore(STORE_NAME);
    /** @type {(Bytes | undefined)[]} */
    const contents = await Promise.all(keys.map((key) => resultOf(files.get(key))));
    const edits = keys.map((key, index) => ({ key, bytes: contents[index], isNew: false }));
    this.#sendEvent({ stored: { edits: edits.filter(({ key }) => !this.#unsaved.has(key)), refused } });
  }

  /** @param {boolean} isAsking Whether the other tabs should reply with their locks. */
  #broadcastLocks(isAsking) {
    this.#channel.postMessage({ tab: this.#tabId, locks: this.#locks, isAsking });
  }

  /** @param {TabMessage} message */
  #handleMessage(message) {
    if ("changed" in message) {
      this.#reread(message.changed, []).catch((error) => this.#warn(error));
      return;
    }
    if (message.isAsking) this.#broadcastLocks(false);
    this.#foreignLocks.set(message.tab, message.locks);
    this.#sendEvent({ locks: this.foreignLocks() });
  }

  /**
   * Tells the app that storage has failed, but only once until it works again.
   * @param {unknown} error
   */
  #warn(error) {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    const isFull = error instanceof Error && error.name === "QuotaExceededError";
    this.#sendEvent({ notStored: { isFull } });
  }
}
