// An estimate of what a program's values take in Node, for a browser's worker, which cannot weigh its heap.

/** What an engine spends on each `+=` of a string, until the string is read. */
export const JOINT_BYTES = 16;
export const SLOT_BYTES = 8;
const OBJECT_BYTES = 40;

const MOST_DEPTH = 5;
/** It would take longer to remember each small object than to count it twice. */
const SMALL = 16;

/** A typed array takes memory only as it is written, so only these count. */
export const filledViews = new WeakSet<object>();

/** The bytes of a value itself, without the values that it holds. */
export function ownBytes(value: unknown): number {
  if (typeof value !== 'object' || !value) return 0;
  if (Array.isArray(value)) return OBJECT_BYTES + SLOT_BYTES * value.length;
  return OBJECT_BYTES + (ArrayBuffer.isView(value) && filledViews.has(value) ? value.byteLength : 0);
}

function partsOf(value: object): unknown[] {
  if (Array.isArray(value)) return value;
  if (ArrayBuffer.isView(value) || value === globalThis) return [];
  return value instanceof Map || value instanceof Set ? [...value.values()] : Object.values(value);
}

/**
 * The bytes that can be reached from a value, counted only until they pass `most`. A string may be a chain of parts,
 * but all the strings together have no more parts than the program has made `joints` with `+=`.
 */
export function weightOf(root: unknown, most: number, joints: number): number {
  const seen = new Set<object>();
  let [bytes, jointsLeft] = [0, joints];
  function add(value: unknown, depth: number): void {
    if (typeof value === 'string' && value.length > 1) {
      bytes += JOINT_BYTES * Math.min(value.length, jointsLeft);
      jointsLeft = Math.max(0, jointsLeft - value.length);
    }
    if (typeof value !== 'object' || !value || seen.has(value)) return;
    const parts = partsOf(value);
    const own = ownBytes(value) + (parts === value ? 0 : SLOT_BYTES * parts.length);
    if (own > OBJECT_BYTES + SLOT_BYTES * SMALL) seen.add(value);
    bytes += own;
    for (let at = 0; at < parts.length && bytes <= most && depth < MOST_DEPTH; at++) add(parts[at], depth + 1);
  }
  add(root, 0);
  return bytes;
}
