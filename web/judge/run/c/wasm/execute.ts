// Runs a compiled program once, in the sandbox's worker, and ends it as Linux would.
import { ConsoleStdout, File, OpenFile, WASI, wasi } from '@bjorn3/browser_wasi_shim';
import type { Limits, Run } from '../../runner.js';
import { Footprint } from './footprint.js';

export interface Task {
  input: string;
  limits: Limits;
  /** Output past the limit is dropped, and the program runs on. */
  printsFreely: boolean;
  /** The edit to run, in a binary that holds many. */
  edit?: number;
}

export interface Execution {
  run: Run;
  /** As harness/report.c writes it. A frame's address is its offset in the binary. */
  report: string;
  /** Whether the browser's own stack ran out, which is far smaller than the judge's. */
  isDeep: boolean;
  /** Whether its memory is so near the limit that the judge's count could fall on either side. */
  mayBeTooLarge: boolean;
}

const WASM_PAGE = 2 ** 16;
const MOST_ERROR_BYTES = 2 ** 16;
const FRAMES_SENT = 64;

/** The lowest page stands for the addresses near null. A pointer that is read from it leads out of memory. */
const POISON = 0xf5;

/** A program that asks for this many times the limit is stopped at once, before it can exhaust the device. */
const MEMORY_ALLOWANCE = 2;

/** An edited program may ask for fuel this often for each second of its limit. wasi.c says how far each lot goes. */
const REFUELS_PER_SECOND = 2000;

class Stop extends Error {
  constructor(
    readonly ending: Run['ending'],
    readonly status = 'SIGKILL',
  ) {
    super(ending);
  }
}

/** Keeps the first `most` bytes that are written to it. */
class Sink extends ConsoleStdout {
  text = '';
  size = 0;

  constructor(most: number, onTooMuch?: () => void) {
    const decoder = new TextDecoder();
    super((bytes) => {
      if (this.size < most) this.text += decoder.decode(bytes.subarray(0, most - this.size), { stream: true });
      this.size += bytes.length;
      if (this.size > most) onTooMuch?.();
    });
  }

  /** The stream claims to be a file, since the C library would flush a terminal at every line. */
  override fd_fdstat_get() {
    const answer = super.fd_fdstat_get();
    if (answer.fdstat) answer.fdstat.fs_filetype = wasi.FILETYPE_REGULAR_FILE;
    return answer;
  }
}

function framesOf({ stack = '' }: Error): string {
  const offsets = [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].slice(0, FRAMES_SENT);
  return offsets.map(([, offset]) => `["frame","0","${Number(offset)}"]\n`).join('');
}

/** Firefox has a name of its own for it. */
const isStackOverflow = (error: Error) => error instanceof RangeError || error.name === 'InternalError';

function stopFor(error: Error): Stop {
  if (error instanceof Stop) return error;
  if (isStackOverflow(error)) return new Stop('crash', 'SIGSEGV');
  if (error instanceof WebAssembly.RuntimeError) {
    if (/by zero|unrepresentable|integer overflow/i.test(error.message)) return new Stop('crash', 'SIGFPE');
    if (/out of bounds/i.test(error.message)) return new Stop('crash', 'SIGSEGV');
    if (/unreachable/i.test(error.message)) return new Stop('crash', 'SIGABRT');
  }
  // Any other trap gets no verdict. One is a call through a pointer of the wrong type, which Linux would allow.
  throw error;
}

export async function execute(module: WebAssembly.Module, task: Task): Promise<Execution> {
  const { input, limits, printsFreely } = task;
  Error.stackTraceLimit = FRAMES_SENT;
  const stdin = new OpenFile(new File(new TextEncoder().encode(input)));
  const stdout = new Sink(limits.bytes, () => {
    if (!printsFreely) throw new Stop('endless-output');
  });
  const [stderr, report] = [new Sink(MOST_ERROR_BYTES), new Sink(Infinity)];
  const system = new WASI(['program'], [], [stdin, stdout, stderr], { debug: false });
  const seconds = () => (performance.now() - began) / 1000;
  let [grown, refuels] = [0, 0];
  const lattice = {
    send: (start: number, count: number) => report.write(new Uint8Array(memory.buffer, start >>> 0, count)),
    frames() {
      report.text += framesOf(new Error());
      // A watched program comes here often enough to be stopped with its report whole.
      if (seconds() > limits.seconds) throw new Stop('time-out');
    },
    grow(bytes: number) {
      grown += bytes;
      if (grown > MEMORY_ALLOWANCE * limits.memoryBytes) throw new Stop('out-of-memory');
      try {
        return memory.grow(bytes / WASM_PAGE) * WASM_PAGE;
      } catch (refusal) {
        if (grown > limits.memoryBytes) throw new Stop('out-of-memory');
        throw new Error('this device has too little memory', { cause: refusal });
      }
    },
    clear: (start: number, count: number) => footprint.clear(start >>> 0, count >>> 0),
    refuel() {
      if (++refuels > REFUELS_PER_SECOND * limits.seconds) throw new Stop('time-out');
      return task.edit;
    },
    fault() {
      throw new Stop('crash', 'SIGSEGV');
    },
  };
  const { exports } = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system.wasiImport, lattice });
  const { memory, _start } = exports as Parameters<WASI['start']>[0]['exports'];
  const footprint = new Footprint(memory);
  const nearNull = () => new Uint8Array(memory.buffer, 0, WASM_PAGE);
  nearNull().fill(POISON);

  const began = performance.now();
  let end: Pick<Run, 'ending' | 'status'>;
  let isDeep = false;
  try {
    const status = system.start({ exports: { memory, _start } });
    end = { ending: status === 0 ? 'finished' : 'crash', status };
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const { ending, status } = stopFor(error);
    end = { ending, status };
    isDeep = isStackOverflow(error);
    report.text += `\n["fault","0"]\n${framesOf(error)}${isDeep ? '["deep","0"]\n' : ''}`;
  }
  if (nearNull().some((byte) => byte !== POISON)) end = { ending: 'crash', status: 'SIGSEGV' };
  const run = { ...end, output: stdout.text, errors: stderr.text, seconds: seconds(), readInput: stdin.file_pos > 0n };
  const isTooLarge = run.ending === 'finished' ? footprint.exceeds(limits.memoryBytes) : 'no';
  if (isTooLarge === 'yes') Object.assign(run, { ending: 'out-of-memory', status: 'SIGKILL' });
  return { run, report: report.text, isDeep, mayBeTooLarge: isTooLarge === 'maybe' };
}
