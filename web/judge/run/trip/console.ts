// Reads what a round trip's program printed. Only records that prove themselves count; all other text is passed over.
import { type Both, counted } from '../../../core/words.js';
import { NoVerdict, type Run } from '../runner.js';
import { usualErrors } from '../usual-errors.js';
import { digest, unpackText } from './codec.js';
import { type Case, rightResult, SLOW_SECONDS, type Trip } from './program.js';
import { HEADING, RECORD, SEAM } from './sign.js';

/** `unseen`: its digest shows that the result is wrong, but it was too long to print. */
export type TripRun = Run & { unseen?: boolean };

interface Entry {
  kind: string;
  seconds: number;
  details: string;
}

const misfit = (en: string, ko: string) => new NoVerdict('unsupported', { en, ko });

/** By position. Programmers prints the battery once for each of its samples, and any one copy of a record will do. */
function entriesIn(text: string, { heading }: Trip): Map<number, Entry> {
  const entries = new Map<number, Entry>();
  for (const [, body = '', check = ''] of text.matchAll(RECORD)) {
    if ((digest(heading + body) & 0xffff) !== Number.parseInt(check, 16)) continue;
    const [index, kind = '', milliseconds, details = ''] = body.split(':');
    const known = entries.get(Number(index));
    if (known && known.kind !== 's') continue;
    entries.set(Number(index), { kind, seconds: Number(milliseconds) / 1000, details });
  }
  return entries;
}

/**
 * The kinds: `o` right; `w` wrong, and `u` wrong with its input unread; `l` wrong and too long; `c` a crash; `f` a
 * flood of output; `t` out of time; and `s`, slow so far, which is no result.
 */
function runOf({ kind, seconds, details }: Entry, one: Case, trip: Trip): TripRun {
  const run: Run = { ending: 'finished', status: 0, output: '', errors: '', seconds };
  if (kind === 'c') return { ...run, ...trip.readCrash(unpackText(details)) };
  if (kind === 'f') return { ...run, ending: 'endless-output', status: 'SIGKILL' };
  if (kind === 't') {
    const places = Number(details) ? [{ line: Number(details), what: usualErrors.timeSpent() }] : [];
    return { ...run, ending: 'time-out', status: 'SIGKILL', guessed: true, places };
  }
  const result = kind === 'o' ? rightResult(one, trip.program) : unpackText(details);
  const held = trip.program.calling === 'solution' ? { returned: result } : { output: result, readInput: kind !== 'u' };
  return { ...run, ...held, unseen: kind === 'l' };
}

/** Why a console has no record of the first input. */
function whyNothing(text: string, trip: Trip, hasLater: boolean): NoVerdict {
  const headings = [...text.matchAll(HEADING)].map((match) => match.slice(1));
  const isOurs = headings.some((parts) => parts.join(':') === trip.heading);
  if (isOurs && !hasLater) {
    return misfit(
      'The console ends before the first result. Copy all of it. If that is all, the program was stopped on the first sample: run your own code on that sample there, to see why.',
      '첫 번째 결과가 나오기 전에 콘솔이 끝납니다. 전체를 복사하세요. 이것이 전부라면 첫 예제에서 프로그램이 중단된 것이므로, 원래 코드로 그 예제를 실행해 보세요.',
    );
  }
  const [lab, language, code] = (hasLater ? undefined : headings.at(-1)) ?? [];
  const [ourLab, ourLanguage, ourCode] = trip.heading.split(':');
  const again = { en: 'Copy the program again, and run that.', ko: '프로그램을 다시 복사해서 실행하세요.' };
  if (lab && lab !== ourLab) {
    return misfit(`This console is from another problem. ${again.en}`, `다른 문제의 콘솔입니다. ${again.ko}`);
  }
  if (lab && (language !== ourLanguage || code !== ourCode)) {
    return misfit(
      `This console is from other code than the editor now holds. ${again.en}`,
      `지금 편집기에 있는 코드와 다른 코드의 콘솔입니다. ${again.ko}`,
    );
  }
  if (lab) {
    return misfit(
      `This console is from other test inputs than this page has. ${again.en}`,
      `이 페이지와 다른 테스트 입력으로 실행한 콘솔입니다. ${again.ko}`,
    );
  }
  if (hasLater || text.search(RECORD) >= 0) {
    return misfit(
      'The start of the console is missing. Copy it from “@lattice-lab” to its end.',
      '콘솔의 앞부분이 빠졌습니다. “@lattice-lab”부터 끝까지 복사하세요.',
    );
  }
  return misfit(
    'This text has no results, which begin with “@lattice-lab”. Run the program copied from here, and paste what it prints. If it does not compile, the compiler’s line numbers are those of your own code.',
    '“@lattice-lab”으로 시작하는 결과가 없습니다. 여기서 복사한 프로그램을 실행하고 그 출력을 붙여 넣으세요. 컴파일 에러라면 메시지의 줄 번호는 원래 코드와 같습니다.',
  );
}

