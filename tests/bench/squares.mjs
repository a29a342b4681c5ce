// A full batch of grids, from the judge's text to the judge's text.
import { grids } from './inputs.mjs';
import { agree, race } from './measure.mjs';
import { loadApi } from './sides.mjs';

/** @param {string} input */
export function closedForm(input) {
  let output = '';
  for (const line of input.split('\n')) {
    const [m = 0n, n = 0n] = line.split(' ').map(BigInt);
    if (m === 0n && n === 0n) break;
    // biome-ignore lint/complexity/useMathMinMax: Math.min takes no bigints
    const t = ((m < n ? m : n) + 1n) / 2n;
    const tt = t * t;
    output += `${(m + 1n) * (n + 1n) * tt - ((m + n + 2n) * t * (4n * tt - 1n)) / 3n + tt * (2n * tt - 1n)}\n`;
  }
  return output;
}

/** @returns {Promise<import('./measure.mjs').Row[]>} */
export async function squares() {
  const [api, input, work] = [await loadApi(), grids(50_000), '50,000 grids, text to text'];
  const sides = { ours: () => api.solve('squares', input), baseline: () => closedForm(input) };
  agree(work, sides.ours() === sides.baseline());
  return [{ work, against: 'The closed form, in JavaScript BigInt', ...race(sides), least: 5 }];
}
