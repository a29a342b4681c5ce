// What a program's values take in Node, for a browser's worker, which cannot weigh its heap.

/** What an engine spends on each `+=` of a string, until the string is read. */
export const JOINT_BYTES = 16;
export const SLOT_BYTES = 8;
const OBJECT_BYTES = 40;

const MOST_DEPTH = 4;
/** It would take longer to remember each small object than to count it twice. */
const SMALL = 16;

function partsOf(value: object): unknown[] {
  if (Array.isArray(value)) return value;
  if (ArrayBuffer.isView(value) || value === globalThis) return [];
  return value instanceof Map || value instanceof Set ? [...value.values()] : Object.values(value);
}

/** The bytes that can be reached from a value, counted only until they pass `most`. A string may be a chain of `+=` parts. */
export function weightOf(root: unknown, most: number): number {
  const seen = new Set<object>();
  let bytes = 0;
  function add(value: unknown, depth: number): void {
    if (typeof value === 'string' && value.length > 1) bytes += JOINT_BYTES * value.length;
    if (typeof value !== 'object' || !value || seen.has(value)) return;
    const parts = partsOf(value);
    if (parts.length > SMALL) seen.add(value);
    bytes += OBJECT_BYTES + SLOT_BYTES * parts.length;
    for (let at = 0; at < parts.length && bytes <= most && depth < MOST_DEPTH; at++) add(parts[at], depth + 1);
  }
  add(root, 0);
  return bytes;
}
