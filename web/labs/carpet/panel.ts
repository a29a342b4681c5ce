import { html } from 'lit-html';
import type { Running } from '../../element/app.js';
import { button } from '../../element/controls.js';
import { choice, keyField } from '../../element/full/fields.js';
import type { LabPanel } from '../lab.js';
import type { Facts } from './text.js';

const words = {
  en: {
    cell: 'Cell: row,column',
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

function extras(app: Running) {
  const { figure } = app;
  const { keys, facts } = figure.status;
  const text = words[app.language];
  const { base = '3', hole = '1', level = '3' } = (facts ?? {}) as Partial<Facts>;
  const cell = /^(\d+), *(\d+)$/.exec(keys.cell ?? '');
  const zoom = () => {
    const [row = 0n, column = 0n] = cell?.slice(1).map(BigInt) ?? [];
    figure.edit({ view: [column - 4n, row - 3n, column + 5n, row + 4n].join() });
  };
  // A new base keeps the level, as far as the side's limit allows, and takes the smallest hole that can be centred.
  const rebase = (value: string) => {
    let side = BigInt(value) ** BigInt(level);
    while (side > 2n ** 62n) side /= BigInt(value);
    figure.edit({ base: value, hole: String(2 - (Number(value) % 2)), side: String(side), window: null });
  };
  const scales = Array.from({ length: Number(level) }, (_, i): [string, string] => {
    const scale = BigInt(base) ** BigInt(i);
    return [String(scale), String(scale * BigInt(hole))];
  });
  const holes = [1, 2, 3, 4, 5, 6, 7].filter((size) => size < Number(base) && (Number(base) - size) % 2 === 0);
  return html`
    <div class="fields">
      ${keyField(app, 'cell', text.cell, '4,13')}${button(text.go, zoom, { disabled: !cell })}
      ${choice(text.scale, [['', text.none], ...scales], keys.scale ?? '', (scale) => figure.edit({ scale: scale || null }))}
    </div>
    <details class="options" ?open=${['base', 'window', 'chars'].some((key) => key in keys) || undefined}>
      <summary>${text.whatIf}</summary>
      <div class="fields">
        ${choice(text.base, [3, 4, 5, 6, 7, 8, 9].map(squared), base, rebase)}
        ${choice(text.hole, holes.map(squared), hole, (value) => figure.edit({ hole: value }))}
        ${keyField(app, 'chars', text.chars, '#.')}
      </div>
      <div class="fields">${keyField(app, 'window', text.window, '0,8,0,26')}</div>
    </details>`;
}

const plain = { base: null, hole: null, window: null, chars: null, cell: null, scale: null };

const panel: LabPanel = {
  text: {
    en: {
      tab: 'Carpet',
      problem:
        'Print an N × N pattern of stars, where N is a power of 3. Size 3 is a ring of stars around one blank. Every larger size is eight copies of the size before, set around a blank centre.',
    },
    ko: {
      tab: '별 찍기',
      problem:
        'N이 3의 거듭제곱일 때 N × N 별 패턴을 출력합니다. 크기 3은 빈칸 하나를 별 여덟 개가 둘러싼 모양이고, 더 큰 패턴은 바로 앞 크기의 패턴 여덟 개가 빈 가운데를 둘러싼 모양입니다.',
    },
  },
  examples: [
    ...['9', '27', '243', '2187'].map((side) => ({ en: side, ko: side, keys: { ...plain, side } })),
    { en: '3³⁹', ko: '3³⁹', keys: { ...plain, side: '3^39' } },
    { en: 'Split by 5', ko: '5등분', keys: { ...plain, side: '125', base: '5', hole: '3' } },
  ],
  extras,
};

export default panel;
