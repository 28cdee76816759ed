// Plays the app's sounds.

/** @type {AudioContext | undefined} */
let context;

// A browser lets sound start only within a gesture, and may stop it again while the page is hidden.
for (const gesture of ["pointerdown", "pointerup", "touchend", "keydown"]) {
  addEventListener(gesture, resumeAudio, { capture: true });
}

function resumeAudio() {
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(console.warn);
}

/**
 * @param {number[]} samples
 * @param {number} rate Samples per second.
 */
export function playSound(samples, rate) {
  if (!context) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}
