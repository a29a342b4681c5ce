// Runs a learner's program as a process, on the compilers that this machine has.
import { prepare as c } from '../c/process.js';
import { prepare as java } from '../java/process.js';
import { prepare as javascript } from '../javascript/process.js';
import { prepare as python } from '../python/process.js';
import { type CodeLanguage, NoVerdict, type Prepare } from '../runner.js';

export { commandRunner } from './run.js';

const PREPARERS: Partial<Record<CodeLanguage, Prepare>> = { python, javascript, c, cpp: c, java };

export const prepareProcess: Prepare = async (program, signal) => {
  const prepare = PREPARERS[program.language];
  if (prepare) return prepare(program, signal);
  throw new NoVerdict('no-runtime', {
    en: `There is no runner for ${program.language}.`,
    ko: `실행할 수 없는 언어입니다: ${program.language}.`,
  });
};
