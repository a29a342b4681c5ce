// Our own C, which is compiled beside the learner's.
import checks from './harness/checks.c?text';
import prelude from './harness/prelude.h?text';
import report from './harness/report.c?text';
import reportHeader from './harness/report.h?text';

export { default as ALL_HEADERS } from './harness/stdc++.h?text';

/** The stack of a program, as roomy as on the judges. */
export const STACK_BYTES = 2 ** 28;

/** The files that make `runtime.c`, given the part that is particular to where the program runs. */
export const harnessFiles = (platform: string): Record<string, string> => ({
  'prelude.h': prelude,
  'report.h': reportHeader,
  'runtime.c': [report, checks, platform].join('\n'),
});
