// Puts the functions of a wasm program that resemble each other side by side, which saves 2.5% once it is packed.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { run } from "./commands.js";

/** The ids of two sections of a wasm file, and of the part of its section of names that names its functions. */
const [CUSTOM_SECTION, CODE_SECTION, FUNCTION_NAMES] = [0, 10, 1];
/** The length in bytes of the snippets by which functions are compared. Only one snippet in `SAMPLING` is used. */
const SNIPPET_BYTES = 6;
const SAMPLING = 4;
/** A snippet that more functions than this have says nothing about them. */
const MAX_OWNERS = 200;

/**
 * Splits `bytes` from `start` into entries that each have `skipped` bytes, then a length, then that many bytes.
 * @param {Buffer} bytes
 * @param {number} start
 * @param {number} skipped
 * @returns {{ id: number | undefined, body: Buffer }[]}
 */
function entries(bytes, start, skipped) {
  const all = [];
  for (let at = start; at < bytes.length; ) {
    let [length, end] = [0, at + skipped];
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = bytes.readUInt8(end++);
      length += (byte & 0x7f) << shift;
    }
    all.push({ id: bytes[at], body: bytes.subarray(end, end + length) });
    at = end + length;
  }
  return all;
}

/**
 * @param {Buffer} wasm
 * @returns {Set<number>[]} A sample of the snippets of each function that the program defines.
 */
function snippets(wasm) {
  const code = entries(wasm, 8, 1).find(({ id }) => id === CODE_SECTION)?.body ?? Buffer.alloc(0);
  const afterCount = code.findIndex((byte) => byte < 0x80) + 1;
  return entries(code, afterCount, 0).map(({ body }) => {
    const all = Array.from({ length: body.length - SNIPPET_BYTES + 1 }, (_, at) => body.readUIntLE(at, SNIPPET_BYTES));
    return new Set(all.filter((snippet) => (snippet % 65521) % SAMPLING === 0));
  });
}

/**
 * @param {Set<number>[]} functions
 * @returns {number[]} Their indices, each followed by that of the most similar function that is left.
 */
function chain(functions) {
  /** @type {Map<number, number[]>} */
  const owners = new Map();
  functions.forEach((own, index) => {
    for (const snippet of own) owners.get(snippet)?.push(index) ?? owners.set(snippet, [index]);
  });
  const [left, order] = [new Set(functions.keys()), /** @type {number[]} */ ([])];
  for (let next = left.values().next().value; next !== undefined; ) {
    left.delete(next);
    order.push(next);
    /** @type {Map<number, number>} */
    const likeness = new Map();
    for (const snippet of functions[next] ?? []) {
      const others = owners.get(snippet) ?? [];
      for (const other of others.length > MAX_OWNERS ? [] : others.filter((other) => left.has(other))) {
        likeness.set(other, (likeness.get(other) ?? 0) + 1 / Math.sqrt((functions[other]?.size ?? 0) + 8));
      }
    }
    next = [...likeness].sort(([, a], [, b]) => b - a)[0]?.[0] ?? left.values().next().value;
  }
  return order;
}

/**
 * @param {number} number
 * @returns {number[]} The number as wasm writes it, seven bits to a byte.
 */
const encoded = (number) => (number < 0x80 ? [number] : [0x80 | (number & 0x7f), ...encoded(number >> 7)]);
const withLength = (/** @type {number[]} */ bytes) => encoded(bytes.length).concat(bytes);

/**
 * Reorders the program in `file`, which must have no names. Binaryen can sort functions by their names, so each is
 * named by its new place.
 * @param {string} file
 * @returns {boolean} Whether it has worked.
 */
export function reorder(file) {
  const wasm = readFileSync(file);
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function");
  const places = chain(snippets(wasm)).map((index, place) => ({ index, name: `f${String(place).padStart(6, "0")}` }));
  const names = places
    .sort((a, b) => a.index - b.index)
    .flatMap(({ index, name }) => [...encoded(imports.length + index), ...withLength([...Buffer.from(name)])]);
  const section = withLength([...Buffer.from("name")]).concat(
    FUNCTION_NAMES,
    withLength(encoded(places.length).concat(names)),
  );
  writeFileSync(file, Buffer.concat([wasm, Buffer.from([CUSTOM_SECTION].concat(withLength(section)))]));
  const optimiser = createRequire(import.meta.url).resolve("binaryen/bin/wasm-opt");
  return run(process.execPath, optimiser, file, "--reorder-functions-by-name", "--output", file);
}
