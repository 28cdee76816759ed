// Fetches a program. Each is gzipped as it lies, so that it is small from every host, whatever that knows of wasm.

/**
 * @param {"page" | "worker"} name
 * @param {(bytes: number) => void} [count] Told how much has come.
 * @returns {Promise<WebAssembly.Module>}
 */
export async function load(name, count) {
  const response = await fetch(new URL(`${name}-program.bin`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  let bytes = 0;
  const meter = new TransformStream({
    transform(chunk, rest) {
      bytes += chunk.length;
      count?.(bytes);
      rest.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(meter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}
