// The sentences of errors and notes, in Korean.
import { MARK_COLOURS, MARK_KINDS } from '../../generated/keys.js';
import { characterOf, grouped } from '../words.js';
import type { en } from './words.en.js';

const [kinds, colours] = [MARK_KINDS.join(', '), MARK_COLOURS.join(', ')];

export const ko: typeof en = {
  errors: {
    empty: '입력이 비어 있습니다.',
    'input-too-long': '입력이 한도인 32 MiB보다 깁니다.',
    'too-deep': ({ a }) => `괄호가 ${grouped(a)}단계보다 깊게 겹쳐 있습니다.`,
    unexpected: ({ text }) => `여기에 올 수 없는 내용입니다: ${text}`,
    unfinished: ({ text }) => `${text} 뒤에 빠진 내용이 있습니다.`,
    unclosed: ({ text }) => `괄호가 닫히지 않았습니다: ${text}`,
    'two-lists': '배열이나 테스트가 두 개 있습니다. 하나만 남기세요.',
    'mixed-forms': ({ text }) => `배열 밖에 행이 있습니다: ${text}. 배열 하나만 쓰거나 한 줄에 하나씩 쓰세요.`,
    'wrong-count': ({ a, b }) => `수가 ${grouped(b)}개 필요한데 ${grouped(a)}개 있습니다.`,
    'count-disagrees': ({ a, b }) => `개수는 ${grouped(a)}개라고 적혀 있는데 행은 ${grouped(b)}개입니다.`,
    'ambiguous-number': ({ text }) =>
      `여러 가지로 읽을 수 있습니다: ${text}. 천 단위 구분 기호는 빼고, 소수점에는 마침표를 쓰세요.`,
    'ambiguous-marker': ({ text }) =>
      `번호인지 식의 일부인지 알 수 없습니다: ${text}. 번호라면 지우고, 곱하는 수라면 *로 이어 쓰세요.`,
    'ambiguous-form': '행으로도 열로도 읽을 수 있습니다. 이름을 빼고 한 줄에 한 행씩 쓰세요.',
    'lone-column': ({ text }) =>
      `행이 아니라 열의 이름입니다: ${text}. 열마다 배열을 하나씩만 쓰거나, 한 줄에 한 행씩 쓰세요.`,
    'makes-rows': ({ text }) =>
      `행을 만들거나 바꿀 수 있는 코드입니다: ${text}. 코드는 실행하지 않으니, 배열을 출력해서 그 결과를 붙여 넣으세요.`,
    'unread-words': ({ text }) => `배열 밖의 글은 읽지 않습니다: ${text}. 원하는 대로 고친 배열만 붙여 넣으세요.`,
    'leading-zero': ({ text }) =>
      `C와 Java에서는 8진수, 다른 곳에서는 10진수로 읽히는 수입니다: ${text}. 앞의 0을 빼고 쓰세요.`,
    'bad-header': ({ text }) => `열 이름이 겹치거나 빠졌습니다: ${text}`,
    'number-too-large': ({ text, a }) =>
      `한도(${a === String(2n ** 62n) ? '2^62' : grouped(a)})를 넘는 수입니다: ${text}`,
    'not-integer': ({ text }) => `정수가 아닙니다: ${text}`,
    'unsafe-number': ({ text }) => `number로는 정확하지 않은 수입니다: ${text}. bigint나 문자열로 넘기세요.`,
    'bad-argument': ({ unquoted }) => `필요한 값: ${unquoted}`,
    'division-by-zero': ({ text }) => `0으로 나눕니다: ${text}`,
    'too-many-rows': ({ a }) => `행이 한도인 ${grouped(a)}개보다 많습니다.`,
    'output-too-long': ({ a, b, c }) =>
      `정답이 ${grouped(a)} × ${grouped(b)}글자여서 텍스트 한도인 ${grouped(c)}글자를 넘습니다.`,
    'no-judge': ({ text }) => `채점 기능이 없는 문제여서 출력이나 코드를 확인할 수 없습니다: ${text}`,
    'unknown-lab': ({ text }) => `없는 문제 이름입니다: ${text}`,
    'newer-link': ({ text }) => `더 새로운 Lattice Lab이 필요한 링크입니다. 링크 형식: ${text}`,
    'bad-escape': ({ text }) => `링크가 손상되었습니다: ${text}`,
    'bad-key': ({ text }) => `${text} 값이 이 그림에 맞지 않습니다.`,
    'not-a-link': ({ text }) => `그림 링크가 아닙니다: ${text}`,
    'cut-link': '링크가 중간에 잘려 그림을 열지 않았습니다. end=1로 끝나는 전체 링크를 다시 받으세요.',
    'key-without-value': ({ text }) => `링크에 값이 없는 항목이 있습니다: ${text}. 링크가 잘렸을 수 있습니다.`,
    'result-too-long': ({ a }) => `출력이 이 입력의 한도인 ${grouped(a)} MiB보다 깁니다.`,
    'bad-size': ({ a }) => `그림의 한 변은 1부터 ${grouped(a)}픽셀까지, 배율은 0.5부터 8까지여야 합니다.`,
    'needs-browser': ({ text }) =>
      `이름표에 브라우저만 그릴 수 있는 글자가 있습니다: ${text}. 이 글자를 빼거나 그림을 SVG로 저장하세요.`,
    'skipped-title': ({ text }) => `제목이나 설명으로 보고 건너뛰었습니다: ${text}`,
    'skipped-comment': ({ text }) => `주석으로 보고 건너뛰었습니다: ${text}`,
    'skipped-row': ({ text }) => `코드나 출력의 일부로 보고 건너뛰었습니다: ${text}`,
    'skipped-columns': ({ text }) => `필요 없는 열은 건너뛰었습니다: ${text}`,
    'leading-minus': '행 앞의 “-”는 목록 기호가 아니라 음의 부호로 읽었습니다.',
    'after-terminator': '“0 0” 뒤의 내용은 무시했습니다.',
    'past-judge': '채점 범위를 벗어난 입력이라 실제 채점에는 나오지 않습니다.',
    'unknown-mark': ({ text, a }) =>
      `marks의 ${grouped(a)}번째 표시: 없는 종류입니다: ${text}. ${kinds} 중에서 고르세요.`,
    'bad-mark-numbers': ({ text, a, b }) =>
      `marks의 ${grouped(a)}번째 표시: 정수 ${grouped(b)}개를 쉼표로 이어 써야 합니다: ${text}`,
    'mark-too-far': ({ text, a }) => `marks의 ${grouped(a)}번째 표시: 한도(±2^62)를 넘는 좌표입니다: ${text}`,
    'empty-mark': ({ text, a }) => `marks의 ${grouped(a)}번째 표시: 시작점과 끝점이 같습니다: ${text}`,
    'unknown-colour': ({ text, a }) =>
      `marks의 ${grouped(a)}번째 표시: 없는 색입니다: ${text}. ${colours} 중에서 고르세요. 이름표는 큰따옴표로 감싸세요.`,
    'unclosed-label': ({ text, a }) => `marks의 ${grouped(a)}번째 표시: 이름표의 따옴표가 닫히지 않았습니다: ${text}`,
    'label-too-long': ({ a, b, c }) =>
      `marks의 ${grouped(a)}번째 표시: 이름표가 ${grouped(c)}글자여서 한도인 ${grouped(b)}글자를 넘습니다.`,
    'after-mark': ({ text, a }) =>
      `marks의 ${grouped(a)}번째 표시: 색과 이름표는 하나씩만 쓸 수 있습니다: ${text}. 표시 사이에는 세미콜론을 쓰세요.`,
    'unknown-row-colour': ({ text, a }) =>
      `colours의 ${grouped(a)}번째 항목: 없는 색입니다: ${text}. ${colours}, none 중에서 고르세요.`,
    'name-too-long': ({ a, b, c }) =>
      `${grouped(a)}번째 항목의 이름이 ${grouped(c)}글자여서 한도인 ${grouped(b)}글자를 넘습니다.`,
    'too-many-marks': ({ b }) => `표시(marks)가 한도인 ${grouped(b)}개보다 많습니다.`,
  },
  reasons: {
    number: ({ text }) => `수가 와야 하는 자리입니다: ${text}`,
    separator: ({ text }) => `쉼표나 공백 뒤에 다음 값이 와야 하는 자리입니다: ${text}`,
    rowEnd: ({ text }) => `행이 끝나야 하는 자리입니다: ${text}`,
    rows: ({ text, a }) => `${a === '1' ? '수 하나가' : `수 ${a}개로 된 행이`} 와야 하는 자리입니다: ${text}`,
    tuple: ({ text }) => `괄호로 묶은 행이 와야 하는 자리입니다: ${text}`,
    closer: ({ text }) => `짝이 맞는 닫는 괄호가 와야 하는 자리입니다: ${text}`,
    listEnd: ({ text }) => `${text} 앞에서 배열이 이미 끝났습니다. 괄호의 짝을 확인하세요.`,
    term: ({ text }) => `수, x, y 또는 괄호가 와야 하는 자리입니다: ${text}`,
    operator: ({ text }) => `+, -, *, /, = 중 하나가 오거나 식이 끝나야 하는 자리입니다: ${text}`,
    functionOfX: ({ text }) => `좌변이 y를 뜻하므로 우변에는 x만 쓸 수 있습니다: ${text}`,
    otherName: ({ text, a }) =>
      `입력이 아닌 다른 값의 이름입니다: ${text}. 문제에 나오는 값(${characterOf(a)} 등)을 쓰세요.`,
    shortened: ({ text }) => `생략된 부분이 있습니다: ${text}. 긴 출력은 줄여서 표시되기도 하니 전체를 붙여 넣으세요.`,
    total: ({ text }) =>
      `위 행들의 합계로 보입니다: ${text}. 이 행을 지우거나, 다른 행과 같은 방식으로 이름을 붙이세요.`,
    loneVariable: ({ text, unquoted }) =>
      `축 이름인지 직선인지 알 수 없습니다: ${text}. 축 이름이면 지우고, 직선이면 ${unquoted} = 0처럼 쓰세요.`,
    betweenRows: ({ text }) =>
      `입력 중간에 행이 아닌 글이 있습니다: ${text}. 이 줄을 지우고, 그 아래에서도 이 입력의 행이 아닌 것은 지우세요.`,
    missingColumn: ({ text, a }) =>
      `${characterOf(a)} 열이 없습니다: ${text}. 문제에 나오는 열 이름을 모두 쓰거나 이 줄을 지우세요.`,
    unknownCall: ({ text }) =>
      `행을 바꿀 수도 있는 함수입니다: ${text}. 코드는 실행하지 않으니 배열만 붙여 넣으세요. 함수가 배열을 바꾼다면 바뀐 배열을 붙여 넣으세요.`,
    numbered:
      '행 앞의 1, 2, …이 번호인지 값의 일부인지 알 수 없습니다. 번호라면 “1. ”처럼 마침표와 공백을 붙이고, 값이라면 첫 행 앞에 +를 쓰세요.',
    bulleted:
      '모든 행 앞의 “- ”가 목록 기호인지 음의 부호인지 알 수 없습니다. 목록 기호라면 지우고, 부호라면 뒤의 공백을 지우세요.',
    rightSide: ({ text }) =>
      `Ax + By = C 꼴로 보입니다: ${text}. 세 수는 Ax + By + C = 0으로 읽습니다. C가 우변이라면 2x - y = 1처럼 식으로 쓰고, 좌변이라면 세로줄이나 주석을 지우세요.`,
  },
  koreanKeyboard: (letter, key) =>
    `한글 입력 상태에서 ${key} 키를 눌러 “${letter}”가 입력된 것 같습니다. 한/영 키를 누르고 다시 입력하세요.`,
};
