import { grouped } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { LabText } from '../lab.js';

type Facts = Declared['carpet']['facts'];
type Readouts = Declared['carpet']['readout'];
type Cell = Readouts['star'];

/** The digits that lie in the gap. */
export const gap = (v: Pick<Cell, 'low' | 'high'>): string => (v.low === v.high ? v.low : `${v.low}–${v.high}`);

/** The picture has the digits too, so long ones are left to it. */
const isShort = (v: Cell) => v.rowDigits.length <= 7;

function rule(v: Cell, verdict: string, one: string): string {
  const digit = `${one} ${v.low === v.high ? v.low : `digit ${gap(v)}`}`;
  const why = isShort(v)
    ? `in base ${v.base}, ${v.rowDigits} and ${v.colDigits} have ${digit} in the same place`
    : `${digit} in the same base-${v.base} place`;
  return `Row ${v.row}, column ${v.col} is ${verdict}: ${why}.`;
}

const ruleInKorean = (v: Cell, verdict: string, found: string) =>
  `${v.row}행 ${v.col}열은 ${verdict}입니다. ${v.base}진법${isShort(v) ? ` ${v.rowDigits}, ${v.colDigits}에` : '으로'} 둘 다 ${gap(v)}인 자리가 ${found}습니다.`;

const words: LabText<Facts, Readouts>['words'] = {
  en: {
    name: 'Star carpet',
    input: 'Side N',
    hint: 'Pick a cell to see why it is a star or a blank. Zoom in to reach single cells.',
    describe: (f) =>
      `A carpet of ${grouped(f.side)} × ${grouped(f.side)} cells: ${f.kept} smaller carpets around a blank centre, ${f.level} levels deep.`,
    readouts: {
      star: (v) => rule(v, 'a star', 'no'),
      blank: (v) => rule(v, 'blank', 'a'),
    },
  },
  ko: {
    name: '별 찍기',
    input: '한 변 N',
    hint: '칸을 고르면 별인지 빈칸인지, 그 이유를 볼 수 있습니다. 확대하면 한 칸씩 보입니다.',
    describe: (f) =>
      `${grouped(f.side)} × ${grouped(f.side)}칸 패턴입니다. 빈 가운데를 작은 패턴 ${f.kept}개가 둘러싸며, 깊이는 ${f.level}단계입니다.`,
    readouts: {
      star: (v) => ruleInKorean(v, '별', '없'),
      blank: (v) => ruleInKorean(v, '빈칸', '있'),
    },
  },
};

const text: LabText<Facts, Readouts> = { words, placeholder: '27, 3^7, …' };

export default text;
