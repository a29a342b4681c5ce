// Runs the judge, one program at a time, and holds each lab's last verdict. A run goes on behind other screens.

import type { Engine } from '../../core/engine.js';
import type { LabName } from '../../core/labs.js';
import type { CodeLanguage } from '../../labs/languages.js';
import type { Panel, Shell } from '../../shell/shell.js';
import { NoVerdict } from '../run/runner.js';
import { closeIdle, loadRuntime, prepare, type RuntimeStatus, runtimeStatus } from '../run/sandbox/index.js';
import { type Judgement, judge, type Progress } from '../search/index.js';
import { inBoth } from '../words.js';
import type { Code } from './packing.js';

const PROGRESS_MS = 120;

export interface Attempt extends Code {
  lab: LabName;
  /** What the judge is doing, while it runs. */
  work?: Progress | { stage: 'downloading'; bytes: number; of: number };
  /** It is being run somewhere else, by the round trip. */
  elsewhere?: boolean;
  /** Set as soon as the verdict is known. */
  judgement?: Judgement;
  /** Why it ended early. */
  stopped?: NoVerdict | 'cancelled';
}

function noVerdictFor(error: unknown): NoVerdict {
  if (error instanceof NoVerdict) return error;
  const reason = error instanceof Error ? error.message : String(error);
  return new NoVerdict(
    'load-failed',
    inBoth((words) => words.noVerdict.judgeFailed(reason)),
  );
}

export class Judging implements Panel {
  readonly #attempts = new Map<LabName, Attempt>();
  readonly #counterexamples = new Map<LabName, string>();
  /** Null while it is being asked for. */
  readonly #runtimes = new Map<CodeLanguage, RuntimeStatus | NoVerdict | null>();
  #running: { attempt: Attempt; stop: AbortController } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly shell: Pick<Shell, 'figure' | 'update'>,
    private readonly engine: Engine,
  ) {}

  /** The last attempt in the lab that is on screen. */
  get attempt(): Attempt | undefined {
    const { lab } = this.shell.figure;
    return lab && this.#attempts.get(lab);
  }

  /** What running a language takes, or why that is not known; nothing until `ask` has found out. */
  runtime(language: CodeLanguage): RuntimeStatus | NoVerdict | undefined {
    return this.#runtimes.get(language) ?? undefined;
  }

  /** Fetches a small list, and no runtime. With `again`, a failure is forgotten. */
  async ask(language: CodeLanguage, again = false): Promise<void> {
    if (this.#runtimes.has(language) && !(again && this.runtime(language) instanceof NoVerdict)) return;
    this.#runtimes.set(language, null);
    this.#runtimes.set(language, await runtimeStatus(language).catch(noVerdictFor));
    this.shell.update();
  }

  async run(lab: LabName, code: Code): Promise<void> {
    const attempt = this.begin(lab, code);
    const stop = new AbortController();
    const { signal } = stop;
    const tell = (work: Attempt['work'], soFar = attempt.judgement) => {
      if (signal.aborted) return;
      const news = work?.stage !== attempt.work?.stage || !soFar !== !attempt.judgement;
      Object.assign(attempt, { work, judgement: soFar });
      this.#redraw(news);
    };
    this.#running = { attempt, stop };
    tell({ stage: 'preparing', run: 0 });
    try {
      const status = this.runtime(code.language);
      if (status instanceof NoVerdict || !status?.kept) {
        await loadRuntime(code.language, signal, (bytes, of) => tell({ stage: 'downloading', bytes, of }));
        // Two languages may share one runtime, so the status of each is asked for again.
        this.#runtimes.clear();
      }
      const first = this.#counterexamples.get(lab);
      const onProgress = (progress: Progress) => tell(progress, progress.soFar);
      tell(undefined, await judge(this.engine, lab, code, { prepare, signal, first, onProgress }));
    } catch (error) {
      if (!signal.aborted) attempt.stopped = noVerdictFor(error);
    }
    if (!signal.aborted) this.#finish();
  }

  /** Takes the place of the lab's last attempt, and ends any run. */
  begin(lab: LabName, code: Code): Attempt {
    this.cancel();
    const attempt = { lab, ...code };
    this.#attempts.set(lab, attempt);
    this.shell.update();
    return attempt;
  }

  /** Stops the run. A failure that has already been found is kept. */
  cancel(): void {
    if (!this.#running) return;
    this.#running.attempt.stopped = 'cancelled';
    this.#running.stop.abort();
    this.#finish();
  }

  destroy(): void {
    this.#running?.stop.abort();
    clearTimeout(this.#timer);
    closeIdle();
  }

  #finish(): void {
    if (!this.#running) return;
    const { attempt } = this.#running;
    const input = attempt.judgement?.failure?.input;
    if (input !== undefined) this.#counterexamples.set(attempt.lab, input);
    attempt.work = this.#running = undefined;
    this.#redraw(true);
  }

  /** Progress is redrawn on a timer, since hundreds of runs may finish in a second. */
  #redraw(now: boolean): void {
    if (now) this.shell.update();
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.shell.update();
    }, PROGRESS_MS);
  }
}
