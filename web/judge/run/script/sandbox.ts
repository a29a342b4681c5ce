// Runs a harness in a sandbox. The sandbox is reused until a run leaves it unfit for another.
import type { CodeLanguage } from '../../../labs/languages.js';
import { loadRuntime } from '../sandbox/runtimes.js';
import { openSandbox, type Sandbox, sandboxFailure } from '../sandbox/sandbox.js';
import { type Executor, GRACE_SECONDS, type Job, type JobResult } from './job.js';

/** A worker is asked to start its runtime first, so that starting does not count as a program's time. */
export type ScriptRequest = Job | 'start';
type ScriptSandbox = Sandbox<ScriptRequest, JobResult | undefined>;

const START_SECONDS = 180;
/** Python takes seconds to start, so an idle worker waits this long for the learner's next attempt. */
const IDLE_SECONDS = 300;

const idle = new Map<CodeLanguage, { box: ScriptSandbox; timer: ReturnType<typeof setTimeout> }>();

function takeIdle(language: CodeLanguage): ScriptSandbox | undefined {
  const { box, timer } = idle.get(language) ?? {};
  idle.delete(language);
  clearTimeout(timer);
  return box;
}

/** Ends the workers that wait for another attempt. */
export function closeIdle(): void {
  for (const language of idle.keys()) takeIdle(language)?.close();
}

async function start(language: CodeLanguage, script: string, signal: AbortSignal): Promise<ScriptSandbox> {
  const box: ScriptSandbox = await openSandbox(script, await loadRuntime(language, signal), signal);
  if (await box.ask('start', START_SECONDS, signal)) throw sandboxFailure('the runtime did not start');
  return box;
}

/** `keepsWorker`: whether the worker is worth keeping for the next program. */
export function sandboxExecutor(language: CodeLanguage, script: string, keepsWorker: boolean): Executor {
  const life = new AbortController();
  let box = takeIdle(language);
  let [busy, heavy] = [false, false];

  async function execute(job: Job, signal: AbortSignal): Promise<JobResult> {
    for (const one of [signal, life.signal]) one.throwIfAborted();
    if (!box || box.closed) box = await start(language, script, signal);
    if (life.signal.aborted) box.close();
    busy = true;
    const { seconds } = job.limits;
    const answer = await box.ask(job, seconds + GRACE_SECONDS, signal).finally(() => {
      busy = false;
    });
    if (!answer) throw sandboxFailure('no answer');
    if (typeof answer === 'string') return { ending: answer, status: 'SIGKILL', output: '', errors: '', seconds };
    heavy = answer.heavy ?? false;
    if (answer.spent) box.close();
    return answer;
  }

  return {
    execute,
    async close() {
      life.abort(sandboxFailure('closed'));
      if (keepsWorker && box && !box.closed && !busy && !heavy && !idle.has(language))
        idle.set(language, { box, timer: setTimeout(() => takeIdle(language)?.close(), IDLE_SECONDS * 1000) });
      else box?.close();
      box = undefined;
    },
  };
}
