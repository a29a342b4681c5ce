// The judges' published samples: BOJ 2447, Programmers 87377, and BOJ 9616 (UVa 12690).
import { asText } from './oracles.mjs';

const NINE = ['*********', '* ** ** *', '*********', '***   ***', '* *   * *', '***   ***'];
const ninth = [...NINE, ...NINE.slice(0, 3)];
const outer = ninth.map((row) => row.repeat(3));
const middle = ninth.map((row) => `${row}         ${row}`);
const EMPTY = '.........';

export const FIVE_LINES = '[[2,-1,4],[-2,-1,4],[0,-1,1],[5,-8,-12],[5,8,12]]';
export const FIVE_LINES_ROWS = ['....*....', EMPTY, EMPTY, '*.......*', EMPTY, EMPTY, EMPTY, EMPTY, '*.......*'];

/** Input and output, by lab. */
export const SAMPLES = {
  carpet: [['27\n', asText([...outer, ...middle, ...outer])]],
  lines: [
    [FIVE_LINES, asText(FIVE_LINES_ROWS)],
    ['[[0,1,-1],[1,0,-1],[1,0,1]]', '*.*\n'],
    ['[[1,-1,0],[2,-1,0]]', '*\n'],
    ['[[1,-1,0],[2,-1,0],[4,-1,0]]', '*\n'],
  ],
  squares: [['2 2\n3 3\n4 4\n0 0\n', '4\n12\n28\n']],
};
