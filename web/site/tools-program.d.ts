// What `src/wasm.rs` exports from the tools' program. The script itself is made by `web/build`.

import type { Bytes } from "./messages.js";

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;
export function work(request: Bytes, siteBytes: Bytes | undefined): Bytes;
export function icon(size: number): Bytes;
export function fingerprint(): string;
