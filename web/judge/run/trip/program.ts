// A learner's program with a battery of inputs added, to be run wherever they already run it. No line moves.
import type { LabName } from '../../../core/labs.js';
import type { CodeLanguage } from '../../../labs/languages.js';
import { type Call, NoVerdict, type Program, type Run } from '../runner.js';
import { digest, packNumbers } from './codec.js';
import { SEAM } from './sign.js';

export interface Case extends Call {
  /** The right answer, one row to a line. */
  expected: string;
}

/** What a harness says of a crash, in a form of its own. */
export type Crash = Pick<Run, 'ending' | 'status' | 'errors' | 'places'>;

/** One language's half. `fill` puts the battery into the text of a harness. */
interface Dialect {
  fileName: string;
  text: string;
  /** May throw a CompileFailure or a NoVerdict. */
  readCrash(details: string): Crash;
}

type Fill = (harness: string) => string;
export type Writer = (program: Program, fill: Fill) => Dialect;

export interface Trip extends Dialect {
  lab: LabName;
  program: Program;
  cases: Case[];
  heading: string;
}

/** After a warning at SLOW_SECONDS, which a host with a limit of its own may be the last to show. */
export const LIMIT_SECONDS = 10;
export const SLOW_SECONDS = 3;

const SETTINGS = {
  LIMIT_SECONDS,
  SLOW_SECONDS,
  /** Of one wrong result, packed. The battery stops after so many failures, or once they have printed so much. */
  MOST_PACKED: 4000,
  MOST_FAILURES: 10,
};

const loadC = async () => (await import('./c.js')).write;
const WRITERS: Record<CodeLanguage, () => Promise<Writer>> = {
  python: async () => (await import('./python.js')).write,
  javascript: async () => (await import('./javascript.js')).write,
  c: loadC,
  cpp: loadC,
  java: async () => (await import('./java.js')).write,
};

/** The right result as a harness holds it: JSON, or printed rows without the blanks that a judge forgives. */
export function rightResult({ expected }: Case, { calling }: Program): string {
  const rows = expected.split('\n').slice(0, -1);
  return calling === 'solution' ? JSON.stringify(rows) : rows.map((row) => row.trimEnd()).join('\n');
}

const rowsIn = ({ input }: Case): number[][] =>
  (input.match(/-?\d[-\d, ]*/g) ?? []).map((row) => row.split(/[, ]+/).map(Number));

/**
 * For each input: the digest, length and rows of its answer; its width; how many numbers it has, and those packed; and
 * how many zeros follow, since a row of them may end an input, and would stretch its range.
 */
function batteryOf(cases: Case[], program: Program): number[] {
  return cases.flatMap((one) => {
    const rows = rowsIn(one);
    const zeros = rows.at(-1)?.every((number) => number === 0) ? (rows.pop()?.length ?? 0) : 0;
    const [numbers, right] = [rows.flat(), rightResult(one, program)];
    const packed = packNumbers(numbers);
    if (!packed) throw new RangeError('an input of the battery does not pack');
    return [digest(right), right.length, one.rows, rows[0]?.length ?? 1, numbers.length, ...packed, zeros];
  });
}

/** Rejects with a CompileFailure or a NoVerdict, where the text alone shows that it could not run. */
export async function tripOf(lab: LabName, given: Program, cases: Case[]): Promise<Trip> {
  const program = { ...given, source: given.source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n') };
  if (program.source.includes(SEAM)) {
    throw new NoVerdict('unsupported', {
      en: 'This program already has the test inputs added. Put your own code back in the editor.',
      ko: '이미 테스트 입력을 붙인 프로그램입니다. 편집기에는 원래 코드를 넣으세요.',
    });
  }
  const battery = batteryOf(cases, program).join(' ');
  const name = [lab, program.language, ...[program.source.trimEnd(), battery].map((text) => digest(text).toString(16))];
  // In pieces, since compilers limit the length of one literal, and editors that of a line.
  const pieces = battery.match(/.{1,110}( |$)/g) ?? [];
  const values: Record<string, string | number> = {
    ...SETTINGS,
    NAME: `"${name.join(':')}"`,
    IS_SOLUTION: Number(program.calling === 'solution'),
    BATTERY: pieces.map((piece) => `"${piece}"`).join(/^java/.test(program.language) ? ' +\n' : '\n'),
  };
  const fill: Fill = (harness) => harness.replace(/\bTRIP_([A-Z_]+)\b/g, (all, key) => String(values[key] ?? all));
  const dialect = (await WRITERS[program.language]())(program, fill);
  return { ...dialect, lab, program, cases, heading: name.join(':') };
}
