// Runs a command once, within limits, and leaves none of its processes behind.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { type Limits, NoVerdict, type Run, type Runner } from '../runner.js';
import { inBoth } from '../words.js';
import { InputFile } from './input.js';
import { onExit } from './leftovers.js';
import { watchMemory } from './memory.js';
import { systemReason } from './system-reason.js';

interface Launch {
  command: string[];
  input?: string;
  cwd?: string;
  /** Added to our own environment. */
  env?: NodeJS.ProcessEnv;
  /** Sent at the limit of time or memory, a moment before the kill, so that the program can say where it is. */
  warningSignal?: NodeJS.Signals;
  /** Standard output past the limit is dropped, and the program runs on: the prints of a `solution` do not count. */
  printsFreely?: boolean;
}

export const MOST_ERROR_BYTES = 2 ** 16;
const WARNING_MS = 1500;

/** How long to wait for the pipes to close after the program has gone. A daemon could hold them for ever. */
const DRAIN_MS = 1000;

/** A detached child leads its own process group, so one signal ends it and all its children. */
export const OWN_GROUP = process.platform !== 'win32';

export function killGroup(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(-child.pid, 'SIGKILL');
  } catch {
    // The group has gone, or this system has none.
    child.kill('SIGKILL');
  }
}

/** Keeps a stream's first `most` bytes, and returns a function that gives them as text. */
function collect(stream: Readable | null, most: number, onTooMuch?: () => void): () => string {
  const chunks: Buffer[] = [];
  let size = 0;
  stream?.on('data', (chunk: Buffer) => {
    if (size < most) chunks.push(chunk.subarray(0, most - size));
    size += chunk.length;
    if (size > most) onTooMuch?.();
  });
  // In streaming mode, the decoder drops a character that the limit has cut.
  return () => new TextDecoder().decode(Buffer.concat(chunks), { stream: size > most });
}

async function supervise(child: ChildProcess, kill: () => void, launch: Launch, limits: Limits): Promise<Run> {
  const began = performance.now();
  let ended: number | undefined;
  let stopped: Run['ending'] | undefined;
  let timer: NodeJS.Timeout | undefined;
  const next = (then: () => void, ms: number) => {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  };
  const stop = (why: Run['ending'], warningSignal?: NodeJS.Signals) => {
    stopped ??= why;
    if (ended !== undefined) return;
    ended = performance.now();
    if (warningSignal && child.kill(warningSignal)) next(kill, WARNING_MS);
    else kill();
  };
  const output = collect(child.stdout, limits.bytes, launch.printsFreely ? undefined : () => stop('endless-output'));
  const errors = collect(child.stderr, MOST_ERROR_BYTES);
  next(() => stop('time-out', launch.warningSignal), limits.seconds * 1000);
  const unwatch = watchMemory(child, limits.memoryBytes, () => {
    if (ended === undefined) stop('out-of-memory', launch.warningSignal);
  });
  child.once('exit', () => {
    ended ??= performance.now();
    kill();
    next(() => {
      child.stdout?.destroy();
      child.stderr?.destroy();
    }, DRAIN_MS);
  });
  const [code, signal] = await once(child, 'close').finally(() => {
    clearTimeout(timer);
    unwatch();
  });
  return {
    ending: stopped ?? (code === 0 ? 'finished' : 'crash'),
    status: code ?? signal,
    output: output(),
    errors: errors(),
    seconds: ((ended ?? began) - began) / 1000,
  };
}

export function cannotRun(program: string, error: unknown): NoVerdict {
  return new NoVerdict(
    'no-runtime',
    inBoth((words) => words.noVerdict.cannotStart(program, systemReason(error))),
  );
}

/** Rejects with the signal's reason, or with a NoVerdict if the command cannot start. */
export async function runProcess(launch: Launch, limits: Limits, signal: AbortSignal): Promise<Run> {
  signal.throwIfAborted();
  const [program = '', ...args] = launch.command;
  let child: ChildProcess | undefined;
  let input: InputFile | undefined;
  const kill = onExit(() => child && killGroup(child));
  signal.addEventListener('abort', kill);
  try {
    input = new InputFile(launch.input ?? '');
    child = spawn(program, args, {
      stdio: [input.descriptor, 'pipe', 'pipe'],
      cwd: launch.cwd,
      env: { ...process.env, ...launch.env },
      detached: OWN_GROUP,
    });
    const run = await supervise(child, kill, launch, limits);
    signal.throwIfAborted();
    return { ...run, readInput: input.wasRead() };
  } catch (error) {
    throw signal.aborted ? signal.reason : cannotRun(program, error);
  } finally {
    signal.removeEventListener('abort', kill);
    kill();
    input?.close();
  }
}

/** Any command that reads standard input and prints its answer, in the user's own folder. */
export const commandRunner = (command: string[]): Runner => ({
  run: ({ input }, limits, signal) => runProcess({ command, input }, limits, signal),
  close: async () => {},
});
