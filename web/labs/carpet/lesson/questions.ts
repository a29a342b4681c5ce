// What the carpet's steps ask before they tell. A kind of step that comes many times asks only once.
import type { Language } from '../../../core/words.js';
import type { Question } from '../../lab.js';
import { type FillStep, fillCall, type StarStep, type Steps } from './notation.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

const words = { en: en.questions, ko: ko.questions };

export function baseCase(v: FillStep, language: Language): Question {
  const { text, choices } = words[language].baseCase;
  return { text: text(v), choices, right: 1 };
}

/** The first call to return asks which call goes on. */
export function whoGoesOn(v: FillStep, language: Language): Question | undefined {
  if (v.top !== '0' || v.left !== '0' || v.size !== v.base) return undefined;
  const { text, none } = words[language].whoGoesOn;
  const calls = [...new Set([v.n, v.callerSize])].map((size) => fillCall('0', '0', size));
  return { text: text(v), choices: [...calls, none], right: calls.length - 1 };
}

/** The second tile asks for its block, which the picture letters. The second row of the carpet asks for its call. */
export function blockOrCall(v: FillStep, language: Language): Question | undefined {
  if (v.top === '0' && v.left === v.base && v.size === v.base)
    return { text: words[language].whichBlock(v), choices: ['A', 'B', 'C'], right: 1 };
  if (v.callerSize !== v.n || v.i !== '1' || v.j !== '0') return undefined;
  const choices = [fillCall(v.i, v.j, v.size), fillCall(v.left, v.top, v.size), fillCall(v.top, v.left, v.size)];
  return { text: words[language].whichCall(v), choices, right: 2 };
}

export function isCarpet(v: Steps['tilingFlaw'], language: Language): Question {
  const { text, choices } = words[language].isCarpet;
  return { text: text(v.shown), choices, right: 1 };
}

/** `right` is the index of what this kind of call does: give a space, give a star, or call itself. */
export const starReturns =
  (right: number) =>
  (v: StarStep, language: Language): Question | undefined => {
    const { text, choices } = words[language].starReturns;
    return right < 2 || v.next === '1' ? { text: text(v), choices, right } : undefined;
  };

export const fewerCalls = (_: FillStep, language: Language): Question => ({
  text: words[language].fewerCalls,
  choices: ['fill', 'star'],
  right: 0,
});
