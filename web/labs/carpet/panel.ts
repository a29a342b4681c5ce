import type { Language } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { LabControls, LabPanel } from '../panel.js';

const words = {
  en: {
    cell: 'Cell: row,column',
    cells: (last: string) => `Give a row and a column, each from 0 to ${last}.`,
    go: 'Zoom to it',
    scale: 'Highlight holes',
    none: 'None',
    whatIf: 'What if…',
    base: 'Split into',
    hole: 'Hole',
    window: 'Text window: rows from,to, columns from,to',
    chars: 'Characters: ink, hole',
  },
  ko: {
    cell: '칸: 행,열',
    cells: (last: string) => `행과 열을 각각 0부터 ${last}까지의 수로 쓰세요.`,
    go: '이 칸 확대',
    scale: '강조할 구멍',
    none: '없음',
    whatIf: '조건 바꿔 보기',
    base: '나누는 수',
    hole: '구멍',
    window: '출력 범위: 첫 행,끝 행,첫 열,끝 열',
    chars: '글자: 별, 빈칸',
  },
};

const squared = (size: number | bigint): [string, string] => [String(size), `${size} × ${size}`];

/** The side of this level, if that is within the limit. */
function sideOf(base: string, level: number): string | undefined {
  const side = level < 0 ? undefined : BigInt(base) ** BigInt(level);
  return side && side <= 2n ** 62n ? String(side) : undefined;
}

function controls(facts: Declared['carpet']['facts'], keys: Record<string, string>, language: Language): LabControls {
  const text = words[language];
  const { side, base, hole } = facts;
  const level = Number(facts.level);
  const [row, column] =
    /^(\d+), *(\d+)$/
      .exec(keys.cell ?? '')
      ?.slice(1)
      .map(BigInt) ?? [];
  const zoom =
    row === undefined || column === undefined
      ? undefined
      : { view: [column - 4n, row - 3n, column + 5n, row + 4n].join() };
  // A new base keeps the level, as far as the side's limit allows, and takes the smallest hole that can be centred.
  const rebase = (value: string) => {
    let kept = level;
    while (!sideOf(value, kept)) kept--;
    return { base: value, hole: String(2 - (Number(value) % 2)), side: sideOf(value, kept) ?? null, window: null };
  };
  const resize = (by: number) => {
    const other = sideOf(base, level + by);
    return other ? { side: other, window: null } : undefined;
  };
  const scales = Array.from({ length: level }, (_, i): [string, string] => {
    const scale = BigInt(base) ** BigInt(i);
    return [String(scale), String(scale * BigInt(hole))];
  });
  const holes = [1, 2, 3, 4, 5, 6, 7].filter((size) => size < Number(base) && (Number(base) - size) % 2 === 0);
  return {
    sizes: { smaller: resize(-1), larger: resize(1) },
    fields: [
      {
        key: 'cell',
        label: text.cell,
        placeholder: '4,13',
        expects: text.cells(String(BigInt(side) - 1n)),
        action: { label: text.go, keys: zoom },
      },
      {
        label: text.scale,
        options: [['', text.none], ...scales],
        value: keys.scale ?? '',
        choose: (scale) => ({ scale: scale || null }),
      },
    ],
    options: {
      title: text.whatIf,
      inUse: ['base', 'window', 'chars'].some((key) => key in keys),
      fields: [
        { label: text.base, options: [3, 4, 5, 6, 7, 8, 9].map(squared), value: base, choose: rebase },
        { label: text.hole, options: holes.map(squared), value: hole, choose: (value) => ({ hole: value }) },
        { key: 'chars', label: text.chars, placeholder: '#.', code: 'bad-chars' },
        { key: 'window', label: text.window, placeholder: '0,8,0,26', code: 'bad-window' },
      ],
    },
  };
}

const plain = { base: null, hole: null, window: null, chars: null, cell: null, scale: null };

const panel: LabPanel<Declared['carpet']['facts'], Declared['carpet']['layer']> = {
  text: {
    en: {
      tab: 'Carpet',
      article: 'A carpet, one cell at a time',
      problem:
        'Print an N × N pattern of stars, where N is a power of 3. Size 3 is a ring of stars around one blank. Every larger size is eight copies of the size before, set around a blank centre.',
      layers: { characters: 'Characters', coordinates: 'Coordinates', digits: 'Digits', answer: 'Answer' },
    },
    ko: {
      tab: '별 찍기',
      article: '별 찍기, 한 칸씩 따져 보기',
      problem:
        'N이 3의 거듭제곱일 때 N × N 별 패턴을 출력합니다. 크기 3은 빈칸 하나를 별 여덟 개가 둘러싼 모양이고, 더 큰 패턴은 바로 앞 크기의 패턴 여덟 개가 빈 가운데를 둘러싼 모양입니다.',
      layers: { characters: '글자', coordinates: '좌표', digits: '자릿수', answer: '정답' },
    },
  },
  examples: [
    ...['9', '27', '243', '2187'].map((side) => ({ en: side, ko: side, keys: { ...plain, side } })),
    { en: '3³⁹', ko: '3³⁹', keys: { ...plain, side: '3^39' } },
    { en: 'Split by 5', ko: '5등분', keys: { ...plain, side: '125', base: '5', hole: '3' } },
  ],
  controls,
};

export default panel;
