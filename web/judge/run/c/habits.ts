// Two habits that work on a learner's own machine and fail on the judge: a local file, and C's `void main`.
import type { Place, Program, Run } from '../runner.js';
import { streamAt } from '../streams.js';
import { inBoth } from '../words.js';
import type { ReportEvent } from './report.js';
import { type Near, rewrite } from './tokens.js';

const STREAM_PATHS = ['"/dev/stdin"', '"/dev/stdout"', '"/dev/stderr"'];

/** A path out of the run's own folder, to where only the learner's machine has anything. */
const OWN_MACHINE = /^"(?:\/(?!dev\/|proc\/|tmp\/[^/]*$)|[a-z]:)/i;

/** Whether this token is the whole name of a file that is being opened. */
function isFileName(text: string, near: Near): boolean {
  if (near(-1) !== '(' || !/^[,)]$/.test(near(1)) || /^(NULL|nullptr)$/.test(text)) return false;
  if (/^f(re)?open$/.test(near(-2))) return /^["a-z_]/i.test(text);
  return text.startsWith('"') && (near(-2) === 'open' || /^[io]?fstream$/.test(near(-3)));
}

/** Has the program report each line that opens a file, if that line runs. A standard stream gets its usual path. */
export function reportFiles(source: string): string {
  return rewrite(source, (text, near) => {
    if (!isFileName(text, near)) return undefined;
    const stream = streamAt(text.slice(1, -1));
    if (stream !== undefined) return STREAM_PATHS[stream];
    const writes = /^"[wa]/.test(near(2)) || near(-3) === 'ofstream';
    const path = OWN_MACHINE.test(text) ? `"/on-the-judge/" ${text}` : text;
    return `(lattice_opens_file(__LINE__, ${Number(writes)}), ${path})`;
  });
}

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
