// Fetches and compiles a wasm program. Each is stored gzipped, so it is small even if the host does not compress wasm.

/**
 * @param {"page" | "worker"} name
 * @param {(bytes: number) => void} [onProgress] Called with the number of compressed bytes received so far.
 * @returns {Promise<WebAssembly.Module>}
 */
export async function loadProgram(name, onProgress) {
  const response = await fetch(new URL(`${name}-program.bin`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.length;
      onProgress?.(bytes);
      controller.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}