function whyShort(done: number, { cases }: Trip, next: Entry | undefined, hasLater: boolean): NoVerdict {
  const right: Both<string> = {
    en: `No verdict yet: right on the first ${done} of ${counted(cases.length, 'input')}`,
    ko: `아직 판정할 수 없습니다. 입력 ${cases.length}개 중 처음 ${done}개는 맞혔지만`,
  };
  if (hasLater) {
    return misfit(
      `${right.en}, but the next result is missing or altered. Copy the console again.`,
      `${right.ko} 그다음 결과가 빠졌거나 바뀌었습니다. 콘솔을 다시 복사하세요.`,
    );
  }
  if (!next) {
    return misfit(
      `${right.en}, and there the console ends. Copy all of it. If that is all, the program was stopped there, perhaps by a limit on time or memory.`,
      `${right.ko} 거기서 콘솔이 끝납니다. 전체를 복사하세요. 이것이 전부라면 시간이나 메모리 제한 때문에 중단되었을 수 있습니다.`,
    );
  }
  const line = Number(next.details);
  return misfit(
    `${right.en}. The next was still running after ${SLOW_SECONDS} s${line ? `, at line ${line}` : ''}, and there the console ends. The program may be too slow, or never finish.`,
    `${right.ko} 그다음 입력이 ${SLOW_SECONDS}초 뒤에도${line ? ` ${line}번째 줄에서` : ''} 실행 중인 채로 콘솔이 끝납니다. 너무 느리거나 끝나지 않는 프로그램일 수 있습니다.`,
  );
}

/**
 * The runs of the battery's first inputs: all of them, or enough to hold a failure. Otherwise throws a NoVerdict that
 * says what does not fit; or a CompileFailure, which Python reports only once it runs.
 */
export function readConsole(pasted: string, trip: Trip): TripRun[] {
  if (pasted.includes(SEAM)) {
    throw misfit(
      'This is the program itself. Run it, and paste what it prints.',
      '프로그램 자체를 붙여 넣었습니다. 이것을 실행하고 그 출력을 붙여 넣으세요.',
    );
  }
  // A console may wrap a record anywhere.
  const text = pasted.replace(/[\s\p{Cf}]/gu, '');
  const entries = entriesIn(text, trip);
  const runs: TripRun[] = [];
  let hasFailed = false;
  for (const [index, one] of trip.cases.entries()) {
    const entry = entries.get(index);
    if (!entry || entry.kind === 's') {
      if (hasFailed) break;
      const hasLater = [...entries.keys()].some((other) => other > index);
      throw index > 0 || (entry && !hasLater)
        ? whyShort(index, trip, entry, hasLater)
        : whyNothing(text, trip, hasLater);
    }
    hasFailed ||= entry.kind !== 'o';
    runs.push(runOf(entry, one, trip));
  }
  return runs;
}
