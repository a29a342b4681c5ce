// A process that is kept from one run to the next, since starting an interpreter takes longer than most runs.
// It reads a request as one line, and answers with one line: `@reply TEXT`, or `@died STATUS` if the run gave no reply.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Limits, Run } from '../runner.js';
import { onExit } from './leftovers.js';
import { watchMemory } from './memory.js';
import { cannotRun, killGroup, MOST_ERROR_BYTES, OWN_GROUP } from './run.js';

export class KeptProcess {
  isClosed = false;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #kill: () => void;
  #onEnd?: (status: Run['status'] | Error, reply?: string) => void;
  #errors = '';

  /** `env` is added to our own environment. */
  constructor(
    readonly command: string[],
    env: NodeJS.ProcessEnv,
  ) {
    const [program = '', ...args] = command;
    const child = spawn(program, args, { env: { ...process.env, ...env }, detached: OWN_GROUP });
    this.#child = child;
    this.#kill = onExit(() => killGroup(child));
    for (const event of ['exit', 'error']) child.on(event, () => this.close());
    child.on('close', (code, signal) => this.#onEnd?.(code ?? String(signal)));
    child.on('error', (error) => this.#onEnd?.(cannotRun(program, error)));
    // A request to a process that has gone fails, and `close` then reports how it went.
    child.stdin.on('error', () => {});
    child.stderr.setEncoding('utf8').on('data', (text) => {
      this.#errors = (this.#errors + text).slice(0, MOST_ERROR_BYTES);
    });
    createInterface(child.stdout).on('line', (line) => {
      const [, kind, text = ''] = /^@(reply|died) (.*)/s.exec(line) ?? [];
      if (kind === 'reply') this.#onEnd?.(0, text);
      if (kind === 'died') this.#onEnd?.(/^\d+$/.test(text) ? Number(text) : text);
    });
    // Between runs, it must not keep our own process alive.
    for (const handle of [child, ...(child.stdio as unknown as Socket[])]) handle.unref();
  }

  /**
   * The run's output is the reply. Send one request at a time. Passing a limit closes the process, and so does an
   * abort, which rejects.
   */
  async run(request: string, limits: Limits, signal: AbortSignal): Promise<Run> {
    signal.throwIfAborted();
    const began = performance.now();
    let stopped: Run['ending'] | undefined;
    const stop = (why?: Run['ending']) => {
      stopped ??= why;
      this.close();
      this.#onEnd?.('SIGKILL');
    };
    const abort = () => stop();
    const timer = setTimeout(() => stop('time-out'), limits.seconds * 1000);
    const unwatch = watchMemory(this.#child, limits.memoryBytes, () => stop('out-of-memory'));
    signal.addEventListener('abort', abort);
    this.#errors = '';
    const [status, output] = await new Promise<[Run['status'] | Error, string]>((resolve) => {
      this.#onEnd = (how, reply = '') => resolve([how, reply]);
      this.#child.stdin.write(`${request}\n`);
    });
    clearTimeout(timer);
    unwatch();
    signal.removeEventListener('abort', abort);
    signal.throwIfAborted();
    if (status instanceof Error) throw status;
    const ending = stopped ?? (status === 0 ? 'finished' : 'crash');
    return { ending, status, output, errors: this.#errors, seconds: (performance.now() - began) / 1000 };
  }

  close(): void {
    this.isClosed = true;
    this.#kill();
  }
}
