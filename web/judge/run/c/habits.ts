// Two habits that work on a learner's own machine and fail on the judge: a local file, and C's `void main`.
import type { Place, Program, Run } from '../runner.js';
import { streamAt } from '../streams.js';
import { inBoth } from '../words.js';
import type { ReportEvent } from './report.js';
import { type Near, rewrite } from './tokens.js';

const STREAM_PATHS = ['"/dev/stdin"', '"/dev/stdout"', '"/dev/stderr"'];

/**
 * A literal that starts a path out of the run's folder. The judge's machine has only /dev and /proc in common with the
 * learner's. A Windows path has two backslashes in the source, since one alone starts an escape, as in "x:\n".
 */
const ROOT = /^"(?:(?:\.\.\/|\/)+(?!dev\/|proc\/)(?=[\p{L}\d]{2})|[a-z]:(?:\\\\|\/)+)/iu;

/**
 * Keeps the learner's own files from the program, by whatever route a path reaches the call that opens it. Such a
 * path loses its start, and so leads into the run's own empty folder. A standard stream gets its usual path.
 */
function asOnJudge(literal: string): string {
  const stream = streamAt(literal.slice(1, -1));
  return stream === undefined ? literal.replace(ROOT, '"') : (STREAM_PATHS[stream] ?? literal);
}

/** Whether this token, a literal or a variable, is the whole name of a file that is being opened. */
function isFileName(text: string, near: Near): boolean {
  if (near(-1) !== '(' || !/^[,)]$/.test(near(1)) || !/^(?!(NULL|nullptr|void)$)["a-z_]/i.test(text)) return false;
  return /^f(re)?open$/.test(near(-2)) || /^[io]?fstream$/.test(near(-3)) || (near(-2) === 'open' && near(-3) === '.');
}

/** Gives the program the judge's paths, and has it report each line that opens a file, if that line runs. */
export const withJudgesFiles = (source: string): string =>
  rewrite(source, (text, near) => {
    const path = text.startsWith('"') ? asOnJudge(text) : text;
    if (!isFileName(text, near) || STREAM_PATHS.includes(path)) return path;
    const writes = /^"[wa]/.test(near(2)) || near(-3) === 'ofstream';
    return `(lattice_opens_file(__LINE__, ${Number(writes)}), ${path})`;
  });

/** The lines that explain a run with no need to watch it. A file is blamed only if its stream went unused. */
export function habitsIn({ calling }: Program, run: Run, events: ReportEvent[]): Place[] {
  if (calling !== 'streams') return [];
  return events.flatMap(({ kind, line }) => {
    if (kind === 'reads-file' && run.readInput === false) return { line, what: inBoth(({ c }) => c.readsFile) };
    if (kind === 'writes-file' && run.ending === 'finished' && run.output === '')
      return { line, what: inBoth(({ c }) => c.writesFile) };
    return kind === 'void-main' ? { line, what: inBoth(({ c }) => c.voidMain) } : [];
  });
}
