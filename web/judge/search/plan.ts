// Which inputs are tried, and in what order.
import { TrialKind } from '../../generated/exports.js';
import type { Input, Tester } from './tester.js';
import { yieldToEventLoop } from './time.js';

export interface Planned {
  input: Input;
  kind: TrialKind;
}

/** Kinds in order, each whole, or so many more of it, from where it was left or from an index. */
export type Order = [kind: TrialKind, count?: number, from?: number][];

/** Few random inputs stand before the extremes, so that a program that only those catch need not wait. */
export const JUDGE_ORDER: Order = [
  [TrialKind.sample],
  [TrialKind.small],
  [TrialKind.randomSmall, 8],
  [TrialKind.extreme],
  [TrialKind.randomSmall, 12],
  [TrialKind.randomExtreme, 8],
  [TrialKind.largest],
];

export const isRandom = ({ kind }: Planned): boolean =>
  kind === TrialKind.randomSmall || kind === TrialKind.randomExtreme;

/** No input comes twice. */
export async function planOf(tester: Tester, order: Order, signal: AbortSignal): Promise<Planned[]> {
  const plan = new Map<string, Planned>();
  const made = new Map<TrialKind, number>();
  for (const [kind, count = Infinity, from = made.get(kind) ?? 0] of order) {
    made.set(kind, from + count);
    for (let index = from; index < from + count; index++) {
      await yieldToEventLoop(signal);
      const input = tester.make(kind, index);
      if (!input) break;
      if (!plan.has(input.text)) plan.set(input.text, { input, kind });
    }
  }
  return [...plan.values()];
}
