// What `src/ui/browser.rs` and `src/wasm.rs` export to the page. The script itself is made by `web/build`.

import type { AppCommand, ElementUse, PageEvent, Setup, WindowCommand } from "./messages.js";

export interface App {
  handleEvent(event: PageEvent): void;
  use(elementUse: ElementUse): void;
}

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function open(
  canvas: HTMLCanvasElement,
  setup: Setup,
  runCommand: (command: AppCommand | WindowCommand) => void,
): Promise<App>;
export function fingerprint(): string;
