// The page's one clang. It is kept between programs, since it is slow to start and fast once warm.
import { loadRuntime } from '../../sandbox/runtimes.js';
import { openSandbox, type Sandbox, sandboxFailure } from '../../sandbox/sandbox.js';
import type { ToolJob, ToolResult } from './clang-worker.js';
import script from './clang-worker.js?script';

const MOST_SECONDS = 300;

/** It holds half a gigabyte, which a page that has gone quiet should give back. */
const IDLE_MS = 10 * 60_000;

const QUIET_MS = 2000;

export interface Clang {
  run(job: ToolJob): Promise<ToolResult>;
  /** The files that earlier jobs have kept. */
  readonly kept: Set<string>;
}

let open: { box: Sandbox<ToolJob, ToolResult>; kept: Set<string> } | undefined;
let queue: Promise<unknown> = Promise.resolve();
let quiet: ReturnType<typeof setTimeout> | undefined;
let idle: ReturnType<typeof setTimeout> | undefined;

async function lend<Result>(use: (clang: Clang) => Promise<Result>, signal: AbortSignal): Promise<Result> {
  signal.throwIfAborted();
  clearTimeout(idle);
  if (!open || open.box.closed) {
    open = { box: await openSandbox(script, await loadRuntime('c', signal), signal), kept: new Set() };
  }
  const { box, kept } = open;
  async function run(job: ToolJob): Promise<ToolResult> {
    const done = await box.ask(job, MOST_SECONDS, signal);
    if (typeof done === 'string') throw sandboxFailure(`clang: ${done}`);
    if (done.ok && job.keep) kept.add(job.keep);
    return done;
  }
  try {
    return await use({ run, kept });
  } finally {
    idle = setTimeout(() => box.close(), IDLE_MS);
  }
}

/** Waits for its turn, unless it is aborted first. */
export function withClang<Result>(use: (clang: Clang) => Promise<Result>, signal: AbortSignal): Promise<Result> {
  clearTimeout(quiet);
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener('abort', abort);
    queue = queue
      .then(() => lend(use, signal))
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', abort));
  });
}

/** Runs optional work after a short pause, unless clang is needed first or has been closed. */
export function whenQuiet(chore: (clang: Clang) => Promise<void>): void {
  clearTimeout(quiet);
  quiet = setTimeout(() => {
    if (open && !open.box.closed) withClang(chore, new AbortController().signal).catch(() => {});
  }, QUIET_MS);
}
