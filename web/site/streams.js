// Sorts the bytes of a wasm program into streams by what they mean, and puts them together again. Opcodes, locals and
// constants each repeat in their own way, so the streams pack 7% smaller than the program does.
//
// Both directions take the same walk, which goes only by the bytes that it has passed. An instruction that the walk
// does not know can therefore cost some bytes, but never changes the program.

/** @import { Bytes } from "./messages.js" */

const [OTHER, OPCODES, SIZES, LOCALS, LABELS, CALLS, OFFSETS, INTEGERS, WIDE_CONSTANTS] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const STREAMS = 9;
/** A split program starts with the length of each stream, in this many bytes. */
const LENGTH_BYTES = 4;
const WASM_HEADER_BYTES = 8;
const CODE_SECTION = 10;
/** The opcodes whose first operand says so little that it stays beside them: blocks, globals and the like. */
const KEEP_THEIR_OPERAND = [0x02, 0x03, 0x04, 0x11, 0x23, 0x24, 0xfc];

/**
 * Goes through a program from its first byte to its last.
 * @param {number} length The program's length.
 * @param {(stream: number, at: number) => number} move Moves one byte between its stream and its place in the program,
 * and returns it.
 */
function walk(length, move) {
  let [at, end] = [0, length];
  const byte = (/** @type {number} */ stream) => (at < end ? move(stream, at++) : 0);

  function bytes(/** @type {number} */ stream, /** @type {number} */ count) {
    for (const stop = Math.min(at + count, end); at < stop; ) move(stream, at++);
  }

  /** Moves a number that is written with seven bits to a byte, and returns it. */
  function number(/** @type {number} */ stream) {
    let value = 0;
    for (let shift = 0, last = 0x80; last & 0x80; shift += 7) {
      last = byte(stream);
      value |= (last & 0x7f) << shift;
    }
    return value >>> 0;
  }

  function address() {
    byte(OPCODES);
    number(OFFSETS);
  }

  function vectorInstruction() {
    const opcode = number(OPCODES);
    // These are the loads and stores, the constant and the shuffle, and the instructions that name a lane.
    if (opcode <= 11 || (opcode >= 84 && opcode <= 93)) address();
    if (opcode === 12 || opcode === 13) bytes(WIDE_CONSTANTS, 16);
    if ((opcode >= 21 && opcode <= 34) || (opcode >= 84 && opcode <= 91)) byte(OPCODES);
  }

  /** The opcodes are those of https://webassembly.github.io/spec/core/binary/instructions.html. */
  function instruction() {
    const opcode = byte(OPCODES);
    if (opcode >= 0x20 && opcode <= 0x22) number(LOCALS);
    else if (opcode === 0x41) number(INTEGERS);
    else if (opcode >= 0x28 && opcode <= 0x3e) address();
    else if (opcode === 0x10) number(CALLS);
    else if (opcode === 0x0c || opcode === 0x0d) number(LABELS);
    else if (opcode === 0x0e) for (let left = number(LABELS); left >= 0 && at < end; left--) number(LABELS);
    else if (opcode === 0x42) number(WIDE_CONSTANTS);
    else if (opcode === 0x43 || opcode === 0x44) bytes(WIDE_CONSTANTS, opcode === 0x43 ? 4 : 8);
    else if (opcode === 0xfd) vectorInstruction();
    else if (KEEP_THEIR_OPERAND.includes(opcode)) number(OPCODES);
  }

  function body() {
    const size = number(SIZES);
    end = Math.min(at + size, length);
    for (let groups = number(OPCODES); groups > 0 && at < end; groups--) {
      number(OPCODES);
      byte(OPCODES);
    }
    while (at < end) instruction();
    end = length;
  }

  bytes(OTHER, WASM_HEADER_BYTES);
  while (at < length) {
    const [section, size] = [byte(OTHER), number(OTHER)];
    if (section !== CODE_SECTION) bytes(OTHER, size);
    else for (let functions = number(OTHER); functions > 0 && at < length; functions--) body();
  }
}

/**
 * @param {DataView} split
 * @returns {Uint32Array} Where each stream starts.
 */
function starts(split) {
  let next = STREAMS * LENGTH_BYTES;
  return Uint32Array.from({ length: STREAMS }, (_, stream) => {
    const start = next;
    next += split.getUint32(stream * LENGTH_BYTES);
    return start;
  });
}

/**
 * @param {Uint8Array} program
 * @returns {Bytes} The lengths of the program's streams, and then the streams.
 */
export function split(program) {
  const streams = new Uint8Array(STREAMS * LENGTH_BYTES + program.length);
  const header = new DataView(streams.buffer);
  walk(program.length, (stream, at) => {
    header.setUint32(stream * LENGTH_BYTES, header.getUint32(stream * LENGTH_BYTES) + 1);
    return program[at] ?? 0;
  });
  const places = starts(header);
  walk(program.length, (stream, at) => {
    const [place, byte] = [places[stream] ?? 0, program[at] ?? 0];
    places[stream] = place + 1;
    streams[place] = byte;
    return byte;
  });
  return streams;
}

/**
 * @param {Uint8Array} streams What `split` has made.
 * @returns {Bytes} The program.
 */
export function joined(streams) {
  const places = starts(new DataView(streams.buffer, streams.byteOffset));
  const program = new Uint8Array(streams.length - STREAMS * LENGTH_BYTES);
  walk(program.length, (stream, at) => {
    const place = places[stream] ?? 0;
    const byte = streams[place] ?? 0;
    places[stream] = place + 1;
    program[at] = byte;
    return byte;
  });
  return program;
}
