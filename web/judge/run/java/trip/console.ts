// Reads what a round trip's program printed. A record counts only if its checksum is right; other text is ignored.
import { NoVerdict, type Run } from '../../runner.js';
import { lacking } from '../../script/errors.js';
import { nothingToCall } from '../../usual-errors.js';
import { inBoth, type runWords } from '../../words.js';
import { placesOf } from '../explain.js';
import { digest, unpackText } from './codec.js';
import { type Case, rightResult, type Trip } from './program.js';
import { ADDED_BY, HEADING, RECORD, SLOW_SECONDS } from './sign.js';

/** A run is `unseen` if its digest shows that its result is wrong, but the result was too long to print. */
export type TripRun = Run & { unseen?: boolean };

interface PrintedRecord {
  kind: string;
  seconds: number;
  details: string;
}

type TripWords = typeof runWords.en.trip;

const refusal = (say: (trip: TripWords) => string) =>
  new NoVerdict(
    'unsupported',
    inBoth(({ trip }) => say(trip)),
  );

/** The records by position. Programmers runs the program once for each sample, and any one copy of a record will do. */
function recordsIn(text: string, { heading }: Trip): Map<number, PrintedRecord> {
  const records = new Map<number, PrintedRecord>();
  for (const [, body = '', check = ''] of text.matchAll(RECORD)) {
    if ((digest(heading + body) & 0xffff) !== Number.parseInt(check, 16)) continue;
    const [index, kind = '', milliseconds, details = ''] = body.split(':');
    const known = records.get(Number(index));
    if (known && known.kind !== 's') continue;
    records.set(Number(index), { kind, seconds: Number(milliseconds) / 1000, details });
  }
  return records;
}

/** `details` are the learner's lines on the stack, and on the next line what was thrown. */
function crashOf(details: string, { program }: Trip): Partial<Run> {
  const [lines = '', thrown = ''] = details.split(/\n(.*)/s);
  if (thrown.includes('NoSuchMethodException: lattice'))
    throw new NoVerdict('unsupported', nothingToCall(program.calling));
  if (/ClassNotFoundException|AccessControlException|SecurityException/.test(thrown)) throw lacking(thrown);
  const status = /\$Trip\$Exit: (-?\d+)/.exec(thrown)?.[1];
  if (status) return { ending: 'crash', status: Number(status) };
  const places = placesOf({ thrown, lines: lines.match(/\d+/g)?.map(Number) });
  return { ending: thrown.includes('OutOfMemoryError') ? 'out-of-memory' : 'crash', status: 1, errors: thrown, places };
}

/**
 * The kinds: `o` right; `w` wrong, and `u` wrong with its input unread; `l` wrong and too long; `c` a crash; `f` a
 * flood of output; `t` out of time; and `m` out of memory. Two more are no result: `s` is slow so far, and `h` has
 * filled a heap that is smaller than the judge's.
 */
function runOf({ kind, seconds, details }: PrintedRecord, one: Case, trip: Trip): TripRun {
  const run: Run = { ending: 'finished', status: 0, output: '', errors: '', seconds };
  if (kind === 'c') return { ...run, ...crashOf(unpackText(details), trip) };
  if (kind === 'f') return { ...run, ending: 'endless-output', status: 'SIGKILL' };
  if (kind === 't')
    return { ...run, ending: 'time-out', status: 'SIGKILL', places: placesOf({ samples: [Number(details)] }) };
  if (kind === 'm') return { ...run, ending: 'out-of-memory', status: 'SIGKILL' };
  const result = kind === 'o' ? rightResult(one, trip.program) : unpackText(details);
  const held = trip.program.calling === 'solution' ? { returned: result } : { output: result, readInput: kind !== 'u' };
  return { ...run, ...held, unseen: kind === 'l' };
}

/** Why a console has no record of the first input. */
function whyNothing(text: string, trip: Trip, hasLater: boolean): NoVerdict {
  const headings = [...text.matchAll(HEADING)].map((match) => match.slice(1));
  const isOurs = headings.some((parts) => parts.join(':') === trip.heading);
  if (isOurs && !hasLater) return refusal((trip) => trip.endsBeforeFirst);
  const [lab, language, code] = (hasLater ? undefined : headings.at(-1)) ?? [];
  const [ourLab, ourLanguage, ourCode] = trip.heading.split(':');
  if (lab && lab !== ourLab) return refusal((trip) => trip.otherProblem);
  if (lab && (language !== ourLanguage || code !== ourCode)) return refusal((trip) => trip.otherCode);
  if (lab) return refusal((trip) => trip.otherInputs);
  if (hasLater || text.search(RECORD) >= 0) return refusal((trip) => trip.startMissing);
  return refusal((trip) => trip.noResults);
}

function whyShort(done: number, { cases }: Trip, next: PrintedRecord | undefined, hasLater: boolean): NoVerdict {
  const soFar = (trip: TripWords) => trip.rightSoFar(done, cases.length);
  if (hasLater) return refusal((trip) => trip.nextMissing(soFar(trip)));
  if (!next) return refusal((trip) => trip.endsEarly(soFar(trip)));
  const line = Number(next.details);
  return refusal((trip) =>
    line ? trip.stillRunningAt(soFar(trip), SLOW_SECONDS, line) : trip.stillRunning(soFar(trip), SLOW_SECONDS),
  );
}

/**
 * The runs of the first inputs: all of them, or enough to include a failure. Otherwise it throws a NoVerdict that says
 * what is wrong with the console.
 */
export function readConsole(pasted: string, trip: Trip): TripRun[] {
  if (pasted.includes(ADDED_BY)) throw refusal((trip) => trip.isTheProgram);
  // A console may wrap a record anywhere.
  const text = pasted.replace(/[\s\p{Cf}]/gu, '');
  const records = recordsIn(text, trip);
  const runs: TripRun[] = [];
  let hasFailed = false;
  for (const [index, one] of trip.cases.entries()) {
    const record = records.get(index);
    if (!record || record.kind === 's' || record.kind === 'h') {
      if (hasFailed) break;
      if (record?.kind === 'h') throw refusal((trip) => trip.smallHeap(record.details));
      const hasLater = [...records.keys()].some((other) => other > index);
      throw index > 0 || (record && !hasLater)
        ? whyShort(index, trip, record, hasLater)
        : whyNothing(text, trip, hasLater);
    }
    hasFailed ||= record.kind !== 'o';
    runs.push(runOf(record, one, trip));
  }
  return runs;
}
