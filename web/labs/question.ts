// A question that any lab's walkthrough may ask.
import { grouped } from '../core/words.js';
import type { Question } from './lab.js';

/** A question whose choices are the right number and those that likely mistakes give, in rising order. */
export function askNumber(text: string, right: string | bigint, mistakes: (string | bigint)[]): Question {
  const numbers = [...new Set([right, ...mistakes].map(BigInt))].sort((a, b) => (a < b ? -1 : 1));
  return { text, choices: numbers.map((number) => grouped(number)), right: numbers.indexOf(BigInt(right)) };
}
