// The words of an exercise that every lab shares, in English.
import { grouped } from '../../core/words.js';

export const en = {
  exercise: 'Exercise',
  check: 'Check',
  erase: 'Clear the answer',
  count: 'Your count',
  notCount: 'Type the count as a whole number, such as 12.',
  right: 'Correct!',
  wrong: 'Not yet.',
  lastHint: 'Last hint:',
  debug: 'Now check your own code',
  peek: 'Show the solution',
  send: 'Copy a link to this answer',
  showFigure: 'Show the figure',
  leave: 'Leave the exercise',
  keys: 'The arrows move the crosshair, and Enter sets or clears a mark.',
  marks: (positions: string[]) =>
    positions.length > 0 ? `Your marks: ${positions.join('; ')}.` : 'Nothing is marked.',
  checks: (count: number) => (count === 1 ? 'checked once' : `checked ${grouped(count)} times`),
  peeked: 'solution seen',
  seed: (seed: string) => `seed ${seed}`,
};
