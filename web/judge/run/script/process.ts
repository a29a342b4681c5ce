// Runs a harness as a process. It reads job.json in its folder, and leaves result.json there.
import { runProcess } from '../process/run.js';
import { Scratch } from '../process/scratch.js';
import { NoVerdict, type Run } from '../runner.js';
import { inBoth } from '../words.js';
import { lacking } from './errors.js';
import { type Executor, GRACE_SECONDS, type Job } from './job.js';

export function harnessFailure(command: string[], run: Run): NoVerdict {
  const reason = run.errors.trim().split('\n').at(-1) || run.status;
  return new NoVerdict(
    'load-failed',
    inBoth((words) => words.noVerdict.harnessFailed(command[0] ?? '', String(reason))),
  );
}

/** `commandFor` gets the folder that holds `files`. */
export function processExecutor(
  files: Record<string, string>,
  commandFor: (folder: string, job: Job) => string[],
  env: NodeJS.ProcessEnv,
): Executor {
  const harness = new Scratch();
  for (const [name, text] of Object.entries(files)) harness.write(name, text);
  return {
    async execute(job, signal) {
      const scratch = new Scratch();
      try {
        scratch.write('job.json', JSON.stringify(job));
        const { seconds, bytes, memoryBytes } = job.limits;
        const command = commandFor(harness.folder, job);
        const outer = { seconds: seconds + GRACE_SECONDS, bytes, memoryBytes: 2 * memoryBytes };
        const run = await runProcess({ command, cwd: scratch.folder, env, printsFreely: true }, outer, signal);
        const jobResult = run.ending === 'finished' && scratch.take('result.json');
        if (jobResult && run.output && job.calling === 'streams') throw lacking('standard output, by this route');
        if (jobResult) return JSON.parse(jobResult);
        if (/heap out of memory|invalid (array|size|table)/.test(run.errors))
          return { ...run, ending: 'out-of-memory', errors: '', readInput: undefined };
        // Only a program can have the interpreter killed. Any other silence is the harness's own failure.
        if (job.task !== 'check' && typeof run.status === 'string') return { ...run, readInput: undefined };
        throw harnessFailure(command, run);
      } finally {
        scratch.remove();
      }
    },
    close: async () => harness.remove(),
  };
}
