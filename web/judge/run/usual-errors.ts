// The errors that every language has, in plain words, so that one fault reads the same in all of them.
import type { Both } from '../../core/words.js';
import { type Calling, NoVerdict } from './runner.js';

export const usualErrors = {
  divisionByZero: (): Both<string> => ({ en: 'This divides by zero.', ko: '0으로 나눕니다.' }),
  outOfRange: (index?: string, length?: string): Both<string> =>
    index === undefined || length === undefined
      ? { en: 'An index is out of range.', ko: '인덱스가 범위를 벗어납니다.' }
      : {
          en: `The index ${index} is out of range for a length of ${length}.`,
          ko: `인덱스가 범위를 벗어납니다. 인덱스는 ${index}, 길이는 ${length}입니다.`,
        },
  deepRecursion: (): Both<string> => ({
    en: 'The recursion goes too deep: it may have no end.',
    ko: '재귀가 너무 깊습니다. 끝나지 않는 재귀일 수 있습니다.',
  }),
  timeSpent: (): Both<string> => ({
    en: 'The program was spending its time here when it was stopped.',
    ko: '멈출 때까지 이 줄에서 시간을 쓰고 있었습니다.',
  }),
  memorySpent: (): Both<string> => ({ en: 'The memory runs out here.', ko: '이 줄에서 메모리가 바닥납니다.' }),
};

const SIGNS: Record<string, string> = { '*': '×', '-': '−' };

/**
 * A value, or a sum or product as `[left, sign, right]`, that did not fit a signed integer of this many bits. Right
 * programs wrap too, so that this is the cause stays a guess. `wider` is the language's next larger type.
 */
export function lostValue(bits: string, terms: string[], wider: string): Both<string> {
  const shown = terms.map((term, index) => (index > 0 && /^-\d/.test(term) ? `(${term})` : (SIGNS[term] ?? term)));
  const value = shown.join(' ').replace(/(?<!e)-/g, '−');
  const isUnset = /922337203685477580[78]/.test(value) || value.match(/214748364[78]\b/g)?.length === 2;
  if (isUnset) {
    return {
      en: `This works with ${value}, which looks like a starting value that was never replaced. If so, the cause is earlier.`,
      ko: `한 번도 갱신되지 않은 초깃값으로 보이는 값을 씁니다: ${value}. 그렇다면 원인은 이 줄보다 앞에 있습니다.`,
    };
  }
  const [en, ko] = bits === '32' ? ['an int', 'int'] : [`a ${bits}-bit integer`, `${bits}비트 정수`];
  return {
    en: `${value} does not fit ${en}. This is the first value that is lost, and may be the cause. Convert to ${wider} before calculating, and keep the result in one.`,
    ko: `${ko} 범위를 넘는 값입니다: ${value}. 처음 일어난 오버플로이며, 원인일 수 있습니다. 계산하기 전에 ${wider} 타입으로 바꾸고, 결과도 그 타입에 담으세요.`,
  };
}

/** A C, C++ or Java compiler's complaint, in plain words if it is a usual one. */
export function compilerSays(message: string): Both<string> {
  const unknown =
    /'(\w+)' (?:was not declared|undeclared|does not name a type)|(?:undeclared identifier|unknown type name|no template named) '(\w+)'|cannot find symbol: \w+ (\S+)/.exec(
      message,
    );
  const name = unknown?.slice(1).find(Boolean);
  if (name) {
    return {
      en: `The name ${name} is not known here. Check its spelling, and that it is declared or imported first.`,
      ko: `여기서는 알 수 없는 이름입니다: ${name}. 철자가 맞는지, 먼저 선언하거나 불러왔는지 확인하세요.`,
    };
  }
  if (/expected (',' or )?';'|';' expected/.test(message)) {
    return {
      en: 'The compiler expects a semicolon here, or at the end of the statement before.',
      ko: '여기나 바로 앞 문장의 끝에 세미콜론(;)이 필요합니다.',
    };
  }
  if (/at end of input|expected '}'$|reached end of file/.test(message)) {
    return {
      en: 'The program ends while a brace is still open, somewhere above.',
      ko: '위쪽 어딘가의 중괄호가 닫히지 않은 채 프로그램이 끝납니다.',
    };
  }
  return { en: `The compiler says: ${message}`, ko: `컴파일러의 메시지: ${message}` };
}

/** For a program that compiles, but has nothing that its judge could call. */
export const nothingToCall = (calling: Calling): Both<string> =>
  calling === 'streams'
    ? {
        en: 'The program has no main function. This problem’s judge runs main, and gives it standard input.',
        ko: 'main 함수가 없습니다. 이 문제는 main을 실행하고 표준 입력으로 입력을 줍니다.',
      }
    : {
        en: 'The program has no function named solution that takes a list of lists of integers and returns a list of strings.',
        ko: '정수의 2차원 배열을 받아 문자열 배열을 반환하는 solution 함수가 없습니다.',
      };

export const compilerFailed = (log: string): NoVerdict =>
  new NoVerdict('unsupported', {
    en: `The compiler failed, with no complaint about the program: ${log.trim().split('\n')[0]}`,
    ko: `프로그램의 오류가 아닌 이유로 컴파일러가 실패했습니다: ${log.trim().split('\n')[0]}`,
  });
