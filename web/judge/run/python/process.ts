import { needProgram } from '../process/find.js';
import { runProcess } from '../process/run.js';
import type { Prepare } from '../runner.js';
import { harnessFailure, processVenue } from '../script/process.js';
import { scriptRunner } from '../script/runner.js';
import { HARNESS } from './harness.js';

const START = 'import sys; sys.path[:] = sys.argv[1:]; import judge_hosts; judge_hosts.in_process()';
const LOCATE = 'import sys; print(sys.executable); print("\\n".join(filter(None, sys.path)))';

/** A version manager's shim and `site` can each take longer than a run, so they are asked once where things are. */
async function locate(signal: AbortSignal): Promise<string[]> {
  const command = [needProgram('Python', 'python3', 'python'), '-c', LOCATE];
  const limits = { seconds: 60, bytes: 2 ** 16, memoryBytes: Infinity };
  const run = await runProcess({ command, env: { PYTHONIOENCODING: 'utf-8' } }, limits, signal);
  if (run.ending !== 'finished') throw harnessFailure(command, run);
  return run.output.trim().split(/\r?\n/);
}

export const prepare: Prepare = async ({ source, calling }, signal) => {
  const [python = '', ...path] = await locate(signal);
  // One order of sets for every run, so that a failure repeats; and numpy's threads would take the memory allowed.
  const env = { PYTHONHASHSEED: '0', OPENBLAS_NUM_THREADS: '1', PYTHONDONTWRITEBYTECODE: '' };
  const venue = processVenue(HARNESS, (folder) => [python, '-S', '-c', START, folder, ...path], env);
  return scriptRunner(venue, calling, (_, edit = source) => edit, signal);
};
