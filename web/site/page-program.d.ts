// What `src/ui/browser.rs` and `src/wasm.rs` export to the page. The script itself is made by `web/build`.

import type { AppCommand, Bytes, ElementUse, PageEvent, Setup, WindowCommand } from "./messages.js";

export interface App {
  handleEvent(event: PageEvent): void;
  setTypeface(typeface: Bytes): void;
  use(elementUse: ElementUse): void;
}

export { default, fingerprint, receiveFile, wantedFiles, work } from "./tools-program.js";
export function open(
  canvas: EventTarget,
  setup: Setup,
  typeface: Bytes,
  runCommand: (command: AppCommand | WindowCommand) => void,
): Promise<App>;
