// The part of `fs` by which programs reach their standard streams, the same in Node and in a browser.
import type { Execution } from './harness.js';

type Options = string | { encoding?: string | null } | null | undefined;
type Data = string | Uint8Array;

/** Whatever file a program reads was its input on the learner's machine, and whatever it writes is its output. */
export function streamFiles(run: Execution, bufferOf: (text: string) => Uint8Array, inputStream: () => unknown) {
  let unread: Uint8Array | undefined;
  const readFileSync = (_path: unknown, options?: Options) =>
    (typeof options === 'string' ? options : options?.encoding) ? run.read() : bufferOf(run.read());
  const writeSync = (path: unknown, data: Data) => {
    run.write(path === 2 || path === '/dev/stderr' ? 2 : 1, data);
    return data.length;
  };
  return {
    readFileSync,
    readFile(path: unknown, ...rest: unknown[]) {
      const done = rest.pop() as (error: null, data: Data) => void;
      setTimeout(() => done(null, readFileSync(path, rest[0] as Options)));
    },
    readSync(_descriptor: number, buffer: Uint8Array, offset = 0, length = buffer.length - offset) {
      unread ??= bufferOf(run.read());
      const part = unread.subarray(0, length);
      buffer.set(part, offset);
      unread = unread.subarray(part.length);
      return part.length;
    },
    createReadStream: inputStream,
    existsSync: (path: unknown) => path === '/dev/stdin',
    openSync: (_path: unknown, flags = 'r') => (flags === 'r' ? 0 : 1),
    closeSync() {},
    writeSync,
    writeFileSync: writeSync,
    appendFileSync: writeSync,
    promises: { readFile: async (path: unknown, options?: Options) => readFileSync(path, options) },
  };
}

export const PRINTERS = ['log', 'info', 'debug', 'dir', 'table'] as const;
