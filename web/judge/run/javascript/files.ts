// The part of `fs` by which programs reach their standard streams, the same in Node and in a browser.
import { streamAt } from '../streams.js';
import type { Execution } from './harness.js';

type Options = string | { encoding?: string | null } | null | undefined;
type Data = string | Uint8Array;
type Stretch = [offset?: number | { offset?: number; length?: number } | null, length?: number | null];

interface Streams {
  bufferOf(text: string): Uint8Array;
  input(): unknown;
  output(descriptor: number): unknown;
}

/** Every file that is opened for writing gets this descriptor. What goes there is no part of the output. */
const OTHER_FILE = 3;

const descriptorOf = (file: unknown) => (typeof file === 'number' ? file : (streamAt(String(file)) ?? OTHER_FILE));

function stretchOf({ buffer, byteOffset, byteLength }: Uint8Array, [first, second]: Stretch): Uint8Array {
  const { offset, length } = typeof first === 'object' && first ? first : { offset: first, length: second };
  return new Uint8Array(buffer, byteOffset, byteLength).subarray(offset ?? 0).subarray(0, length ?? undefined);
}

/** The form of a call that takes a callback last. */
const calledBack =
  <Values extends unknown[]>(call: (...values: Values) => unknown) =>
  (...values: unknown[]) => {
    const done = values.pop() as (error: unknown, result?: unknown, buffer?: unknown) => void;
    try {
      const result = call(...(values as Values));
      setTimeout(() => done(null, result, values[1]));
    } catch (error) {
      setTimeout(() => done(error));
    }
  };

/** As on a judge, the standard input is the only file that there is to read. */
export function streamFiles(run: Execution, { bufferOf, input, output }: Streams) {
  let unread: Uint8Array | undefined;
  const written = new Set<unknown>();
  function openSync(path: unknown, flags = 'r'): number {
    const descriptor = descriptorOf(path);
    if (descriptor !== OTHER_FILE) return descriptor;
    if (!flags.startsWith('r')) written.add(path);
    else if (written.has(path)) run.lack('a file of its own');
    else throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: 'ENOENT' });
    return descriptor;
  }
  function readFileSync(path: unknown, options?: Options) {
    openSync(path);
    return (typeof options === 'string' ? options : options?.encoding) ? run.read() : bufferOf(run.read());
  }
  function readSync(_descriptor: number, buffer: Uint8Array, ...stretch: Stretch) {
    unread ??= bufferOf(run.read());
    const room = stretchOf(buffer, stretch);
    const part = unread.subarray(0, room.length);
    room.set(part);
    unread = unread.subarray(part.length);
    return part.length;
  }
  function writeSync(file: unknown, data: Data, ...stretch: Stretch) {
    const part = typeof data === 'string' ? data : stretchOf(data, stretch);
    run.write(openSync(file, 'w'), part);
    return (typeof part === 'string' ? bufferOf(part) : part).length;
  }
  const writeFileSync = (file: unknown, data: Data) => void writeSync(file, data);
  const statSync = (path: unknown) => run.only('fs.Stats', { size: readFileSync(path).length, isFile: () => true });
  return run.only('fs', {
    ...{ readFileSync, readSync, writeSync, writeFileSync, appendFileSync: writeFileSync },
    ...{ readFile: calledBack(readFileSync), read: calledBack(readSync), write: calledBack(writeSync) },
    ...{ writeFile: calledBack(writeFileSync), statSync, fstatSync: statSync },
    createReadStream(path: unknown, options?: { fd?: number }) {
      openSync(options?.fd ?? path);
      return input();
    },
    createWriteStream: (path: unknown, options?: { fd?: number }) => output(openSync(options?.fd ?? path, 'w')),
    existsSync: (path: unknown) => descriptorOf(path) !== OTHER_FILE || written.has(path),
    openSync,
    closeSync() {},
    promises: run.only('fs/promises', {
      readFile: async (path: unknown, options?: Options) => readFileSync(path, options),
      writeFile: async (file: unknown, data: Data) => writeFileSync(file, data),
    }),
  });
}

export const PRINTERS = ['log', 'info', 'debug', 'dir', 'table'] as const;
