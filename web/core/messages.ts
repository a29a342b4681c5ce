// The wording of every error and note, by code: English, then Korean.
import type { Declared } from '../generated/declared.js';
import problems from '../generated/labs/problem.js';
import markMessages from './mark-messages.js';
import type { Fault } from './status.js';
import { counted, grouped, type Language, visible } from './words.js';

/** The codes that only the shell raises. */
type ShellCode = 'unsafe-number' | 'bad-argument' | 'result-too-long' | 'input-too-long-for-page' | 'load-failed';
type Code = Declared['base' | 'session']['code'] | ShellCode;

type Message = [en: string, ko: string];

/** {t} is the offending text, and {a}, {b} and {c} are the values; {a!} is written as it would be typed. */
const shared: Record<Code, Message> = {
  'out-of-memory': ['There is not enough memory for this input.', '이 입력을 처리할 메모리가 부족합니다.'],
  'input-too-long-for-page': [
    'The page takes up to 2 MiB of input. The lattice-lab command line takes 32 MiB.',
    '페이지에는 2 MiB까지 입력할 수 있습니다. 32 MiB까지는 lattice-lab 명령줄 도구를 사용하세요.',
  ],
  'load-failed': [
    'Lattice Lab could not load. Check the connection; it also needs a browser with WebAssembly.',
    'Lattice Lab을 불러오지 못했습니다. 연결 상태와 브라우저의 WebAssembly 지원을 확인하세요.',
  ],
  empty: ['The input is empty.', '입력이 비어 있습니다.'],
  'input-too-long': ['The input is longer than the limit of 32 MiB.', '입력이 한도인 32 MiB보다 깁니다.'],
  'too-deep': ['Brackets are nested more than {a} deep.', '괄호가 {a}단계보다 깊게 겹쳐 있습니다.'],
  unexpected: ['{t} does not belong here.', '여기에 올 수 없는 내용입니다: {t}'],
  unfinished: ['Something is missing after {t}.', '{t} 뒤에 빠진 내용이 있습니다.'],
  unclosed: ['The bracket {t} is not closed.', '괄호가 닫히지 않았습니다: {t}'],
  'two-lists': ['There are two lists or tests. Keep only one.', '배열이나 테스트가 두 개 있습니다. 하나만 남기세요.'],
  'mixed-forms': [
    '{t} stands outside the list. Use either one list or separate rows.',
    '배열 밖에 행이 있습니다: {t}. 배열 하나만 쓰거나 한 줄에 하나씩 쓰세요.',
  ],
  'wrong-count': ['This row has {a numbers}, but needs {b}.', '수가 {b}개 필요한데 {a}개 있습니다.'],
  'count-disagrees': ['{a rows} announced, but {b} found.', '개수는 {a}개라고 적혀 있는데 행은 {b}개입니다.'],
  'ambiguous-number': [
    '{t} can be read in more than one way. Leave out thousands marks, and use a point for decimals.',
    '여러 가지로 읽을 수 있습니다: {t}. 천 단위 구분 기호는 빼고, 소수점에는 마침표를 쓰세요.',
  ],
  'ambiguous-marker': [
    '{t} may number the row or be part of it. Remove the numbering, or write the factor with *.',
    '번호인지 식의 일부인지 알 수 없습니다: {t}. 번호라면 지우고, 곱하는 수라면 *로 이어 쓰세요.',
  ],
  'ambiguous-form': [
    'This can be read as rows or as columns. Write one row to a line, without the names.',
    '행으로도 열로도 읽을 수 있습니다. 이름을 빼고 한 줄에 한 행씩 쓰세요.',
  ],
  'lone-column': [
    '{t} names a column, not a row. Give one list for each column and nothing else, or one row to a line.',
    '행이 아니라 열의 이름입니다: {t}. 열마다 배열을 하나씩만 쓰거나, 한 줄에 한 행씩 쓰세요.',
  ],
  'makes-rows': [
    'The code at {t} may make or change rows, and code is not run here. Print the list and paste that.',
    '행을 만들거나 바꿀 수 있는 코드입니다: {t}. 코드는 실행하지 않으니, 배열을 출력해서 그 결과를 붙여 넣으세요.',
  ],
  'unread-words': [
    'Words beside a list are not read: {t}. Paste only the list, as it should be.',
    '배열 밖의 글은 읽지 않습니다: {t}. 원하는 대로 고친 배열만 붙여 넣으세요.',
  ],
  'leading-zero': [
    '{t} is octal in C and Java, and decimal elsewhere. Write it without the leading 0.',
    'C와 Java에서는 8진수, 다른 곳에서는 10진수로 읽히는 수입니다: {t}. 앞의 0을 빼고 쓰세요.',
  ],
  'bad-header': ['The names in {t} do not give each column once.', '열 이름이 겹치거나 빠졌습니다: {t}'],
  'number-too-large': ['{t} is past the limit of {a}.', '한도({a})를 넘는 수입니다: {t}'],
  'not-integer': ['{t} is not an integer.', '정수가 아닙니다: {t}'],
  'unsafe-number': [
    '{t} is too large to be exact as a number. Pass a bigint or a string.',
    'number로는 정확하지 않은 수입니다: {t}. bigint나 문자열로 넘기세요.',
  ],
  'bad-argument': ['Expected {t}.', '필요한 값: {t}'],
  'division-by-zero': ['{t} divides by zero.', '0으로 나눕니다: {t}'],
  'too-many-rows': ['There are more rows than the limit of {a}.', '행이 한도인 {a}개보다 많습니다.'],
  'output-too-long': [
    'The answer is {a} × {b} characters, past the text limit of {c}.',
    '정답이 {a} × {b}글자여서 텍스트 한도인 {c}글자를 넘습니다.',
  ],
  'unknown-lab': ['There is no lab called {t}.', '없는 문제 이름입니다: {t}'],
  'newer-link': [
    'This link is in format {t}, which needs a newer Lattice Lab.',
    '더 새로운 Lattice Lab이 필요한 링크입니다. 링크 형식: {t}',
  ],
  'bad-escape': ['The link is damaged at {t}.', '링크가 손상되었습니다: {t}'],
  'bad-key': ['The value of {t} does not fit this figure.', '{t} 값이 이 그림에 맞지 않습니다.'],
  'not-a-link': ['{t} is not a link to a figure.', '그림 링크가 아닙니다: {t}'],
  'cut-link': [
    'This link is cut off, so its figure is not shown. Ask for the whole link, which ends in end=1.',
    '링크가 중간에 잘려 그림을 열지 않았습니다. end=1로 끝나는 전체 링크를 다시 받으세요.',
  ],
  'key-without-value': [
    '{t} in this link has no value. The link may be cut off.',
    '링크에 값이 없는 항목이 있습니다: {t}. 링크가 잘렸을 수 있습니다.',
  ],
  'result-too-long': [
    'The output is longer than the limit of {a} MiB for this input.',
    '출력이 이 입력의 한도인 {a} MiB보다 깁니다.',
  ],
  'bad-size': [
    'A picture must be from 1 to {a} whole pixels a side, at a scale from 0.5 to 8.',
    '그림의 한 변은 1부터 {a}픽셀까지, 배율은 0.5부터 8까지여야 합니다.',
  ],
  'skipped-title': ['Skipped {t} as a title.', '제목으로 보고 건너뛰었습니다: {t}'],
  'skipped-comment': ['Skipped {t} as a comment.', '주석으로 보고 건너뛰었습니다: {t}'],
  'skipped-row': [
    'Skipped {t}, which stands in code or in an output.',
    '코드나 출력의 일부로 보고 건너뛰었습니다: {t}',
  ],
  'skipped-columns': ['Skipped the other columns of {t}.', '필요 없는 열은 건너뛰었습니다: {t}'],
  'leading-minus': [
    'The “-” that starts a row was read as a minus and not as a bullet.',
    '행 앞의 “-”는 목록 기호가 아니라 음의 부호로 읽었습니다.',
  ],
  'after-terminator': ['Everything after “0 0” was ignored.', '“0 0” 뒤의 내용은 무시했습니다.'],
  'past-judge': [
    'This is outside the judge’s limits, so it would not be asked.',
    '채점 범위를 벗어난 입력이라 실제 채점에는 나오지 않습니다.',
  ],
};

