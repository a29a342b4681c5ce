// What the judge says about the lines, in English. ../lab.ts says what each group is for.
import { counted, grouped } from '../../../core/words.js';
import { minus, signed } from '../../numbers.js';
import type { WordsOf } from '../lab.js';
import { bounds, box, equation, far, isPastSquare, point, product, type Values } from './notation.js';

// "Line" alone would be taken for a line of the program.
const pair = ({ first, second }: Values<'first' | 'second'>) => `Input lines ${first} and ${second}`;

export const en = {
  task: 'Each line is [A, B, C]. Return the rows of the picture.',
  slow: 'It helps to visit each pair of lines once, and to put each star straight into the board instead of searching a list.',
  nextStep: () => 'print your stars and their bounds for this input, and compare them with the figure’s',
  causes: {
    'int32-overflow':
      'A number grew too large for an int. Use long in Java, or long long in C and C++, before you multiply or add, and for the variable that keeps the result.',
    'flipped-y':
      'The picture is upside down. Rows count downward, so use row = yMax − y. If you already do, check the sign of y.',
    'mirrored-x': 'The picture is mirrored. Use column = x − xMin. If you already do, check the sign of x.',
    transposed: 'Rows and columns are swapped. The first index comes from y: board[yMax − y][x − xMin].',
    'box-includes-origin': [
      'The picture stretches all the way to (0, 0). Start the smallest and largest x and y at the first star, not at 0.',
      'The picture stretches left to x = 0 or down to y = 0. Start the smallest x and y at the first star, not at 0.',
      'The picture stretches right to x = 0 or up to y = 0. Start the largest x and y at the first star, not at 0.',
    ],
    'non-integer-kept':
      'Crossings whose x or y is not an integer were rounded into stars. Test that both remainders are 0 before you divide.',
  },
  why: {
    box: (v) =>
      minus(
        `The stars run from x = ${v.xMin} to ${v.xMax} and from y = ${v.yMin} to ${v.yMax}, so the answer is ${grouped(v.width)} wide and ${grouped(v.height)} high.`,
      ),
    noStar: () => 'No two lines cross at a lattice point, so the answer is empty.',
    missing: (v) => `The missing star ${point(v)} is where lines ${v.i} and ${v.j} cross.`,
    nearMiss: (v) =>
      `The extra star ${point(v)} is no crossing. Lines ${v.i} and ${v.j} cross close by, at ${minus(v.crossing)}, where x and y are not both integers.`,
    oneLine: (v) => `The extra star ${point(v)} is on line ${v.i}, but no other line crosses it there.`,
    noLine: (v) => `The extra star ${point(v)} is on none of the lines.`,
  },
  crashes: {
    divisionByZero:
      'Check that you skip a pair whose d is 0 before you divide, and never divide by B: it is 0 for a vertical line. An overflow can also make d look like 0.',
    outOfBounds:
      'Check the bounds: start them at the first star and keep them in 64 bits, since a star can lie past 10^10. Index by row = yMax − y and col = x − xMin.',
    stackOverflow:
      'If you spread every point into Math.min, keep the bounds in a loop instead: there can be half a million.',
    timeOut:
      'Check that you visit each pair once, and place the stars in the board instead of searching for each cell.',
  },
  tricky: {
    largeProducts: 'Products past 32 bits, the most reported mistake.',
    lopsided: 'A lopsided answer, which shows a picture that is upside down or mirrored.',
    awayFromOrigin: 'A star away from the origin: minimums that start at 0.',
    farStar: 'A star at (−200000, 19999900000): bounds that start too small, or coordinates kept in 32 bits.',
    axes: 'A vertical and a horizontal line: dividing by A or B.',
    parallel: 'Parallel lines and a wide box: dividing by d = 0, or rows and columns swapped.',
    negativeStar: 'A negative star and a crossing at x = 1/2: maximums that start at 0, or a remainder left untested.',
    oneStarManyTimes:
      '1,000 lines through one point: 499,500 copies of a star, too many to search or to spread into Math.min.',
    manyStars: '250,000 different stars: searching a list for each cell or each new star.',
  },
  traits: {
    'product-past-32-bits': (v) => `${pair(v)} need the product ${product(v)}, which does not fit an int.`,
    'product-past-24-bits': (v) =>
      `${pair(v)} need the product ${product(v)}: past 2^24, where a 32-bit float stops being exact.`,
    'star-past-32-bits': (v) =>
      `The star at ${far(v)} does not fit an int.${isPastSquare(v) ? ' It is even beyond 10^10: stars reach 2 × 10^10.' : ''}`,
    'star-past-100000': (v) =>
      `The star at ${far(v)} lies beyond ±100,000, which limits only the coefficients: stars reach 2 × 10^10.`,
    'far-star': (v) =>
      `The star at ${far(v)} is far from the origin. The box is limited in size, but stars reach 2 × 10^10.`,
    'many-crossings': ({ count }) => `${grouped(count)} pairs of lines meet on the lattice.`,
    'many-stars': ({ count }) => `There are ${grouped(count)} different stars.`,
    'many-lines': ({ count }) => `There are ${grouped(count)} lines.`,
    'parallel-pair': (v) => `${pair(v)} are parallel, so their AD − BC is 0.`,
    'vertical-line': ({ line }) => `Input line ${line} is vertical: its B is 0.`,
    'horizontal-line': ({ line }) => `Input line ${line} is horizontal: its A is 0.`,
    'off-lattice-crossing': (v) => `${pair(v)} cross at ${point(v)}, where x and y are not both integers.`,
    'near-miss': (v) => `${pair(v)} cross at ${point(v)}, which is within 0.001 of integers, and yet is not a star.`,
    'repeated-star': (v) => `Three or more lines pass through ${point(v)}, so that star is found more than once.`,
    'equal-a': (v) => `${pair(v)} have the same A, yet are not parallel: they make the star ${point(v)}.`,
    'equal-b': (v) => `${pair(v)} have the same B, yet are not parallel: they make the star ${point(v)}.`,
    'negative-determinant': (v) => `${pair(v)} make a star, and their AD − BC is negative: ${signed(v.d)}.`,
    'star-on-axis': (v) => `The star ${point(v)} has a coordinate of 0.`,
    'negative-star': (v) => `The star ${point(v)} has a negative coordinate.`,
    'origin-outside-box': (v) => `The origin is outside the stars' box: ${bounds(v)}.`,
    'box-off-centre': (v) => `The stars' box is not centred on the origin, as the first sample's is: ${bounds(v)}.`,
    'large-box': (v) => `The answer is large: ${box(v)}.`,
    'top-unlike-bottom': (v) => `The ${box(v)} answer looks different upside down.`,
    'left-unlike-right': (v) => `The ${box(v)} answer looks different in a mirror.`,
    'oblong-box': (v) => `The answer is not square: it is ${grouped(v.width)} wide and ${grouped(v.height)} high.`,
    'wide-box': (v) => `The answer is wider (${grouped(v.width)}) than it is high (${grouped(v.height)}).`,
    'tall-box': (v) => `The answer is higher (${grouped(v.height)}) than it is wide (${grouped(v.width)}).`,
    'single-star': () => 'There is only one star, so it is the least and the greatest at once.',
    'several-stars': ({ stars }) => `There is more than one star: there are ${grouped(stars)}.`,
    'several-rows': ({ height }) => `The answer has more than one row: it has ${grouped(height)}.`,
    'several-columns': ({ width }) => `The answer has more than one column: it has ${grouped(width)}.`,
  },
  summaries: {
    'through-one-point': ({ count }) => `${grouped(count)} lines through one point`,
    lines: (v) => `${grouped(v.count)} lines that make ${counted(v.stars, 'star')} in a box of ${box(v)}`,
  },
  row: equation,
  rows: (count) => counted(count, 'line'),
} satisfies WordsOf<'lines'>;
