// Pyodide, in the sandbox.
import type { PyodideConfig } from 'pyodide';
import { importRuntime, RUNTIME_FOLDER, serveRequests } from '../sandbox/inside.js';
import type { JobResult } from '../script/job.js';
import type { ScriptRequest } from '../script/sandbox.js';
import { HARNESS } from './harness.js';
import host from './judge_sandbox.py?text';

const TICK_MS = 20;
const SIGINT = 2;
/** A worker whose memory has grown past this is not kept for the next program. */
const HEAVY_BYTES = 2 ** 28;
/** A judge's pointers are twice as wide as WebAssembly's, so its objects take up to twice the room. */
const MOST_GROWTH_ON_JUDGE = 2;
/** About what Pyodide holds before any program runs. */
const IDLE_BYTES = 2 ** 25;

let perform: (job: string, abandon: (jobResult: string) => void) => string;
let mostMemory = Infinity;
let memory = 0;

// When it is refused more memory, Python raises a MemoryError at the line that asked.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
  const bytes = this.buffer.byteLength + pages * 2 ** 16;
  if (bytes > mostMemory) throw new RangeError('Over the memory limit');
  memory = bytes;
  return grow.call(this, pages);
};

/** Python polls this for signals. Without shared memory, no other thread could write one there, so it reads the clock. */
function ticker(): Int32Array {
  let [polls, due] = [0, 0];
  const poll = () => {
    if (++polls % 8 !== 0 || Date.now() < due) return 0;
    due = Date.now() + TICK_MS;
    return SIGINT;
  };
  return Object.defineProperty(Object.create(null), 0, { get: poll, set() {} });
}

async function start(): Promise<undefined> {
  // Pyodide refuses a classic worker, which it knows by a working `importScripts`, and Chromium starts no other kind
  // in the sandbox. Pyodide needs nothing that this one lacks, since `importRuntime` loads its modules.
  Object.assign(self, { importScripts: undefined });
  const { loadPyodide } = await importRuntime<typeof import('pyodide')>('pyodide.mjs');
  const glue = await importRuntime<{ default: PyodideConfig['createPyodideModule'] }>('pyodide.asm.mjs');
  const python = await loadPyodide({
    indexURL: RUNTIME_FOLDER,
    createPyodideModule: glue.default,
    jsglobals: {},
    env: { PYTHONHASHSEED: '0' },
  });
  for (const [name, text] of Object.entries({ ...HARNESS, 'judge_sandbox.py': host }))
    python.FS.writeFile(`/lib/${name}`, text);
  perform = python.runPython(`
import signal, sys
signal.signal(signal.SIGINT, lambda *_: None)
sys.path.append('/lib')
import judge_sandbox
judge_sandbox.perform`);
  python.setInterruptBuffer(ticker());
}

serveRequests<ScriptRequest, JobResult | undefined>((job, early) => {
  if (job === 'start') return start();
  mostMemory = job.limits.memoryBytes;
  const before = memory;
  try {
    const jobResult: JobResult = JSON.parse(perform(JSON.stringify(job), (abandoned) => early(JSON.parse(abandoned))));
    // The memory never shrinks, so its size tells of this run only if it has grown.
    const mayBeTooLarge = memory > before && MOST_GROWTH_ON_JUDGE * (memory - IDLE_BYTES) > mostMemory;
    const doubt = mayBeTooLarge && jobResult.ending === 'finished' ? 'largerObjects' : undefined;
    return { ...jobResult, doubt, heavy: memory > HEAVY_BYTES };
  } catch (error) {
    // Recursion through C, as with lru_cache, uses the browser's stack, which is far smaller than a judge's.
    if (!/call stack|too much recursion/.test(String(error))) throw error;
    return { ending: 'crash', status: 1, output: '', errors: '', seconds: 0, doubt: 'tooDeepForBrowser', spent: true };
  }
});
