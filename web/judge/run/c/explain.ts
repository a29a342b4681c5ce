// The lines that a watched run bears out, in plain words.
import type { Both } from '../../../core/words.js';
import { commonest, onePerLine } from '../places.js';
import type { Place, Program, Run } from '../runner.js';
import { lostValue, usualErrors } from '../usual-errors.js';
import { inBoth } from '../words.js';
import { danglingIn } from './dangling.js';
import type { ReportEvent } from './report.js';
import { tidy } from './unit.js';

/** Runs a symbolizer on these hexadecimal addresses, and gives its output: each address, then its places. */
export type Symbolize = (addresses: string[]) => Promise<string>;

function crashWords({ status, errors }: Run): Both<string> {
  const [, index, length] = /\(which is (\d+)\) >=? this->size\(\) \(which is (\d+)\)/.exec(errors) ?? [];
  if (errors.includes('out_of_range'))
    return usualErrors.outOfRange(index && `${BigInt.asIntN(64, BigInt(index))}`, length);
  if (/length_error|bad_array_new_length/.test(errors)) return inBoth((words) => words.c.badLength);
  if (/Assertion.*failed/.test(errors)) return inBoth((words) => words.c.assertion);
  if (/terminat(e|ing) |was thrown/.test(errors)) return inBoth((words) => words.c.thrown);
  if (/(malloc|free|realloc)\(\)|double free|corrupted/.test(errors)) return inBoth((words) => words.c.brokenHeap);
  return status === 'SIGSEGV' || status === 'SIGBUS'
    ? inBoth((words) => words.c.badMemory)
    : inBoth((words) => words.c.aborted);
}

function wordsFor({ kind, values, isDeep }: ReportEvent, run: Run): Both<string> | undefined {
  const [first = '', ...rest] = values;
  if (kind === 'lost') return lostValue(first, rest, Number(first) < 64 ? 'long long' : '__int128');
  if (kind === 'index') return usualErrors.outOfRange(first, rest[0]);
  if (kind === 'zero') return inBoth((words) => words.c.divisionByZero);
  if (kind === 'no-return') return inBoth((words) => words.c.noReturn);
  if (kind === 'unterminated') return inBoth((words) => words.c.unterminated(first));
  if (kind === 'refused') return Number(first) < 0 ? inBoth((words) => words.c.badLength) : usualErrors.memorySpent();
  if (kind !== 'fault' && kind !== 'stopped') return undefined;
  if (isDeep && run.ending !== 'time-out') return usualErrors.deepRecursion();
  if (run.ending === 'out-of-memory') return usualErrors.memorySpent();
  return run.ending === 'crash' ? crashWords(run) : undefined;
}

/** Gives each event's lines of the learner's text, innermost first. */
async function locator(events: ReportEvent[], symbolize: Symbolize): Promise<(event: ReportEvent) => number[]> {
  const addresses = new Set(events.flatMap(({ line, frames }) => (line ? [] : frames)));
  const listing = addresses.size > 0 ? await symbolize([...addresses].map((at) => `0x${at.toString(16)}`)) : '';
  const lines = new Map<number, number>();
  for (const entry of listing.split(/^(?=0x)/m)) {
    const line = Number(/(?:^|[\\/])program\.c(?:pp)?:(\d+)/m.exec(entry)?.[1]);
    if (line) lines.set(Number.parseInt(entry, 16), line);
  }
  return ({ line, frames }) => (line ? [line] : frames.flatMap((address) => lines.get(address) ?? []));
}

/** Where a run was when it was stopped for its time. */
export async function whereStopped(events: ReportEvent[], symbolize: Symbolize): Promise<Place[]> {
  const stop = events.find(({ kind }) => kind === 'stopped');
  const line = stop && (await locator([stop], symbolize))(stop)[0];
  return line ? [{ line, what: usualErrors.timeSpent() }] : [];
}

export const ranAway = ({ ending }: Run): boolean => ending === 'time-out' || ending === 'endless-output';

/** `failed` is the run that got the verdict, and `watched` the one that made these events. */
export async function explain(
  program: Program,
  failed: Run,
  watched: Run,
  events: ReportEvent[],
  symbolize: Symbolize,
): Promise<Place[]> {
  // Only the later samples count, since a program may be slow for a while before it hangs.
  const samples =
    ranAway(failed) && watched.ending === failed.ending ? events.filter(({ kind }) => kind === 'sample') : [];
  const late = samples.slice(Math.floor(samples.length / 2));
  const faults = events.filter((event) => {
    const { kind, values } = event;
    // The checks use memory and stack of their own, and a slow program may wrap at 64 bits and still be right.
    if (kind === 'fault' || kind === 'stopped') return failed.ending !== 'finished';
    return kind === 'lost' ? !ranAway(failed) || values[0] === '32' : wordsFor(event, watched);
  });
  const linesOf = await locator([...faults, ...late], symbolize);
  const places = faults.flatMap((event) => {
    const line = event.isDeep ? commonest(linesOf(event)) : linesOf(event)[0];
    const what = wordsFor(event, watched);
    const lost = event.kind === 'lost' && { lostBits: Number(event.values[0]) };
    return line && what ? [{ line, what, ...lost }] : [];
  });
  const busiest = commonest(late.flatMap((sample) => linesOf(sample).slice(0, 1)));
  // Too much output stops both runs at the same point, but a time limit may stop the slower one earlier.
  if (busiest)
    places.unshift({
      line: busiest,
      what: failed.ending === 'time-out' ? inBoth((words) => words.c.maybeSlow) : usualErrors.timeSpent(),
    });
  const hasReturned = events.some(({ kind }) => kind === 'returning');
  return onePerLine([...(hasReturned ? danglingIn(tidy(program)) : []), ...places]);
}
