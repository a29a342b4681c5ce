import type { Values } from '../../core/status.js';
import type { Both } from '../../core/words.js';
import { grouped } from '../../core/words.js';
import type { LabText, LabWords } from '../lab.js';

export type Facts = Values<'side' | 'base' | 'hole' | 'level' | 'kept'>;
type Cell = Values<'row' | 'col' | 'base' | 'scale' | 'size' | 'rowDigits' | 'colDigits'>;

/** The picture has the digits too, so long ones are left to it. */
const digits = (v: Cell, pattern: string) => (v.rowDigits.length <= 9 ? pattern : '');

const words: Both<LabWords<Facts, Record<string, Cell>>> = {
  en: {
    name: 'Star carpet',
    input: 'Side N',
    hint: 'Pick a cell to see why it is a star or a blank. Zoom in to reach single cells.',
    describe: (f) =>
      `A carpet of ${grouped(f.side)} × ${grouped(f.side)} cells: ${f.kept} smaller carpets around a blank centre, ${f.level} levels deep.`,
    readouts: {
      star: (v) =>
        `Row ${v.row}, column ${v.col}${digits(v, ` (${v.rowDigits} and ${v.colDigits} in base ${v.base})`)}: a star.`,
      blank: (v) =>
        `Row ${v.row}, column ${v.col}${digits(v, ` (${v.rowDigits} and ${v.colDigits} in base ${v.base})`)}: blank, in a hole of side ${v.size}.`,
    },
  },
  ko: {
    name: '별 찍기',
    input: '한 변 N',
    hint: '칸을 고르면 별인지 빈칸인지, 그 이유를 볼 수 있습니다. 확대하면 한 칸씩 보입니다.',
    describe: (f) =>
      `${grouped(f.side)} × ${grouped(f.side)}칸 패턴입니다. 빈 가운데를 작은 패턴 ${f.kept}개가 둘러싸며, 깊이는 ${f.level}단계입니다.`,
    readouts: {
      star: (v) => `${v.row}행 ${v.col}열${digits(v, `(${v.base}진법 ${v.rowDigits}, ${v.colDigits})`)}: 별입니다.`,
      blank: (v) =>
        `${v.row}행 ${v.col}열${digits(v, `(${v.base}진법 ${v.rowDigits}, ${v.colDigits})`)}: 한 변이 ${v.size}칸인 구멍 속 빈칸입니다.`,
    },
  },
};

const text: LabText = { words, placeholder: '27, 3^7, …' };

export default text;
