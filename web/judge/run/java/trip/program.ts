// A learner's Java program with the test inputs added, to be run wherever they already run it.
import type { LabName } from '../../../../core/labs.js';
import { type Call, NoVerdict, type Program } from '../../runner.js';
import { loadPageSupport } from '../../sandbox/index.js';
import { inBoth } from '../../words.js';
import { digest, packNumbers } from './codec.js';
import { ADDED_BY } from './sign.js';
import type { TripLimits } from './write.js';

export interface Case extends Call {
  /** The right answer, one row to a line. */
  expected: string;
}

export interface Trip {
  lab: LabName;
  program: Program;
  cases: Case[];
  /** Names the lab, the code and the inputs, so that a console from another trip is noticed. */
  heading: string;
  /** The program to run, and the name that Java needs its file to have. */
  text: string;
  fileName: string;
}

/** The right result as the harness digests it: JSON, or printed rows without the blanks that a judge forgives. */
export function rightResult({ expected }: Case, { calling }: Program): string {
  const rows = expected.split('\n').slice(0, -1);
  return calling === 'solution' ? JSON.stringify(rows) : rows.map((row) => row.trimEnd()).join('\n');
}

const rowsIn = ({ input }: Case): number[][] =>
  (input.match(/-?\d[-\d, ]*/g) ?? []).map((row) => row.split(/[, ]+/).map(Number));

/**
 * For each input: the digest and length of its answer; its width; how many numbers it has, and those packed; and
 * how many zeros follow, since a row of them may end an input, and would stretch its range.
 */
function packCases(cases: Case[], program: Program): number[] {
  return cases.flatMap((one) => {
    const rows = rowsIn(one);
    const zeros = rows.at(-1)?.every((number) => number === 0) ? (rows.pop()?.length ?? 0) : 0;
    const [numbers, right] = [rows.flat(), rightResult(one, program)];
    const packed = packNumbers(numbers);
    if (!packed) throw new RangeError('a test input does not pack');
    return [digest(right), right.length, rows[0]?.length ?? 1, numbers.length, ...packed, zeros];
  });
}

/** Rejects with a CompileFailure or a NoVerdict if the text alone shows that the program could not run. */
export async function tripOf(lab: LabName, given: Program, cases: Case[], limits: TripLimits): Promise<Trip> {
  const program = { ...given, source: given.source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n') };
  if (program.source.includes(ADDED_BY)) {
    throw new NoVerdict(
      'unsupported',
      inBoth((words) => words.trip.alreadyAdded),
    );
  }
  const inputs = packCases(cases, program).join(' ');
  const name = [lab, program.language, ...[program.source.trimEnd(), inputs].map((text) => digest(text).toString(16))];
  const heading = name.join(':');
  const { java } = await loadPageSupport();
  return { ...java.writeTrip(program, heading, inputs, limits), lab, program, cases, heading };
}
