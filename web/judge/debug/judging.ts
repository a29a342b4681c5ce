// Runs or judges one program at a time, and holds each lab's last attempt. A run goes on behind other screens.

import type { Engine } from '../../core/engine.js';
import type { LabName } from '../../core/labs.js';
import type { CodeLanguage } from '../../labs/languages.js';
import type { Panel, Shell } from '../../shell/shell.js';
import { NoVerdict } from '../run/runner.js';
import { closeIdle, loadRuntime, prepare, type RuntimeStatus, runtimeStatus } from '../run/sandbox/index.js';
import { type Failure, type Judgement, judge, type Progress } from '../search/index.js';
import { buildsAsCpp } from '../search/other-language.js';
import { runOnce } from '../search/run-once.js';
import { judgeOf } from '../sites/index.js';
import type { Code } from '../source-text.js';
import { inBoth } from '../words.js';

const PROGRESS_MS = 120;
/** After this long with no data, the learner is told. The sentences that do so state this time. */
const STALL_MS = 10_000;

/** Run tries the input on screen, and Judge searches for an input that fails. */
export type Action = 'run' | 'judge';

export interface Attempt extends Code {
  lab: LabName;
  action: Action;
  /** What the judge is doing, while it runs. */
  work?: Progress | { stage: 'downloading'; bytes: number; of: number; stalled?: boolean };
  /** It is being run somewhere else, by the round trip. */
  elsewhere?: boolean;
  /** Set as soon as the verdict is known. */
  judgement?: Judgement;
  /** Why it ended early. */
  stopped?: NoVerdict | 'cancelled' | 'bad-input';
  /** It was taken for C, and builds only as C++. */
  isCpp?: boolean;
}

/** The counterexample, once no plainer or smaller input is being sought to replace it. */
export const settledFailure = ({ work, judgement }: Attempt): Failure | undefined =>
  !work || work.stage === 'explaining' || work.stage === 'mending' ? judgement?.failure : undefined;

function noVerdictFor(error: unknown): NoVerdict {
  if (error instanceof NoVerdict) return error;
  const reason = error instanceof Error ? error.message : String(error);
  const timedOut = error instanceof DOMException && error.name === 'TimeoutError';
  return new NoVerdict(
    'load-failed',
    inBoth(({ noVerdict }) => (timedOut ? noVerdict.noReply : noVerdict.judgeFailed(reason))),
  );
}

export class Judging implements Panel {
  readonly #attempts = new Map<LabName, Attempt>();
  readonly #counterexamples = new Map<LabName, string>();
  /** Null while it is being asked for. */
  readonly #runtimes = new Map<CodeLanguage, RuntimeStatus | NoVerdict | null>();
  #running: { attempt: Attempt; request: string; stop: AbortController } | undefined;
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
    this.#runtimes.set(language, await runtimeStatus(language, AbortSignal.timeout(STALL_MS)).catch(noVerdictFor));
    this.shell.update();
  }

  /** Runs the program on `input`, or judges it if there is none. If just that is under way already, it goes on. */
  async start(lab: LabName, code: Code, input?: string): Promise<void> {
    const request = JSON.stringify([lab, code.language, code.source, input]);
    if (request === this.#running?.request) return;
    const attempt = this.begin(lab, code, input === undefined ? 'judge' : 'run');
    const stop = new AbortController();
    const { signal } = stop;
    const tell = (work: Attempt['work'], soFar = attempt.judgement) => {
      if (signal.aborted) return;
      const news = work?.stage !== attempt.work?.stage || !soFar !== !attempt.judgement;
      Object.assign(attempt, { work, judgement: soFar });
      this.#redraw(news);
    };
    this.#running = { attempt, request, stop };
    tell({ stage: 'preparing', run: 0 });
    try {
      const status = this.runtime(code.language);
      if (status instanceof NoVerdict || !status?.kept) await this.#download(code.language, signal, tell);
      const onProgress = (progress: Progress) => tell(progress, progress.soFar);
      const options = { prepare, signal, first: this.#counterexamples.get(lab), onProgress };
      const judgement = await (input === undefined
        ? judge(this.engine, lab, code, options)
        : runOnce(this.engine, lab, code, input, options));
      tell(attempt.work, judgement);
    } catch (error) {
      if (!signal.aborted) attempt.stopped = noVerdictFor(error);
    }
    const { judgement, stopped } = attempt;
    const unbuilt =
      stopped instanceof NoVerdict ? stopped.code === 'unsupported' : judgement?.verdict === 'compile-error';
    if (unbuilt && !judgement?.copied && !signal.aborted) {
      const program = { ...code, calling: judgeOf(lab).calling };
      attempt.isCpp = await buildsAsCpp(program, prepare, signal).catch(() => false);
    }
    if (!signal.aborted) this.#finish();
  }

  /** Takes the place of the lab's last attempt, and ends any run. */
  begin(lab: LabName, code: Code, action: Action): Attempt {
    this.cancel();
    const attempt = { lab, action, ...code };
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

  async #download(language: CodeLanguage, signal: AbortSignal, tell: (work: Attempt['work']) => void): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const onBytes = (bytes: number, of: number) => {
      tell({ stage: 'downloading', bytes, of });
      clearTimeout(timer);
      timer = setTimeout(() => tell({ stage: 'downloading', bytes, of, stalled: true }), STALL_MS);
    };
    const status = this.runtime(language);
    onBytes(0, status instanceof NoVerdict ? 0 : (status?.bytes ?? 0));
    await loadRuntime(language, signal, onBytes).finally(() => clearTimeout(timer));
    // Two languages may share one runtime, so the status of each is asked for again.
    this.#runtimes.clear();
  }

  #finish(): void {
    if (!this.#running) return;
    const { attempt } = this.#running;
    const input = attempt.judgement?.failure?.input;
    if (input !== undefined && attempt.action === 'judge') this.#counterexamples.set(attempt.lab, input);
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
