// The words for wrong rows.
import { counted, grouped, type Language, visible } from '../core/words.js';
import type { Findings, RowDifference } from './check.js';

/** A row around one of its columns, with its spaces and invisible characters shown. */
export function excerpt(row: string, column = 1, reach = 20): string {
  const characters = [...row.slice(0, 2 * (column + 2 * reach))];
  const from = Math.max(0, column - 1 - reach);
  const shown = visible(characters.slice(from, from + 2 * reach).join('')).replaceAll(' ', '␣');
  return `${from > 0 ? '…' : ''}${shown}${characters.length > from + 2 * reach ? '…' : ''}`;
}

/** Beside a program's own lines, a bare “Line 1” would be taken for one of them. */
export const ofOutput = (difference: string, language: Language): string =>
  language === 'ko' ? `출력 ${difference}` : difference.replace('Line', 'Output line');

export function wordDifference(difference: RowDifference, kind: Findings['kind'], language: Language): string {
  const { line, column, expected, actual } = difference;
  const ko = language === 'ko';
  if (actual === undefined) return ko ? `${line}번째 줄부터 출력이 없습니다.` : `Line ${line} is missing.`;
  if (expected === undefined) return ko ? `${line}번째 줄은 없어야 합니다.` : `Line ${line} should not be there.`;
  if (kind === 'numbers') {
    const yours = excerpt(actual) || (ko ? '빈 줄' : 'an empty line');
    return ko
      ? `${line}번째 줄: 정답은 ${expected}, 내 출력은 ${yours}입니다.`
      : `Line ${line}: expected ${expected}, but got ${yours}.`;
  }
  const [right, yours] = [expected, actual].map((row) => {
    const character = [...row.slice(0, 2 * column)][column - 1];
    if (character === undefined) return ko ? '줄 끝' : 'the end of the line';
    return character === ' ' ? (ko ? '공백' : 'a space') : `“${visible(character)}”`;
  });
  return ko
    ? `${line}번째 줄 ${column}번째 글자: 정답은 ${right}, 내 출력은 ${yours}입니다.`
    : `Line ${line}, column ${column}: expected ${right}, but got ${yours}.`;
}

export function wordTotals({ wrongRows, missing, extra }: Findings, language: Language): string {
  const stars = missing + extra > 0;
  if (language === 'ko') {
    return `틀린 줄 ${grouped(wrongRows)}개${stars ? `, 빠진 별 ${grouped(missing)}개, 잘못 찍은 별 ${grouped(extra)}개` : ''}`;
  }
  return (
    counted(wrongRows, 'wrong line') + (stars ? `, ${counted(missing, 'star')} missing, ${grouped(extra)} extra` : '')
  );
}