const messages: Record<string, Message> = Object.assign(
  {},
  shared,
  markMessages,
  ...Object.values(problems).map(({ faults }) => faults),
);

/** The letters that the keys from a to z type while a Korean keyboard is on. */
const KOREAN_KEYS = 'ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ';

/** A code says what is wrong. Where its text or its value also shows why, the message says that instead. */
function wordCause({ code, text, a }: Fault): Message | undefined {
  const column = a !== '0' && String.fromCharCode(Number(a));
  const jamo = [...text].find((letter) => KOREAN_KEYS.includes(letter) && letter !== 'ㅡ');
  if (jamo && /^(unexpected|unknown-name|bad-header)$/.test(code)) {
    const key = String.fromCharCode(97 + KOREAN_KEYS.indexOf(jamo));
    return [
      `“${jamo}” is what the ${key} key types while the keyboard is set to Korean. Switch to English and type it again.`,
      `한글 입력 상태에서 ${key} 키를 눌러 “${jamo}”가 입력된 것 같습니다. 한/영 키를 누르고 다시 입력하세요.`,
    ];
  }
  if (code === 'bad-header' && column)
    return [
      `{t} names no column ${column}. Name each column as the problem does, or remove the names.`,
      `${column} 열이 없습니다: {t}. 문제에 나오는 열 이름을 모두 쓰거나 이름을 지우세요.`,
    ];
  if (code === 'unexpected' && column)
    return [
      `{t} names something other than the input. Give the problem’s own values, such as ${column}.`,
      `입력이 아닌 다른 값의 이름입니다: {t}. 문제에 나오는 값(${column} 등)을 쓰세요.`,
    ];
  if (code === 'unexpected' && /^(\.\.|[…⋯])/.test(text))
    return [
      '{t} stands for something that is left out. Paste it in full: a long print may have been shortened.',
      '생략된 부분이 있습니다: {t}. 긴 출력은 줄여서 표시되기도 하니 전체를 붙여 넣으세요.',
    ];
  return undefined;
}

