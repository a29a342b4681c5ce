import { counted, grouped } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { LabText } from '../lab.js';

type Text = LabText<Declared['lines']['facts'], Declared['lines']['readout']>;

const signed = (text: string): string => text.replaceAll('-', '−');
const at = (v: Declared['lines']['readout']['point']) => signed(`(${v.x}, ${v.y})`);

const words: Text['words'] = {
  en: {
    name: 'Stars at crossings',
    input: 'Lines',
    items: 'Star',
    hint: 'Point at a crossing for its exact place. Pick a line to drag it, or draw one with the pencil.',
    describe: (f, revealed) =>
      `${counted(f.lines, 'line')} on a grid${!revealed ? '' : f.count === '0' ? ', with no star' : `, with ${counted(f.count, 'star')} in a box ${f.width} wide and ${f.height} high, whose top left corner is ${signed(`(${f.left}, ${f.top})`)}`}.`,
    legend: () => [
      { swatch: 'star', text: 'Star: x and y are integers' },
      { swatch: 'muted', text: 'Other crossing' },
    ],
    readouts: {
      star: (v) => `Star ${at(v)}, on lines ${v.lines}.`,
      placedStar: (v) => `Star ${at(v)}, on lines ${v.lines}: row ${v.row}, column ${v.col} of the answer.`,
      point: at,
      meet: (v) => `Lines ${v.i} and ${v.j} cross at ${signed(v.at)}: a star.`,
      miss: (v) => `Lines ${v.i} and ${v.j} cross at ${signed(v.at)}, off the lattice: no star.`,
      parallel: (v) => `Lines ${v.i} and ${v.j} are parallel.`,
      same: (v) => `Lines ${v.i} and ${v.j} are the same line.`,
      tooFar: (v) =>
        `No line can go there: its equation needs a number beyond ±${grouped(v.limit)}. Try nearer the origin.`,
      full: (v) => `There is no room for another line: the limit is ${grouped(v.limit)}.`,
      line: (v) => `Line ${v.i}: ${signed(v.equation)}`,
      pickedLine: (v) => `Line ${v.i}: ${signed(v.equation)}. Drag its rings to move it.`,
    },
  },
  ko: {
    name: '교점에 별 만들기',
    input: '직선',
    items: '별',
    hint: '교점을 고르면 정확한 좌표가 나옵니다. 직선을 골라 옮기거나 연필로 새로 그려 보세요.',
    describe: (f, revealed) =>
      `격자 위의 직선 ${grouped(f.lines)}개입니다.${!revealed ? '' : f.count === '0' ? ' 별은 없습니다.' : ` 별 ${grouped(f.count)}개가 가로 ${f.width}칸, 세로 ${f.height}칸인 상자에 들어 있고, 왼쪽 위는 ${signed(`(${f.left}, ${f.top})`)}입니다.`}`,
    legend: () => [
      { swatch: 'star', text: '별: x, y가 모두 정수' },
      { swatch: 'muted', text: '그 밖의 교점' },
    ],
    readouts: {
      star: (v) => `별 ${at(v)}: ${v.lines}번 직선의 교점입니다.`,
      placedStar: (v) => `별 ${at(v)}: ${v.lines}번 직선의 교점이며 정답의 ${v.row}행 ${v.col}열입니다.`,
      point: at,
      meet: (v) => `${v.i}번과 ${v.j}번 직선의 교점 ${signed(v.at)}: 별입니다.`,
      miss: (v) => `${v.i}번과 ${v.j}번 직선의 교점 ${signed(v.at)}: 격자점이 아니어서 별이 아닙니다.`,
      parallel: (v) => `${v.i}번과 ${v.j}번 직선은 평행합니다.`,
      same: (v) => `${v.i}번과 ${v.j}번은 같은 직선입니다.`,
      tooFar: (v) => `계수가 ±${grouped(v.limit)} 범위를 벗어나 직선을 놓을 수 없습니다. 원점 가까이에서 해 보세요.`,
      full: (v) => `직선은 ${grouped(v.limit)}개까지만 그릴 수 있습니다.`,
      line: (v) => `${v.i}번 직선: ${signed(v.equation)}`,
      pickedLine: (v) => `${v.i}번 직선: ${signed(v.equation)}. 고리를 드래그해 옮기세요.`,
    },
  },
};

const text: Text = {
  words,
  placeholder: 'y = 2x + 1\n[[2, -1, 4], [0, 1, -1]]',
  rows: { key: 'line', coloured: true, clears: { pair: null, point: null } },
  pencil: {
    en: { name: 'Draw a line', hint: 'Drag from one lattice point to another' },
    ko: { name: '직선 그리기', hint: '한 격자점에서 다른 격자점까지 드래그하세요' },
  },
};

export default text;
