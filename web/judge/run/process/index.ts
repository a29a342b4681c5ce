// Runs a learner's program as a process, on the compilers that this machine has.
import folders from '../../../generated/languages/process.js';
import { LANGUAGES } from '../../../labs/language-table.js';
import type { Prepare } from '../runner.js';

export { commandRunner } from './run.js';

export const prepareProcess: Prepare = (program, signal) =>
  folders[LANGUAGES[program.language].folder].prepare(program, signal);
