// What `src/wasm.rs` exports to a worker. The script itself is made by `web/build`.

import type { Bytes } from "./messages.js";

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;
export function work(request: Bytes): Bytes;
export function icon(size: number): Bytes;
export function fingerprint(): string;
