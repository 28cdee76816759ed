// The dialog that takes a photo with a laptop's camera.

import { byId, canvas } from "./page.js";
import { setWords, words } from "./words.js";

const dialog = byId("camera", HTMLDialogElement);
const view = byId("view", HTMLVideoElement);
const guidance = byId("guidance", HTMLElement);
const shutter = byId("shutter", HTMLButtonElement);

/** @returns {Promise<MediaStream | undefined>} The camera's stream, or undefined if no camera may be used. */
async function startCamera() {
  try {
    const video = { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } };
    const stream = await navigator.mediaDevices.getUserMedia({ video });
    view.srcObject = stream;
    view.hidden = false;
    view.onplaying = () => {
      shutter.disabled = false;
      setWords(guidance, "page-camera-guidance");
    };
    return stream;
  } catch {
    setWords(guidance, "page-no-camera");
    return undefined;
  }
}

/** @returns {Promise<File[]>} A list of one photo, or an empty list if the user cancels. */
export async function takePhoto() {
  [dialog.returnValue, view.hidden, shutter.disabled] = ["", true, true];
  setWords(guidance, "page-camera-waiting");
  dialog.showModal();
  const started = startCamera();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  const still =
    dialog.returnValue === shutter.value ? new OffscreenCanvas(view.videoWidth, view.videoHeight) : undefined;
  still?.getContext("2d")?.drawImage(view, 0, 0);
  started.then((stream) => {
    for (const track of stream?.getTracks() ?? []) track.stop();
  });
  canvas.focus();
  return still ? [new File([await still.convertToBlob()], `${words("page-photo-name")}.png`)] : [];
}
