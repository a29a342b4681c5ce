// The words for wrong rows.
import { counted, grouped, type Language, visible } from '../../core/words.js';
import type { Findings, RowDifference } from './check.js';

/** A row around one of its columns, with its spaces and invisible characters shown. */
export function excerpt(row: string, column = 1, reach = 20): string {
  const characters = [...row.slice(0, 2 * (column + 2 * reach))];
  const from = Math.max(0, column - 1 - reach);
  const shown = visible(characters.slice(from, from + 2 * reach).join('')).replaceAll(' ', '␣');
  return `${from > 0 ? '…' : ''}${shown}${characters.length > from + 2 * reach ? '…' : ''}`;
}

/**
 * A picture's cells count from 0, as in the figure and the code, and a bare “line” would be taken for the program's.
 * Only a place `inFile` counts as an editor does.
 */
export function wordDifference(
  difference: RowDifference,
  kind: Findings['kind'],
  language: Language,
  inFile: boolean,
): string {
  const { line, column, expected, actual } = difference;
  const ko = language === 'ko';
  const isText = inFile || kind === 'numbers';
  const textLine = ko ? `출력 ${line}번째 줄` : `${inFile ? 'Line' : 'Output line'} ${line}`;
  const row = isText ? textLine : ko ? `출력의 ${line - 1}행(0부터 셈)` : `Row ${line - 1} (from 0)`;
  if (actual === undefined) return ko ? `${row}부터 빠져 있습니다.` : `${row} is missing.`;
  if (expected === undefined) return ko ? `${row}은 없어야 합니다.` : `${row} should not be there.`;
  if (kind === 'numbers') {
    const yours = excerpt(actual) || (ko ? '빈 줄' : 'an empty line');
    return ko
      ? `${row}: 정답은 ${expected}, 내 출력은 ${yours}입니다.`
      : `${row}: expected ${expected}, but got ${yours}.`;
  }
  const [right, yours] = [expected, actual].map((cells) => {
    const character = [...cells.slice(0, 2 * column)][column - 1];
    if (character === undefined) return ko ? '행의 끝' : `the end of the ${isText ? 'line' : 'row'}`;
    return character === ' ' ? (ko ? '공백' : 'a space') : `“${visible(character)}”`;
  });
  const [en, korean] = isText
    ? [`${row}, column ${column}`, `${row} ${column}번째 글자`]
    : [`Row ${line - 1}, column ${column - 1} (from 0)`, `${line - 1}행 ${column - 1}열(0부터 셈)`];
  return ko ? `${korean}: 정답은 ${right}, 내 출력은 ${yours}입니다.` : `${en}: expected ${right}, but got ${yours}.`;
}

export function wordTotals({ kind, wrongRows, missing, extra }: Findings, language: Language): string {
  const stars = missing + extra > 0;
  if (language === 'ko') {
    return `${kind === 'cells' ? '틀린 행' : '틀린 답'} ${grouped(wrongRows)}개${stars ? `, 빠진 별 ${grouped(missing)}개, 잘못 찍은 별 ${grouped(extra)}개` : ''}`;
  }
  const rows = counted(wrongRows, kind === 'cells' ? 'wrong row' : 'wrong answer');
  return rows + (stars ? `, ${counted(missing, 'star')} missing, ${grouped(extra)} extra` : '');
}
