// The inputs near a failing one, and how near each is.
import type { Rows } from './judgement.js';
import type { Input, Tester } from './tester.js';

/** How a failing input differs from a passing one: the rows that each has in place of the other's. */
export function differingRows(passing: Rows, failing: Rows): { from: Rows; to: Rows } {
  const same = (a?: number[], b?: number[]) => a?.every((value, at) => value === b?.[at]);
  if (passing.length === failing.length) {
    const differs = (_: number[], row: number) => !same(passing[row], failing[row]);
    return { from: passing.filter(differs), to: failing.filter(differs) };
  }
  const shared = Math.min(passing.length, failing.length);
  let [start, end] = [0, 0];
  while (start < shared && same(passing[start], failing[start])) start++;
  while (start + end < shared && same(passing.at(-1 - end), failing.at(-1 - end))) end++;
  return { from: passing.slice(start, passing.length - end), to: failing.slice(start, failing.length - end) };
}

/** How unlike two inputs are: about 1 for each row that differs, plus a little for the size of each change. */
export function distance(passing: Input, failing: Input): number {
  const { from, to } = differingRows(passing.rows, failing.rows);
  const gaps = from.flatMap((row, i) => row.map((value, j) => Math.abs(value - (to[i]?.[j] ?? value))));
  const numbers = gaps.reduce((sum, gap) => sum + (gap && 0.2 + Math.log2(gap) / 50), 0);
  const extra = Math.abs(from.length - to.length);
  return Math.min(from.length, to.length) + numbers + (extra && 1.5 + Math.log2(extra) / 10);
}

/** The legal inputs one step away, nearest first. */
export function inputsNear(tester: Tester, input: Input): Input[] {
  const { rows } = input;
  const nudged = (by: number) =>
    rows.flatMap((values, i) =>
      values.map((_, j) => rows.map((kept, at) => kept.map((old, k) => (at === i && k === j ? old + by : old)))),
    );
  const changed = input.large
    ? [30, 1000].map((part) => rows.slice(0, Math.ceil(rows.length / part)))
    : [...rows.map((_, row) => rows.filter((_, at) => at !== row)), ...nudged(-1), ...nudged(1)];
  const near = [...(input.large ? [] : tester.neighbours(input)), ...changed.flatMap((one) => tester.legal(one) ?? [])];
  return near.sort((a, b) => distance(a, input) - distance(b, input));
}
