// The part of `fs` by which programs reach their standard streams, the same in Node and in a browser.
import type { Execution } from './harness.js';

type Options = string | { encoding?: string | null } | null | undefined;
type Data = string | Uint8Array;
type Stretch = [offset?: number | { offset?: number; length?: number } | null, length?: number | null];

interface Streams {
  bufferOf(text: string): Uint8Array;
  input(): unknown;
  output(descriptor: number): unknown;
}

const descriptorOf = (file: unknown) => (file === 2 || file === '/dev/stderr' ? 2 : 1);

function stretchOf({ buffer, byteOffset, byteLength }: Uint8Array, [first, second]: Stretch): Uint8Array {
  const { offset, length } = typeof first === 'object' && first ? first : { offset: first, length: second };
  return new Uint8Array(buffer, byteOffset, byteLength).subarray(offset ?? 0).subarray(0, length ?? undefined);
}

/** The form of a call that takes a callback last. */
const calledBack =
  <Values extends unknown[]>(call: (...values: Values) => unknown) =>
  (...values: unknown[]) => {
    const done = values.pop() as (error: null, result: unknown, buffer: unknown) => void;
    const result = call(...(values as Values));
    setTimeout(() => done(null, result, values[1]));
  };

/** Whatever file a program reads was its input on the learner's machine, and whatever it writes is its output. */
export function streamFiles(run: Execution, { bufferOf, input, output }: Streams) {
  let unread: Uint8Array | undefined;
  const readFileSync = (_path: unknown, options?: Options) =>
    (typeof options === 'string' ? options : options?.encoding) ? run.read() : bufferOf(run.read());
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
    run.write(descriptorOf(file), part);
    return (typeof part === 'string' ? bufferOf(part) : part).length;
  }
  const writeFileSync = (file: unknown, data: Data) => void writeSync(file, data);
  const statSync = () => run.only('fs.Stats', { size: bufferOf(run.read()).length, isFile: () => true });
  return run.only('fs', {
    ...{ readFileSync, readSync, writeSync, writeFileSync, appendFileSync: writeFileSync },
    ...{ readFile: calledBack(readFileSync), read: calledBack(readSync), write: calledBack(writeSync) },
    ...{ writeFile: calledBack(writeFileSync), statSync, fstatSync: statSync },
    createReadStream: input,
    createWriteStream: (path: unknown, options?: { fd?: number }) => output(descriptorOf(options?.fd ?? path)),
    existsSync: (path: unknown) => path === '/dev/stdin',
    openSync: (path: unknown, flags = 'r') => (flags === 'r' ? 0 : descriptorOf(path)),
    closeSync() {},
    promises: run.only('fs/promises', {
      readFile: async (path: unknown, options?: Options) => readFileSync(path, options),
      writeFile: async (file: unknown, data: Data) => writeFileSync(file, data),
    }),
  });
}

export const PRINTERS = ['log', 'info', 'debug', 'dir', 'table'] as const;
