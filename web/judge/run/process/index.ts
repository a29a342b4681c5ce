// Runs a learner's program as a process, on the compilers that this machine has.

import type { CodeLanguage } from '../../../labs/languages.js';
import { prepare as c } from '../c/process.js';
import { prepare as java } from '../java/process.js';
import { prepare as javascript } from '../javascript/process.js';
import { prepare as python } from '../python/process.js';
import type { Prepare } from '../runner.js';

export { commandRunner } from './run.js';

const PREPARERS: Record<CodeLanguage, Prepare> = { python, javascript, c, cpp: c, java };

export const prepareProcess: Prepare = (program, signal) => PREPARERS[program.language](program, signal);
