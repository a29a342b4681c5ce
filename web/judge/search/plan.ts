// Which inputs are tried, and in what order.

import { TestKind } from '../../generated/exports.js';
import type { Code } from '../source-text.js';
import { constantsIn } from './constants.js';
import type { Judgement } from './judgement.js';
import type { Input, Tester } from './tester.js';
import { yieldToEventLoop } from './time.js';

export interface Planned {
  input: Input;
  kind: TestKind;
}

/**
 * Kinds of input, in order. `count` limits how many are taken, and `from` is the first one's index; by default a kind
 * continues where it last stopped.
 */
export type Order = [kind: TestKind, count?: number, from?: number][];

/** Few random inputs come before the extremes, so that a program that fails only at an extreme is caught soon. */
const JUDGE_ORDER: Order = [
  [TestKind.sample],
  [TestKind.small],
  [TestKind.randomSmall, 8],
  [TestKind.extreme],
  [TestKind.randomSmall, 12],
  [TestKind.randomExtreme, 8],
  [TestKind.largest],
];

export const isRandom = ({ kind }: Planned): boolean =>
  kind === TestKind.randomSmall || kind === TestKind.randomExtreme;

const KINDS_FOR_READERS = [
  ['sample', [TestKind.sample]],
  ['ordinary', [TestKind.small, TestKind.randomSmall]],
  ['extreme', [TestKind.extreme, TestKind.randomExtreme]],
  ['largest', [TestKind.largest]],
] as const;

/** Leaves out a kind that the plan does not have. */
export const countByKind = (plan: Planned[]): Judgement['passed'] =>
  KINDS_FOR_READERS.flatMap(([name, kinds]) => {
    const count = plan.filter((planned) => kinds.some((kind) => kind === planned.kind)).length;
    return count > 0 ? [[name, count]] : [];
  });

/** Makes the inputs of an order, leaving out repeats. */
export async function planOf(tester: Tester, order: Order, signal: AbortSignal): Promise<Planned[]> {
  const plan = new Map<string, Planned>();
  const made = new Map<TestKind, number>();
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

/** The inputs that have a star at one of these numbers or at its negative, and that the plan lacks. */
export function inputsAt(tester: Tester, numbers: Iterable<number>, plan: Planned[]): Input[] {
  return [...new Set([...numbers].flatMap((number) => [number, -number]))]
    .flatMap((value) => tester.at(value))
    .filter(({ text }) => !plan.some(({ input }) => input.text === text));
}

/** Adds `inputsAt` before the largest inputs, which are slow. */
export function withInputsAt(tester: Tester, numbers: Iterable<number>, plan: Planned[]): Planned[] {
  const added = inputsAt(tester, numbers, plan).map((input) => ({
    input,
    kind: input.description.extreme ? TestKind.extreme : TestKind.small,
  }));
  const isLargest = ({ kind }: Planned) => kind === TestKind.largest;
  return plan.flatMap((planned) => (planned === plan.find(isLargest) ? [...added, planned] : planned));
}

/** All that a program is judged on. It may use any of its constants to mean "no star", so a star is put at each. */
export const planFor = async (tester: Tester, code: Code, signal: AbortSignal): Promise<Planned[]> =>
  withInputsAt(tester, constantsIn(code).keys(), await planOf(tester, JUDGE_ORDER, signal));
