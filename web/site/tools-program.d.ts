// What `src/wasm.rs` exports from the tools' program. The script itself is made by `web/build`.

import type { Bytes } from "./messages.js";

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;
export function work(request: Bytes): Bytes;
export function wantedFiles(): string[];
export function receiveFile(name: string, bytes: Bytes): void;
export function icon(size: number): Bytes;
export function fingerprint(): string;