function sentence(fault: Fault, language: Language): string {
  const pattern = (wordCause(fault) ?? messages[fault.code])?.[language === 'ko' ? 1 : 0] ?? fault.code;
  return pattern.replace(
    /\{([tabc])(!)?(?: (\w+)s)?\}/g,
    (_, name: 't' | 'a' | 'b' | 'c', plain?: string, noun?: string) => {
      if (name === 't') return fault.code === 'bad-argument' ? fault.text : `“${visible(fault.text)}”`;
      if (fault.code === 'number-too-large' && fault.a === String(2n ** 62n)) return '2^62';
      if (plain) return fault[name];
      return noun ? counted(fault[name], noun) : grouped(fault[name]);
    },
  );
}

function wordPlace({ line, column, row }: Fault, language: Language): string {
  const korean = language === 'ko';
  const places = [
    row && (row !== line || !korean) && (korean ? `${row}번째 항목` : `row ${row}`),
    line && (korean ? `${line}번째 줄 ${column}번째 글자` : `line ${line}, column ${column}`),
  ];
  const place = places.filter(Boolean).join(', ');
  return place && `${place.replace(/^./, (first) => first.toUpperCase())}: `;
}

export function wordFault(fault: Fault, language: Language, withPlace = true): string {
  return (withPlace && fault.code !== 'empty' ? wordPlace(fault, language) : '') + sentence(fault, language);
}
