// The words for what is amiss with a result as a whole.
import { type Both, type Language, visible } from '../../core/words.js';
import type { Flaw } from '../sites/judge.js';

/** {t} is the flaw's text. */
const WORDS: Record<Flaw['name'], Both<string>> = {
  code: {
    en: 'This is a program, not its output. Run it, and give what it prints.',
    ko: '출력이 아니라 프로그램의 코드입니다. 코드를 실행해서 나온 출력을 넣으세요.',
  },
  submission: {
    en: 'This is the list of a submission’s hidden tests, which shows no input or output. Press 코드 실행 instead, and give the text under 실행 결과.',
    ko: '제출 결과에는 입력도 출력도 나오지 않습니다. ‘코드 실행’을 누르고 ‘실행 결과’에 나온 내용을 넣으세요.',
  },
  'time-out': {
    en: 'This is a time-out message: the program was stopped before it gave a result.',
    ko: '시간 초과 메시지입니다. 프로그램이 결과를 내기 전에 중단되었습니다.',
  },
  error: {
    en: 'The program stopped with an error before it finished: {t}',
    ko: '프로그램이 끝나기 전에 오류로 멈췄습니다: {t}',
  },
  null: {
    en: 'The result is {t}, which a function gives when it returns nothing. Printing the answer does not return it.',
    ko: '결과가 {t}입니다. 함수가 아무것도 반환하지 않을 때 나오는 값입니다. 답을 출력해도 반환한 것은 아닙니다.',
  },
  'no-return': {
    en: 'The program ended before solution returned. The judge takes what it returns, not what it prints.',
    ko: 'solution이 값을 반환하기 전에 프로그램이 끝났습니다. 채점에는 출력이 아니라 반환값을 씁니다.',
  },
  'input-unread': {
    en: 'The program never read its input. The judge gives it on standard input.',
    ko: '프로그램이 입력을 읽지 않았습니다. 채점할 때 입력은 표준 입력으로 주어집니다.',
  },
  'printed-list': {
    en: 'The judge would not accept a list. Print each row on a line of its own, with no brackets, quotes or commas.',
    ko: '배열 형태의 출력은 채점에서 오답입니다. 괄호, 따옴표, 쉼표 없이 한 줄에 하나씩 출력하세요.',
  },
  'not-a-list': {
    en: 'The result is {t}, but the judge takes a list of strings, one for each row, even if there is only one.',
    ko: '결과가 {t}입니다. 행이 하나뿐이어도 행마다 문자열 하나씩 담은 배열을 반환하세요.',
  },
  'not-strings': {
    en: 'The list holds {t}, but each of its rows must be one string.',
    ko: '배열에 문자열이 아닌 값이 있습니다: {t}. 각 행을 문자열 하나로 만드세요.',
  },
  'line-break': {
    en: 'The string {t} holds a line break. Each row is a string of its own, with none.',
    ko: '줄바꿈이 든 문자열이 있습니다: {t}. 각 행은 줄바꿈 없는 문자열 하나여야 합니다.',
  },
};

export const wordFlaw = ({ name, text = '' }: Flaw, language: Language): string =>
  WORDS[name][language].replace('{t}', () => visible(text));
