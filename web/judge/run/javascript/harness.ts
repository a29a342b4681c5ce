// Does a job of job.ts, in Node or in a browser's worker. Its host supplies the modules and the event loop.
import type { Job, JobResult } from '../script/job.js';
import { crashOf } from './crash.js';
import { type GuardOptions, guardArrays, makeGuards } from './guards.js';
import { Recorder } from './recorder.js';
import { currentLine, evaluate } from './stack.js';

const MOST_ERRORS = 2 ** 16;
const MOST_SOLUTION_PRINTS = 2 ** 16;

/** Thrown through the program to unwind it, once the run has its result. */
const OVER = Symbol('over');

interface Host {
  /** Returns nothing if there is no such module. */
  module(name: string): unknown;
  /** Whether a value is one of the host's own objects. */
  owns(value: unknown): boolean;
  holdsOver?: GuardOptions['holdsOver'];
  finish(jobResult: JobResult): void;
}

// The program may replace these.
const { parse, stringify } = JSON;

function asJson(value: unknown): string {
  try {
    return stringify(value, (_, one) => (typeof one === 'bigint' ? `${one}n` : one)) ?? 'null';
  } catch {
    return '"<object>"';
  }
}

export class Execution {
  over = false;
  private readonly began = performance.now();
  private readonly isSolution: boolean;
  private readonly guards;
  private readonly recorder: Recorder | undefined;
  private readonly unguard: () => void;
  private readonly decoder = new TextDecoder();
  private output = '';
  private errors = '';
  private readInput = false;
  private called = false;

  constructor(
    private readonly job: Job,
    private readonly host: Host,
  ) {
    this.isSolution = job.calling === 'solution';
    this.guards = makeGuards({
      limits: job.limits,
      findsSlowLine: !job.isEdited,
      holdsOver: host.holdsOver,
      stop: (kind, line) => this.stop(kind === 'time' ? 'time-out' : 'out-of-memory', kind, line),
      check: () => {
        if (this.over) throw OVER;
      },
    });
    this.unguard = guardArrays(this.guards.take, (length) => {
      this.guards.suspect = { line: currentLine() ?? 0, kind: 'length', values: [String(length)] };
    });
    if (job.task === 'trace')
      this.recorder = new Recorder(host.owns, (line, isFull) => {
        if (isFull) this.leave({ ending: 'time-out', status: 'SIGKILL', cut: 'steps' });
        this.guards.tick(line);
      });
    Object.assign(Error, { stackTraceLimit: 40 });
  }

  /** Whether more prints would be dropped unread, so that formatting them is a waste of the program's time. */
  get isMuted(): boolean {
    return this.isSolution && (!this.called || this.output.length > MOST_SOLUTION_PRINTS);
  }

  /** A `solution` has no standard input. */
  read(): string {
    this.readInput = true;
    return this.isSolution ? '' : this.job.input;
  }

  write(descriptor: number, data: string | Uint8Array): void {
    const text = typeof data === 'string' ? data : this.decoder.decode(data, { stream: true });
    if (descriptor === 2 && this.errors.length < MOST_ERRORS) this.errors += text.slice(0, MOST_ERRORS);
    if (descriptor !== 1 || this.isMuted || this.over) return;
    const kept = text.slice(0, this.isSolution ? MOST_SOLUTION_PRINTS : this.job.limits.bytes + 1);
    this.output += kept;
    this.recorder?.print(kept);
    if (!this.isSolution && this.output.length > this.job.limits.bytes)
      this.stop('endless-output', 'output', currentLine());
  }

  exit(code: unknown): never {
    if (this.isSolution && !this.called) {
      this.guards.hasExited = true;
      throw new Error('process.exit, before solution was called');
    }
    const status = Number(code ?? 0) & 255;
    const line = currentLine();
    const scriptError =
      status && line ? { line, kind: 'other' as const, values: [`process.exit(${status})`] } : undefined;
    this.leave({ ending: status ? 'crash' : 'finished', status, scriptError });
  }

  lack(feature: string): never {
    this.leave({ lacks: feature });
  }

  /** Wraps a partial copy of a Node module. A program that uses a part which is missing gets no verdict. */
  only<Part extends object>(name: string, part: Part): Part {
    return new Proxy(part, {
      get: (target, key) =>
        key in target || typeof key === 'symbol' || key === 'then'
          ? Reflect.get(target, key)
          : this.lack(`${name}.${key}`),
    });
  }

  crash(error: unknown): void {
    if (this.over) return;
    const lastLine = this.job.code.split(/\r\n?|\n/).length - 2;
    const found = crashOf(error, this.guards.suspect, lastLine);
    const isMemory = error instanceof Error && /out of memory|allocation (failed|size overflow)/i.test(error.message);
    this.end({ ending: isMemory ? 'out-of-memory' : 'crash', status: 1, ...found });
  }

  end(how: Partial<JobResult> = {}): void {
    if (this.over) return;
    const { recorder, job } = this;
    try {
      if (how.status !== 'SIGKILL') recorder?.record();
    } catch {
      // That step was the one too many, and has ended the run.
      if (this.over) return;
    }
    this.over = true;
    this.guards.fuel = -1;
    if (recorder) recorder.paused = true;
    this.unguard();
    const seconds = (performance.now() - this.began) / 1000;
    const ending = how.ending ?? 'finished';
    this.host.finish({
      status: 0,
      ...how,
      ending: ending === 'finished' && seconds > job.limits.seconds ? 'time-out' : ending,
      output: this.isSolution ? this.output : this.output.slice(0, job.limits.bytes),
      errors: this.errors + (how.errors ?? ''),
      seconds,
      readInput: this.isSolution ? undefined : this.readInput,
      steps: recorder?.steps,
    });
  }

  private leave(how: Partial<JobResult>): never {
    this.end(how);
    throw OVER;
  }

  private stop(ending: JobResult['ending'], kind: 'time' | 'memory' | 'output', line?: number): never {
    const guessed = kind === 'memory' && !this.host.holdsOver;
    this.leave({ ending, status: 'SIGKILL', guessed, scriptError: line ? { line, kind, values: [] } : undefined });
  }

  /** A `solution`'s run ends here. Any other's may go on in callbacks. */
  async start(): Promise<void> {
    const { job, recorder } = this;
    const require = (name: string) => this.host.module(name.replace(/^node:/, '')) ?? this.lack(name);
    const module: { exports: { solution?: unknown } } = { exports: {} };
    const guards = Object.assign(this.guards, {
      ...{ recorder, module, require: Object.assign(require, { main: this.isSolution ? undefined : module }) },
      import: async (name: string) => ({ ...Object(require(name)), default: require(name) }),
      meta: { url: 'file:///program.js', dirname: '.', filename: 'program.js' },
      solution: undefined,
    });
    try {
      const program = evaluate(job.code);
      if (job.task === 'check') return this.end();
      if (recorder) recorder.paused = this.isSolution;
      const pending = program(guards, recorder?.top, require, module, module.exports, 'program.js', '.');
      if (pending instanceof Promise) await pending;
      if (!this.isSolution || this.over) return;
      const solution = guards.solution ?? module.exports.solution ?? module.exports;
      if (typeof solution !== 'function') return this.end({ noSolution: true });
      this.called = true;
      if (recorder) recorder.paused = false;
      const returned = asJson(solution(parse(job.input)));
      this.end(returned.length > job.limits.bytes ? { ending: 'endless-output' } : { returned });
    } catch (error) {
      // Our parser has accepted it, so it is this engine that is too old.
      if (job.task === 'check') this.end({ lacks: String(error) });
      else this.crash(error);
    }
  }
}
