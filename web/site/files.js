// Files that are picked, dropped, pasted or photographed, and those that go out as downloads.

/** @import { NamedFile } from "./messages.js" */
/** @import { SendEvent } from "./types.js" */

import { photograph } from "./camera.js";

/** One more than the app takes, so that it refuses a larger file without all of that being read. */
const MOST_BYTES = 2 ** 25 + 1;
/** Milliseconds in which a browser has surely taken a download. */
const DOWNLOAD_TIME = 60_000;

/**
 * A file that cannot be read comes in empty, and the app names it.
 * @param {Iterable<File>} files
 * @param {SendEvent} sendEvent
 */
async function letIn(files, sendEvent) {
  /** @type {(file: File) => Promise<NamedFile>} */
  const read = async (file) => {
    const buffer = await file
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    return { name: file.name, bytes: new Uint8Array(buffer) };
  };
  const named = await Promise.all(Array.from(files, read));
  if (named.length > 0) sendEvent({ files: named });
}

/**
 * The files in it and below it, but for hidden ones. Each is named by its path.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    /** @type {File} */
    const own = await new Promise((resolve, reject) => file.file(resolve, reject));
    return [new File([own], entry.fullPath.slice(1))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Promise<File[]>[]} */
  const all = [];
  // Each call gives some more.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return (await Promise.all(all)).flat();
    all.push(...entries.map(filesIn));
  }
}

/** @param {SendEvent} sendEvent */
export function watchFiles(sendEvent) {
  addEventListener("dragover", (event) => event.preventDefault(), { capture: true });
  /** @param {DragEvent} event */
  const drop = (event) => {
    event.preventDefault();
    const { files = [], items = [] } = event.dataTransfer ?? {};
    const text = event.dataTransfer?.getData("text");
    if (files.length === 0 && text) sendEvent({ paste: text });
    const entries = Array.from(items, (item) => item.webkitGetAsEntry() ?? []).flat();
    if (!entries.some((entry) => entry.isDirectory)) letIn(files, sendEvent);
    else Promise.all(entries.map(filesIn)).then((all) => letIn(all.flat(), sendEvent));
  };
  addEventListener("drop", drop, { capture: true });
  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    if (!event.clipboardData?.files.length) return;
    // A file's name comes along as text, which is not meant.
    event.preventDefault();
    event.stopPropagation();
    letIn(event.clipboardData.files, sendEvent);
  };
  addEventListener("paste", paste, { capture: true });
}

/** Safari forgets to tell of the choice if nothing holds on to this. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

/**
 * @param {boolean} isPhoto
 * @param {SendEvent} sendEvent
 */
export function pick(isPhoto, sendEvent) {
  // Only phones and tablets have a picker that works the camera.
  if (isPhoto && !("capture" in HTMLInputElement.prototype)) {
    photograph().then((photos) => letIn(photos, sendEvent));
    return;
  }
  Object.assign(picker, { value: "", multiple: !isPhoto, accept: isPhoto ? "image/jpeg" : "" });
  if (isPhoto) picker.setAttribute("capture", "environment");
  else picker.removeAttribute("capture");
  picker.onchange = () => letIn(picker.files ?? [], sendEvent);
  picker.click();
}

/** @param {NamedFile} file */
export function download({ name, bytes }) {
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}
