// A JVM that runs harness/Server.java, and is kept from one run to the next.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Sighting } from '../bounds.js';
import { onExit } from '../process/leftovers.js';
import { killGroup, OWN_GROUP } from '../process/run.js';
import type { Scratch } from '../process/scratch.js';
import { TOOL_LOCALE } from '../process/tool.js';
import { NoVerdict } from '../runner.js';
import { inBoth } from '../words.js';

export interface Reply {
  ending: 'ready' | 'nothing-to-call' | 'failure' | 'ended' | 'exit' | 'time-out' | 'endless-output';
  /** Whether the JVM is ending. */
  isLast: boolean;
  readInput?: boolean;
  thrown?: string;
  /** The learner's lines on the stack of what was thrown, innermost first. */
  lines?: number[];
  samples?: number[];
  lost?: [line: number, bits: number, terms: string[]];
  sightings?: Sighting[];
  failure?: string;
}

const FLAGS = [
  '-XX:+UseSerialGC',
  // Performance data would leave a file behind.
  '-XX:-UsePerfData',
  '-XX:-OmitStackTraceInFastThrow',
  '-Dfile.encoding=UTF-8',
];

/** The JVM gets this much longer, to start, or to notice that a run is late while it collects garbage. */
const GRACE_SECONDS = 30;

export class Jvm {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #rows: AsyncIterator<string>;
  readonly #kill: () => void;
  /** The exit status, once it has ended. */
  readonly exited: Promise<number | string>;
  #firstMessage = '';
  /** Whether it can take no more requests. */
  isSpent = false;

  constructor(
    java: string,
    { folder }: Scratch,
    readonly memoryBytes: number,
  ) {
    const heap = Number.isFinite(memoryBytes) ? [`-Xmx${Math.ceil(memoryBytes / 2 ** 20)}m`] : [];
    const args = [...FLAGS, ...heap, '-Djava.io.tmpdir=.', '-cp', 'harness', 'latticelab.Server'];
    this.#child = spawn(java, args, { cwd: folder, env: { ...process.env, ...TOOL_LOCALE }, detached: OWN_GROUP });
    this.#kill = onExit(() => killGroup(this.#child));
    this.exited = new Promise((resolve) => {
      this.#child.on('exit', (code, signal) => resolve(code ?? String(signal))).on('error', () => resolve('error'));
    });
    this.#child.stdin.on('error', () => {});
    this.#child.stderr.on('data', (bytes) => {
      this.#firstMessage ||= String(bytes);
    });
    this.#rows = createInterface(this.#child.stdout)[Symbol.asyncIterator]();
  }

  async #nextReply(): Promise<Reply | undefined> {
    for (let row = await this.#rows.next(); !row.done; row = await this.#rows.next()) {
      if (row.value.startsWith('{') && row.value.endsWith('}')) return JSON.parse(row.value);
      this.#firstMessage ||= row.value;
    }
    return undefined;
  }

  async ask(request: (string | number)[], seconds: number, signal: AbortSignal): Promise<Reply> {
    signal.throwIfAborted();
    const timer = setTimeout(this.#kill, Math.min((seconds + GRACE_SECONDS) * 1000, 2 ** 31 - 1));
    signal.addEventListener('abort', this.#kill);
    this.isSpent = true;
    try {
      this.#child.stdin.write(`${request.join(' ')}\n`);
      const reply = await this.#nextReply();
      if (reply?.ending === 'exit') await this.exited;
      signal.throwIfAborted();
      if (reply && reply.ending !== 'failure') {
        this.isSpent = reply.isLast;
        return reply;
      }
      const reason = reply?.failure ?? (this.#firstMessage.trim().split('\n')[0] || (await this.exited));
      throw new NoVerdict(
        'unsupported',
        inBoth((words) => words.java.stopped(String(reason))),
      );
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', this.#kill);
      if (this.isSpent) await this.close();
    }
  }

  async close(): Promise<void> {
    this.isSpent = true;
    this.#kill();
    await this.exited;
  }
}
