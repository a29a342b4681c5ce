import { join } from 'node:path';
import { needProgram } from '../process/find.js';
import type { Prepare } from '../runner.js';
import { keptExecutor } from '../script/process.js';
import { scriptRunner } from '../script/runner.js';
import { HARNESS } from './harness.js';
import confine from './judge_confine.py?text';
import server from './judge_server.py?text';

export const prepare: Prepare = async ({ source, calling }, signal) => {
  const python = needProgram('Python', 'python3', 'python');
  const executor = keptExecutor({
    files: { ...HARNESS, 'judge_confine.py': confine, 'judge_server.py': server },
    command: (folder) => [python, join(folder, 'judge_server.py')],
    // A fixed hash seed orders sets alike on every run, so a failure repeats. numpy's threads would use up the memory.
    env: { PYTHONHASHSEED: '0', OPENBLAS_NUM_THREADS: '1', PYTHONSAFEPATH: '', PYTHONDONTWRITEBYTECODE: '' },
  });
  return scriptRunner(executor, calling, (_, edit = source) => edit, signal);
};
