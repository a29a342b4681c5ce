// The faults of Python and JavaScript programs, in plain words.
import { type Both, grouped } from '../../../core/words.js';
import { NoVerdict, type Place } from '../runner.js';
import { usualErrors } from '../usual-errors.js';
import type { Fault, FaultKind } from './job.js';

const WORDS: Record<FaultKind, (...values: string[]) => Both<string>> = {
  zero: usualErrors.divisionByZero,
  index: usualErrors.outOfRange,
  recursion: usualErrors.deepRecursion,
  time: usualErrors.timeSpent,
  memory: usualErrors.memorySpent,
  output: () => ({
    en: 'The program was here when its output passed the limit.',
    ko: '이 줄을 실행하던 중에 출력이 한도를 넘었습니다.',
  }),
  syntax: (message) => ({ en: `This cannot be read as code: ${message}`, ko: `문법 오류입니다: ${message}` }),
  indentation: (message) => ({
    en: `The indentation is wrong: ${message}`,
    ko: `들여쓰기가 맞지 않습니다: ${message}`,
  }),
  spread: (count) => ({
    en: `This passes ${grouped(count)} values to one call, and Node's stack holds only about 120,000. Use a loop.`,
    ko: `값 ${grouped(count)}개를 한 번의 호출에 넘기는데, Node의 스택에는 약 120,000개까지만 들어갑니다. 반복문을 쓰세요.`,
  }),
  name: (name) => ({
    en: `The name ${name} is used before it has been given a value.`,
    ko: `값을 넣은 적이 없는 이름을 씁니다: ${name}.`,
  }),
  key: (key) => ({ en: `There is no key ${key}.`, ko: `없는 키를 찾습니다: ${key}.` }),
  empty: () => ({
    en: 'This needs at least one value, but the collection is empty.',
    ko: '값이 하나는 있어야 하는데 비어 있습니다.',
  }),
  'not-integer': () => ({
    en: 'This needs an int, but gets a float. In Python, / always gives a float, and // keeps an int.',
    ko: '정수(int)가 필요한 자리에 실수(float)가 왔습니다. Python에서 / 연산의 결과는 항상 실수이고, // 연산은 정수를 유지합니다.',
  }),
  nothing: (nothing) => ({
    en: `This uses a value that is ${nothing}.`,
    ko: `값이 없는데(${nothing}) 그 값을 사용합니다.`,
  }),
  length: (length) => ({
    en: `An array or a string cannot have this length${length ? `: ${length}` : ''}.`,
    ko: `배열이나 문자열의 길이가 될 수 없는 값입니다${length ? `: ${length}` : ''}.`,
  }),
  constant: () => ({ en: 'This assigns to a const.', ko: 'const로 선언한 변수에 값을 다시 넣습니다.' }),
  'mixed-bigint': () => ({
    en: 'This mixes a BigInt with a number. Convert one of them first.',
    ko: 'BigInt와 일반 숫자를 섞어 씁니다. 한쪽을 먼저 변환하세요.',
  }),
  'no-input': () => ({ en: 'This reads past the end of the input.', ko: '입력이 끝났는데 더 읽으려고 합니다.' }),
  'not-a-number': (text) => ({
    en: `This text is not an integer: ${text}.`,
    ko: `정수로 바꿀 수 없는 문자열입니다: ${text}.`,
  }),
  other: (message) => ({ en: `The program stops here: ${message}`, ko: `이 줄에서 멈춥니다: ${message}` }),
};

export function placeOf({ line, kind, values, variables = [] }: Fault): Place {
  const what = WORDS[kind](...values);
  if (variables.length === 0) return { line, what };
  const [list, stop] = [variables.join(', '), what.en.endsWith('.') ? '' : '.'];
  return { line, what: { en: `${what.en}${stop} Here ${list}.`, ko: `${what.ko}${stop} 이때의 값: ${list}.` } };
}

export const lacking = (feature: string): NoVerdict =>
  new NoVerdict('unsupported', {
    en: `The program needs something that is not available here, so there is no verdict: ${feature}.`,
    ko: `여기서는 쓸 수 없는 기능이 필요해 채점할 수 없습니다: ${feature}.`,
  });
