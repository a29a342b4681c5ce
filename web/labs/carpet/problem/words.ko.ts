// The problem, examples, fields and exercise of the carpet, in Korean.

import type { Declared } from '../../../generated/declared.js';
import { times } from '../../notation.js';
import { readablePower } from './notation.js';
import type { en } from './words.en.js';

type Question = Declared['carpet']['ask'];

const rule = (v: Question['whole']) =>
  `전체를 ${times(v.base)} 블록으로 나누어 가운데${v.hole === '1' ? '를' : ` ${times(v.hole)} 블록을`} 비우고, 남은 블록마다 같은 일을 되풀이합니다.`;
const inPart = (v: Question['window']) =>
  `${times(v.side)} 패턴의 이 부분에서 빈칸을 모두 누르세요.\n${v.top}~${v.bottom}행, ${v.left}~${v.right}열입니다. ${rule(v)}`;

export const ko: typeof en = {
  tab: '별 찍기',
  article: '별 찍기, 블록으로 채우고 한 칸씩 따지기',
  statement: {
    task: [
      '가로 N칸, 세로 N칸인 별 패턴을 출력하세요. N은 3, 9, 27처럼 3을 거듭 곱한 수입니다.',
      '크기 3인 패턴은 빈칸 하나를 별 여덟 개가 둘러싼 모양입니다. 더 큰 패턴은 전체를 똑같은 3 × 3 블록으로 나누어 만듭니다. 가운데 블록은 비우고, 나머지 여덟 블록에는 크기가 N / 3인 패턴을 하나씩 넣습니다.',
    ],
    input: '표준 입력 한 줄에 N이 주어집니다.',
    output: '한 줄에 N글자씩 N줄을 출력합니다. 별은 `*`, 빈칸은 공백으로 씁니다.',
    limits: [
      'N은 3, 9, 27, 81, 243, 729, 2187 중 하나입니다.',
      '시간: 1초. Java는 3초, Python과 JavaScript는 5초입니다.',
      '메모리: 256 MB. Java는 528 MB, Python과 JavaScript는 544 MB입니다.',
    ],
    sample: '크기 3인 패턴 여덟 개가 비어 있는 3 × 3 블록을 둘러쌉니다.',
  },
  question: (f) => `한 변이 ${readablePower(f.side, f.base, f.level)}칸인 패턴에서 별은 어디에 찍힐까요?`,
  answer: (f) => [readablePower(f.stars, f.kept, f.level), '개의 별'],
  examples: { splitByFive: '5등분' },
  controls: {
    cell: '칸 찾기: 행,열',
    cellRange: (last: string) => `행과 열을 각각 0부터 ${last}까지의 수로 쓰세요.`,
    zoom: '이 칸 확대',
    scale: '강조할 구멍의 한 변',
    none: '없음',
    whatIf: '규칙을 바꿔 보면?',
    base: '나누는 방법',
    hole: '가운데 구멍',
    window: '일부만 출력: 첫 행,끝 행,첫 열,끝 열',
    chars: '별과 빈칸에 쓸 글자',
  },
  exercise: {
    questions: {
      whole: (v) => `${times(v.side)} 패턴에서 빈칸을 모두 누르세요.\n${rule(v)}`,
      window: inPart,
      part: inPart,
    },
    hints: {
      star: (v) => `${v.row}행 ${v.col}열은 별입니다. 아무리 잘게 나누어도 이 칸은 가운데 블록에 들지 않습니다.`,
      missed: (v) =>
        `${v.row}행에 아직 누르지 않은 빈칸이 있습니다. ${times(v.block)} 블록의 가운데에 있는 ${times(v.size)} 구멍을 찾아보세요.`,
    },
    marking: { position: ({ x, y }) => `${y}행 ${x}열`, marked: '빈칸', unmarked: '별' },
  },
};
