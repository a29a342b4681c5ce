// The carpet's fields on the Explore screen.
import type { Declared } from '../../../generated/declared.js';
import type { LabControls } from '../../problem.js';
import type { en } from './words.en.js';

const squareOption = (size: number | bigint): [string, string] => [String(size), `${size} × ${size}`];

/** The side of a carpet with this many levels, or undefined if there is none within the limit of 2^62. */
function sideOf(base: string, level: number): string | undefined {
  const side = level < 0 ? undefined : BigInt(base) ** BigInt(level);
  return side && side <= 2n ** 62n ? String(side) : undefined;
}

export function controls(
  facts: Declared['carpet']['facts'],
  keys: Record<string, string>,
  words: typeof en.controls,
): LabControls {
  const { side, base, hole } = facts;
  const level = Number(facts.level);
  const [row, column] =
    /^[([{ ]*(\d+)[, ]+(\d+)[)\]} ]*$/
      .exec(keys.cell ?? '')
      ?.slice(1)
      .map(BigInt) ?? [];
  const zoom =
    row === undefined || column === undefined
      ? undefined
      : { view: [column - 4n, row - 3n, column + 5n, row + 4n].join() };
  // A new base keeps the level, as far as the side's limit allows, and takes the smallest hole that can be centred.
  const changeBase = (value: string) => {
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
    needsZoom: BigInt(side) > 81n,
    sizes: { smaller: resize(-1), larger: resize(1) },
    fields: [
      {
        key: 'cell',
        label: words.cell,
        placeholder: '4,13',
        expects: words.cellRange(String(BigInt(side) - 1n)),
        action: { label: words.zoom, keys: zoom },
      },
      {
        label: words.scale,
        options: [['', words.none], ...scales],
        value: keys.scale ?? '',
        choose: (scale) => ({ scale: scale || null }),
      },
    ],
    options: {
      title: words.whatIf,
      fields: [
        { label: words.base, options: [3, 4, 5, 6, 7, 8, 9].map(squareOption), value: base, choose: changeBase },
        { label: words.hole, options: holes.map(squareOption), value: hole, choose: (value) => ({ hole: value }) },
        { key: 'chars', label: words.chars, placeholder: '#.', faultCode: 'bad-chars' },
        { key: 'window', label: words.window, placeholder: '0,8,0,26', faultCode: 'bad-window' },
      ],
    },
  };
}
