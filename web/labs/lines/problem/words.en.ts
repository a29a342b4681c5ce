// The problem, examples, fields and exercise of the lines, in English.
import { counted, grouped } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import { point, unbroken, withMinusSigns } from '../../notation.js';
import type { ProblemWords } from '../../problem.js';

export const en = {
  tab: 'Lines',
  article: 'From crossing lines to an array of stars',
  statement: {
    task: [
      'You are given some straight lines, each with an equation of the form `Ax + By + C = 0`. Put a star on every point where two lines cross and both x and y are integers.',
      'Then draw the smallest rectangle that holds all the stars.',
    ],
    input: 'Your function `solution(line)` is given a list with one `[A, B, C]` for each line.',
    output:
      'Return the rectangle as a list of strings, one for each row, with the top row first. Write `*` for a star and `.` for any other point.',
    limits: [
      'There are from 2 to 1,000 lines, and no two are the same line.',
      'A, B and C are integers from −100,000 to 100,000. A and B are never both 0.',
      'There is at least one star, and the rectangle is at most 1,000\u00a0×\u00a01,000.',
      'Time: 10 seconds.',
    ],
    sample: 'The lines are x = 0, y = 0 and x + y = 2. They cross at (0, 2), (0, 0) and (2, 0).',
  },
  question: (): string => 'Where do the lines cross with both x and y integers?',
  answer: (f) => [grouped(f.count), f.count === '1' ? 'star' : 'stars'],
  examples: {
    first: 'Example 1',
    second: 'Example 2',
    lopsided: 'Lopsided',
    tangents: 'Tangents',
    farStar: 'A far star',
  },
  exercise: {
    questions: {
      stars: () =>
        'Tap every point where two lines cross and both x and y are integers.\nThose are the stars. Skip the shaded part. If there is no star, mark nothing.',
      large: (v) =>
        `This input of ${counted(v.lines, 'line')} is too large to answer by hand.\nAn exercise has at most ${v.mostLines} lines and ${v.mostStars} stars, close together.`,
    },
    hints: {
      missed: (v) => `A star is missing. Follow the line ${unbroken(v.line)}, and look where the others cross it.`,
      near: (v) =>
        `${point(v)} is not a star. The line ${unbroken(v.equation)} only passes near it: with this x and y, the left side is ${withMinusSigns(v.value)}, not 0.`,
      oneLine: (v) => `Only one line passes through ${point(v)}. A star needs two.`,
      noLine: (v) => `No line passes through ${point(v)}. A star needs two.`,
    },
    marking: { position: point, marked: 'marked', unmarked: 'not marked' },
  },
} satisfies ProblemWords<Declared['lines']>;
