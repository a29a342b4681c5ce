// Runs a harness in a process: a new one for each job, or one that is kept.
import { KeptProcess } from '../process/kept.js';
import { runProcess } from '../process/run.js';
import { Scratch } from '../process/scratch.js';
import { type Limits, NoVerdict, type Run } from '../runner.js';
import { inBoth } from '../words.js';
import { lacking } from './errors.js';
import { asLine, type Executor, GRACE_SECONDS, type Job, type JobResult } from './job.js';

export interface Harness {
  /** The harness's files, by name. */
  files: Record<string, string>;
  /** `folder` holds those files. */
  command(folder: string, limits: Limits): string[];
  /** Added to our own environment. */
  env: NodeJS.ProcessEnv;
}

/** A harness that has not stopped its program is ended at these wider limits. */
const outerLimits = ({ limits: { seconds, bytes, memoryBytes } }: Job): Limits => ({
  seconds: seconds + GRACE_SECONDS,
  bytes,
  memoryBytes: 2 * memoryBytes,
});

/** What it means when a harness has ended and given no result. */
function withoutResult(job: Job, [interpreter = '']: string[], run: Run): JobResult {
  if (/heap out of memory|invalid (array|size|table)/.test(run.errors))
    return { ...run, ending: 'out-of-memory', errors: '', readInput: undefined };
  // Only a program can have the interpreter killed. Any other silence is the harness's own failure.
  if (job.task !== 'check' && typeof run.status === 'string') return { ...run, readInput: undefined };
  const reason = run.errors.trim().split('\n').at(-1) || String(run.status);
  throw new NoVerdict(
    'load-failed',
    inBoth((words) => words.noVerdict.harnessFailed(interpreter, reason)),
  );
}

function install({ files }: Harness): Scratch {
  const home = new Scratch();
  for (const [name, text] of Object.entries(files)) home.write(name, text);
  return home;
}

/** Starts a process for each job, in a new folder where it finds job.json and leaves result.json. */
export function freshExecutor(harness: Harness): Executor {
  const home = install(harness);
  return {
    async execute(job, signal) {
      const [command, scratch] = [harness.command(home.folder, job.limits), new Scratch()];
      try {
        scratch.write('job.json', JSON.stringify(job));
        const launch = { command, cwd: scratch.folder, env: harness.env, printsFreely: true };
        const run = await runProcess(launch, outerLimits(job), signal);
        const jobResult = run.ending === 'finished' && scratch.take('result.json');
        if (jobResult && run.output && job.calling === 'streams') throw lacking('standard output, by this route');
        return jobResult ? JSON.parse(jobResult) : withoutResult(job, command, run);
      } finally {
        scratch.remove();
      }
    },
    close: async () => home.remove(),
  };
}

/** Sends every job to one process, whose harness must keep each run's state from the next. */
export function keptExecutor(harness: Harness): Executor {
  const home = install(harness);
  let kept: KeptProcess | undefined;
  return {
    async execute(job, signal) {
      const command = harness.command(home.folder, job.limits);
      if (String(kept?.command) !== String(command)) kept?.close();
      if (!kept || kept.isClosed) kept = new KeptProcess(command, harness.env);
      const run = await kept.run(asLine(job), outerLimits(job), signal);
      const jobResult: JobResult = run.output ? JSON.parse(run.output) : withoutResult(job, command, run);
      if (jobResult.spent) kept.close();
      return jobResult;
    },
    async close() {
      kept?.close();
      home.remove();
    },
  };
}
