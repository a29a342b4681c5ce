// What a first picture of the lines says, in English.
import { counted, grouped } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { LabWords } from '../lab.js';
import { point, withMinusSigns } from '../notation.js';

export const en = {
  name: 'Stars at crossings',
  input: 'Lines',
  items: 'Star',
  hint: 'Tap a crossing to see whether it gets a star. Tap a line to move it.',
  describe: (f, revealed) =>
    `${counted(f.lines, 'line')} on a grid${!revealed ? '' : f.count === '0' ? ', with no star' : `, with ${counted(f.count, 'star')} in a box ${f.width} wide and ${f.height} high, whose top left corner is ${point({ x: f.left, y: f.top })}`}.`,
  labels: { row: 'row', column: 'column' },
  legend: {
    star: '★ x and y are integers',
    muted: '○ Other crossing',
  },
  readouts: {
    star: (v) => `Lines ${v.lines} cross at ${point(v)}. Both numbers are integers, so it is a star.`,
    placedStar: (v) =>
      `Lines ${v.lines} cross at the star ${point(v)}. It goes in row ${v.row}, column ${v.col} of the answer.`,
    point,
    meet: (v) =>
      `Lines ${v.i} and ${v.j} cross at ${withMinusSigns(v.at)}. Both numbers are integers, so it is a star.`,
    miss: (v) =>
      `Lines ${v.i} and ${v.j} cross at ${withMinusSigns(v.at)}. A star needs two integers, so there is no star.`,
    parallel: (v) => `Lines ${v.i} and ${v.j} are parallel, so they never cross.`,
    same: (v) => `Lines ${v.i} and ${v.j} are the same line.`,
    tooFar: (v) =>
      `No line can go there: its equation needs a number beyond ±${grouped(v.limit)}. Try nearer the origin.`,
    full: (v) => `There is no room for another line: the limit is ${grouped(v.limit)}.`,
    line: (v) => `Line ${v.i}: ${withMinusSigns(v.equation)}`,
    pickedLine: (v) => `Line ${v.i}: ${withMinusSigns(v.equation)}. Drag its rings to move it.`,
  },
  pencil: { name: 'Draw a line', hint: 'Drag from one grid point to another to draw a line.' },
  faults: {
    'not-a-line': 'This is not a line: x and y both have the coefficient 0.',
    'not-linear': ({ text }) => `${text} is not linear.`,
    'not-an-equation': ({ text }) => `This is not an equation: it needs one =, not ${text}.`,
    'unknown-name': ({ text }) => `${text} is not x or y.`,
    'coefficient-too-large': ({ a }) =>
      `A coefficient is past the limit of ±${grouped(a)}, once fractions are cleared.`,
    'too-many-stars': ({ a }) => `These lines make more stars than the limit of ${grouped(a)}.`,
    'same-line': ({ a, b }) => `Rows ${grouped(a)} and ${grouped(b)} are the same line, so that pair makes no star.`,
    'no-star': 'No two lines cross with both x and y integers, so there is no star.',
  },
} satisfies LabWords<Declared['lines']>;
