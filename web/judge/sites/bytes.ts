// Reads the usual forms of a large output in place, as bytes, since each string made from it would be another copy.
import type { Shape } from './judge.js';
import { mostPieces } from './lists.js';

const [NEWLINE, RETURN, COMMA, OPEN, BACKSLASH, CLOSE] = [10, 13, 44, 91, 92, 93];
const isQuote = (byte?: number) => byte === 34 || byte === 39;
const isBlank = (byte = 0) => byte === 32 || (byte >= 9 && byte <= 13);

/** Calls `take` with each string of a list that has no escapes. Returns false at anything else. */
function eachString(list: Uint8Array, take: (start: number, end: number) => void): boolean {
  let found = false;
  for (let at = 1; at < list.length - 1; at++) {
    const byte = list[at] ?? 0;
    if (byte === COMMA || isBlank(byte)) continue;
    const end = isQuote(byte) ? list.indexOf(byte, at + 1) : -1;
    if (end < 0) return false;
    for (let inner = at; inner < end; inner++) {
      if (list[inner] === NEWLINE || list[inner] === RETURN || list[inner] === BACKSLASH) return false;
    }
    take(at + 1, end);
    at = end;
    found = true;
  }
  return found;
}

interface Spelt {
  /** The rows now fill this many bytes. */
  length: number;
  wasList: boolean;
}

/**
 * Leaves plain rows as they are, and rewrites a list of strings in place, one row to a line. Returns undefined for any
 * other form, which lists.ts then reads. Both files must read these two forms in the same way.
 */
export function spellRows(bytes: Uint8Array, shape: Shape): Spelt | undefined {
  const counts = new Uint32Array(128);
  for (let at = 0; at < bytes.length; at++) counts[bytes[at] ?? 0] = (counts[bytes[at] ?? 0] ?? 0) + 1;
  const count = (characters: string) => [...characters].reduce((sum, one) => sum + (counts[one.charCodeAt(0)] ?? 0), 0);
  const most = mostPieces(shape);
  let [start, end] = [0, bytes.length];
  while (isBlank(bytes[start])) start++;
  while (isBlank(bytes[end - 1])) end--;
  const bare = bytes.subarray(start, end);
  const asItIs = { length: bytes.length, wasList: false };
  if (count(',') >= most && bare.indexOf(OPEN, 1) < 0) return asItIs;
  // Lone carriage returns are line ends.
  if (count('\n') === 0 && count('\r') > 0) return undefined;
  if (count(',"\'[({') === 0) return asItIs;
  const pieces = count(`,"'[{\\\r\n${shape.spaced ? '' : ' \t\v\f'}`);
  if (pieces >= most || bare[0] !== OPEN || bare.at(-1) !== CLOSE || !eachString(bare, () => {})) return undefined;
  let length = 0;
  eachString(bare, (from, to) => {
    bytes.copyWithin(length, start + from, start + to);
    length += to - from;
    bytes[length++] = NEWLINE;
  });
  return { length, wasList: true };
}
