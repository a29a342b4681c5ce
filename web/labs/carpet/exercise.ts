import { grouped } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { LabExercise } from '../exercise.js';
import { gap } from './text.js';

type Asks = Declared['carpet']['ask'];
type Hints = Declared['carpet']['hint'];

const square = (side: string) => `${grouped(side)}\u00a0×\u00a0${grouped(side)}`;

const rule = (v: Asks['whole']) =>
  `Each block splits ${square(v.base)} and loses its ${v.hole === '1' ? 'centre' : `central ${square(v.hole)}`}, at every size.`;
const ruleInKorean = (v: Asks['whole']) =>
  `크기마다 블록을 ${square(v.base)}조각으로 나누고 가운데${v.hole === '1' ? '를' : ` ${square(v.hole)}조각을`} 비웁니다.`;

const range = (v: Asks['window']) => `rows ${v.top}–${v.bottom} and columns ${v.left}–${v.right}`;
const rangeInKorean = (v: Asks['window']) => `${v.top}~${v.bottom}행, ${v.left}~${v.right}열`;

const exercise: LabExercise<Asks, Hints> = {
  en: {
    asks: {
      whole: (v) => `Tap the cells that are blank in the carpet of side ${grouped(v.side)}. ${rule(v)}`,
      window: (v) => `These are ${range(v)} of the carpet of side ${grouped(v.side)}. Tap the blank cells. ${rule(v)}`,
      part: (v) =>
        `A carpet of side ${grouped(v.side)} is too much to do by hand, so take ${range(v)}. Tap the blank cells. ${rule(v)}`,
    },
    hints: {
      star: (v) =>
        `Row ${v.row}, column ${v.col} is in no block’s centre: in base ${v.base}, ${v.rowDigits} and ${v.colDigits} never both have ${v.low === v.high ? 'a' : 'a digit'} ${gap(v)} in the same place.`,
      missed: (v) =>
        `Row ${v.row} is missing a blank. It runs through a hole of ${square(v.size)}, in the centre of a block of ${square(v.block)}.`,
    },
    marking: { place: ({ x, y }) => `Row ${y}, column ${x}`, marked: 'blank', unmarked: 'star' },
  },
  ko: {
    asks: {
      whole: (v) => `한 변이 ${grouped(v.side)}칸인 패턴에서 빈칸을 모두 누르세요. ${ruleInKorean(v)}`,
      window: (v) =>
        `한 변이 ${grouped(v.side)}칸인 패턴의 ${rangeInKorean(v)}입니다. 빈칸을 모두 누르세요. ${ruleInKorean(v)}`,
      part: (v) =>
        `한 변이 ${grouped(v.side)}칸인 패턴은 손으로 풀기에 커서 ${rangeInKorean(v)}만 묻습니다. 빈칸을 모두 누르세요. ${ruleInKorean(v)}`,
    },
    hints: {
      star: (v) =>
        `${v.row}행 ${v.col}열은 어느 블록의 가운데도 아닙니다. ${v.base}진법 ${v.rowDigits}, ${v.colDigits}에 둘 다 ${gap(v)}인 자리가 없습니다.`,
      missed: (v) =>
        `${v.row}행에 빠진 빈칸이 있습니다. 이 행은 ${square(v.block)} 블록의 가운데에 있는 ${square(v.size)} 구멍을 지납니다.`,
    },
    marking: { place: ({ x, y }) => `${y}행 ${x}열`, marked: '빈칸', unmarked: '별' },
  },
};

export default exercise;
