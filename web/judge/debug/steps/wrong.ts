// What is wrong at the first wrong step, in a sentence, and then what the maths says of it.

import type { Language } from '../../../core/words.js';
import { formOf, wordFindings } from '../../check/wording.js';
import type { Wrong } from '../../run/first-wrong.js';
import { wordWrong } from '../../run/wrong-words.js';
import type { Playback } from './playback.js';

/** Stands either side of a name from the program. What is quoted from its output never holds one. */
export const CODE_MARK = '\u0001';
export const asCode = (name: string): string => CODE_MARK + name + CODE_MARK;

export function tellWrong(playback: Playback, wrong: Wrong, language: Language): [string, string] {
  const { trace, testCase, findings, reasons } = playback;
  const what = wordWrong(wrong, { trace, right: testCase, form: findings && formOf(findings), asCode }, language);
  // A check that had to move the picture to fit it may be speaking of another cell.
  const isOwn = reasons && reasons.missing + reasons.extra === 1 && wrong.why !== 'shared-rows';
  const why = isOwn ? wordFindings(reasons, language) : [];
  return [what.replace(/(\([−\d.]+,) /, '$1\u00a0'), why.filter(({ role }) => role === 'why').at(-1)?.text ?? ''];
}
