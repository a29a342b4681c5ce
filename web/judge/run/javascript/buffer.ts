// As much of Node's Buffer as fast input and output use, for node-like.ts.
import type { Execution } from './harness.js';

type Value = number | string | Uint8Array;

const encoded = (value: Value) =>
  typeof value === 'string' ? new TextEncoder().encode(value) : typeof value === 'number' ? [value] : value;

/** A proxy would slow every index, so a call to one of Node's other methods is recognised by its name, once it fails. */
export const isBufferMethod = (name: string): boolean =>
  /^((read|write)(Big)?(U?[Ii]nt|Float|Double)\d*([BL]E)?|(ascii|latin1|utf8)(Slice|Write)|equals|compare|toJSON)$/.test(
    name,
  );

class Bytes extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }

  /** It shares its bytes, as in Node. */
  override slice(start?: number, end?: number) {
    return this.subarray(start, end);
  }

  override fill(value: Value, start?: number, end?: number): this {
    const [pattern, part] = [encoded(value), this.subarray(start, end)];
    for (let at = 0; at < part.length; at++) part[at] = pattern[at % pattern.length] ?? 0;
    return this;
  }

  override indexOf(value: Value, from?: number): number {
    const [first = 0, ...rest] = encoded(value);
    let at = super.indexOf(first, from);
    while (at >= 0 && rest.some((byte, i) => this[at + 1 + i] !== byte)) at = super.indexOf(first, at + 1);
    return at;
  }

  copy(target: Uint8Array, at = 0, start = 0, end = this.length): number {
    const part = this.subarray(start, Math.min(end, start + target.length - at));
    target.set(part, at);
    return part.length;
  }

  /** An encoding may stand in place of either number. */
  write(text: string, ...numbers: unknown[]): number {
    const [at = 0, length] = numbers.filter((one) => typeof one === 'number');
    return bufferOf(text).copy(this, at, 0, length);
  }
}

export const bufferOf = (data: string | ArrayLike<number>) =>
  new Bytes(typeof data === 'string' ? encoded(data) : data);

export function bufferClass(run: Execution) {
  const alloc = (size: number, fill?: Value) => (fill ? new Bytes(size).fill(fill) : new Bytes(size));
  return run.only('Buffer', {
    ...{ from: bufferOf, alloc, allocUnsafe: alloc, byteLength: (text: Value) => encoded(text).length },
    concat: (list: Uint8Array[]) => bufferOf(list.flatMap((one) => [...one])),
  });
}
