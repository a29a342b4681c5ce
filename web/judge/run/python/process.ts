import { needProgram } from '../process/find.js';
import { runProcess } from '../process/run.js';
import type { Prepare } from '../runner.js';
import { harnessFailure, processExecutor } from '../script/process.js';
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
  // A fixed hash seed orders sets alike on every run, so a failure repeats. numpy's threads would use up the memory.
  const env = { PYTHONHASHSEED: '0', OPENBLAS_NUM_THREADS: '1', PYTHONDONTWRITEBYTECODE: '' };
  const executor = processExecutor(HARNESS, (folder) => [python, '-S', '-c', START, folder, ...path], env);
  return scriptRunner(executor, calling, (_, edit = source) => edit, signal);
};
