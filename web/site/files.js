// Files that are picked, dropped, pasted or photographed, and those that go out as downloads.

/** @import { NamedFile } from "./messages.js" */
/** @import { SendEvent } from "./types.js" */

import { takePhoto } from "./camera.js";

/** One byte over the app's limit on a file's size, so that the app refuses a larger file that is read only in part. */
const MAX_READ_BYTES = 2 ** 25 + 1;
/** Milliseconds for which a download's URL stays valid: long enough for any browser to start it. */
const DOWNLOAD_URL_LIFETIME = 60_000;

/**
 * Reads `files` and sends them to the app. An unreadable file is sent empty, so that the app reports it by name.
 * @param {Iterable<File>} files
 * @param {SendEvent} sendEvent
 */
async function sendFiles(files, sendEvent) {
  /** @type {(file: File) => Promise<NamedFile>} */
  const read = async (file) => {
    const buffer = await file
      .slice(0, MAX_READ_BYTES)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    return { name: file.webkitRelativePath || file.name, bytes: new Uint8Array(buffer) };
  };
  const namedFiles = await Promise.all(Array.from(files, read));
  if (namedFiles.length > 0) sendEvent({ files: namedFiles });
}

/**
 * Lists the files in a dropped file or folder, at any depth, each named by its path. Hidden ones are skipped.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
    /** @type {Blob} An unreadable file is listed as empty, so that the app reports it and takes the others. */
    const file = await new Promise((resolve) => fileEntry.file(resolve, () => resolve(new Blob())));
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Promise<File[]>[]} */
  const children = [];
  // `readEntries` returns one batch at a time, and an empty one at the end.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return (await Promise.all(children)).flat();
    children.push(...entries.map(filesIn));
  }
}

/** @param {SendEvent} sendEvent */
export function watchFiles(sendEvent) {
  addEventListener("dragover", (event) => event.preventDefault(), { capture: true });
  /** @param {DragEvent} event */
  const onDrop = (event) => {
    event.preventDefault();
    const { files = [], items = [] } = event.dataTransfer ?? {};
    const text = event.dataTransfer?.getData("text");
    if (files.length === 0 && text) sendEvent({ paste: text });
    const entries = Array.from(items, (item) => item.webkitGetAsEntry() ?? []).flat();
    if (!entries.some((entry) => entry.isDirectory)) sendFiles(files, sendEvent);
    else Promise.all(entries.map(filesIn)).then((lists) => sendFiles(lists.flat(), sendEvent));
  };
  addEventListener("drop", onDrop, { capture: true });
  /** @param {ClipboardEvent} event */
  const onPaste = (event) => {
    if (!event.clipboardData?.files.length) return;
    // The clipboard also has the file's name as text, which the app must not paste.
    event.preventDefault();
    event.stopPropagation();
    sendFiles(event.clipboardData.files, sendEvent);
  };
  addEventListener("paste", onPaste, { capture: true });
}

/** The file picker. It is global because Safari fires no `change` event on an input that nothing refers to. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

/**
 * Asks the user for files, for one photo or for a folder, and sends the files to the app.
 * @param {{ isPhoto: boolean, isFolder: boolean }} wanted
 * @param {SendEvent} sendEvent
 */
export function pickFiles({ isPhoto, isFolder }, sendEvent) {
  // Only phones and tablets have a picker that can open the camera.
  if (isPhoto && !("capture" in HTMLInputElement.prototype)) {
    takePhoto().then((photos) => sendFiles(photos, sendEvent));
    return;
  }
  Object.assign(picker, {
    value: "",
    multiple: !isPhoto,
    webkitdirectory: isFolder,
    accept: isPhoto ? "image/jpeg" : "",
  });
  if (isPhoto) picker.setAttribute("capture", "environment");
  else picker.removeAttribute("capture");
  /** @type {(file: File) => boolean} */
  const isVisible = (file) => !file.webkitRelativePath.includes("/.");
  picker.onchange = () => sendFiles(Array.from(picker.files ?? []).filter(isVisible), sendEvent);
  picker.click();
}

/** @param {NamedFile} file */
export function download({ name, bytes }) {
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_LIFETIME);
}
