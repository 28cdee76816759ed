// What `src/ui/browser.rs` and `src/wasm.rs` export to the page. The script itself is made by `web/build`.

import type { News, Order, Setup } from "./letters.js";

export interface App {
  hear(news: News): void;
  use(what: { id: string; text: string | undefined }): void;
}

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function open(canvas: HTMLCanvasElement, setup: Setup, obey: (order: Order) => void): Promise<App>;
export function fingerprint(): string;
