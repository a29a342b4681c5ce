// The lines that a watched run bears out, in plain words.
import type { Both } from '../../../core/words.js';
import { commonest, onePerLine } from '../places.js';
import type { Place, Program, Run } from '../runner.js';
import { lostValue, usualErrors } from '../usual-errors.js';
import { danglingIn } from './dangling.js';
import type { Event } from './report.js';
import { tidy } from './unit.js';

/** Runs a symbolizer on these hexadecimal addresses, and gives its output: each address, then its places. */
export type Symbolize = (addresses: string[]) => Promise<string>;

const WORDS = {
  badMemory: {
    en: 'This uses memory that is not the program’s: a bad index or pointer, perhaps made earlier.',
    ko: '잘못된 메모리에 접근합니다. 인덱스나 포인터가 잘못되었고, 그 값은 앞에서 만들어졌을 수도 있습니다.',
  },
  noReturn: {
    en: 'This function reaches its end without returning a value.',
    ko: '이 함수가 값을 반환하지 않고 끝납니다.',
  },
  badLength: {
    en: 'The length asked for here is negative, or far too large.',
    ko: '여기서 요청한 길이가 음수이거나 지나치게 큽니다.',
  },
  stops: { en: 'The program is aborted here.', ko: '이 줄에서 프로그램이 강제로 종료됩니다.' },
  heap: {
    en: 'The heap is found broken here, perhaps by a write out of range or a second free, earlier on.',
    ko: '여기서 힙 손상이 발견됩니다. 앞에서 범위 밖에 썼거나 같은 메모리를 두 번 해제했을 수 있습니다.',
  },
  maybeSlow: {
    en: 'A second, slower run ended up spending its time here, so this may be the slow part.',
    ko: '조금 느리게 다시 실행해 보니 이 줄에서 시간을 쓰고 있었습니다. 이 부분이 느린 곳일 수 있습니다.',
  },
  assertion: { en: 'This assertion fails.', ko: '이 assert가 실패합니다.' },
  thrown: {
    en: 'An exception is thrown here, and nothing catches it.',
    ko: '여기서 던진 예외를 아무도 잡지 않습니다.',
  },
  unterminated: (size = '') => ({
    en: `The string made here fills all ${size} of its bytes, so it has no '\\0' to end it.`,
    ko: `여기서 만든 문자열이 ${size}바이트를 모두 채워서, 끝을 알리는 '\\0'이 없습니다.`,
  }),
};

function crashWords({ status, errors }: Run): Both<string> {
  const [, index, length] = /\(which is (\d+)\) >=? this->size\(\) \(which is (\d+)\)/.exec(errors) ?? [];
  if (errors.includes('out_of_range'))
    return usualErrors.outOfRange(index && `${BigInt.asIntN(64, BigInt(index))}`, length);
  if (/length_error|bad_array_new_length/.test(errors)) return WORDS.badLength;
  if (/Assertion.*failed/.test(errors)) return WORDS.assertion;
  if (/terminat(e|ing) |was thrown/.test(errors)) return WORDS.thrown;
  if (/(malloc|free|realloc)\(\)|double free|corrupted/.test(errors)) return WORDS.heap;
  return status === 'SIGSEGV' || status === 'SIGBUS' ? WORDS.badMemory : WORDS.stops;
}

function wordsFor({ kind, values, isDeep }: Event, run: Run): Both<string> | undefined {
  const [first = '', ...rest] = values;
  if (kind === 'lost') return lostValue(first, rest, Number(first) < 64 ? 'long long' : '__int128');
  if (kind === 'index') return usualErrors.outOfRange(first, rest[0]);
  if (kind === 'zero') return usualErrors.divisionByZero();
  if (kind === 'no-return') return WORDS.noReturn;
  if (kind === 'unterminated') return WORDS.unterminated(first);
  if (kind === 'refused') return Number(first) < 0 ? WORDS.badLength : usualErrors.memorySpent();
  if (kind !== 'fault' && kind !== 'stopped') return undefined;
  if (isDeep && run.ending !== 'time-out') return usualErrors.deepRecursion();
  if (run.ending === 'out-of-memory') return usualErrors.memorySpent();
  return run.ending === 'crash' ? crashWords(run) : undefined;
}

/** Gives each event's lines of the learner's text, innermost first. */
async function locator(events: Event[], symbolize: Symbolize): Promise<(event: Event) => number[]> {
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
export async function whereStopped(events: Event[], symbolize: Symbolize): Promise<Place[]> {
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
  events: Event[],
  symbolize: Symbolize,
): Promise<Place[]> {
  // The last samples, since a program may be slow for a while before it hangs.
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
    return line && what ? [{ line, what }] : [];
  });
  const busiest = commonest(late.flatMap((sample) => linesOf(sample).slice(0, 1)));
  // Too much output stops both runs at the same point, but a time limit may stop the slower one earlier.
  if (busiest)
    places.unshift({ line: busiest, what: failed.ending === 'time-out' ? WORDS.maybeSlow : usualErrors.timeSpent() });
  const hasReturned = events.some(({ kind }) => kind === 'returning');
  return onePerLine([...(hasReturned ? danglingIn(tidy(program)) : []), ...places]);
}
