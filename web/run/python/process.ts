import { needProgram } from '../process/find.js';
import type { Prepare } from '../runner.js';
import { processVenue } from '../script/process.js';
import { scriptRunner } from '../script/runner.js';
import { HARNESS } from './harness.js';

const START = 'import sys; sys.path[0] = sys.argv[1]; import judge_harness; judge_harness.in_process()';

export const prepare: Prepare = async ({ source, calling }, signal) => {
  const python = needProgram('Python', 'python3', 'python');
  // One order of sets for every run, so that a failure repeats; and numpy's threads would take the memory allowed.
  const env = { PYTHONHASHSEED: '0', OPENBLAS_NUM_THREADS: '1', PYTHONSAFEPATH: '', PYTHONDONTWRITEBYTECODE: '' };
  const venue = processVenue(HARNESS, (folder) => [python, '-c', START, folder], env);
  return scriptRunner(venue, calling, () => source, signal);
};
