// Judges a program that runs elsewhere, on all its inputs in one go.
import type { Engine } from '../core/engine.js';
import type { LabName } from '../core/labs.js';
import { judgeOf } from '../judges/index.js';
import { type Call, NoVerdict, type Run, type Runner } from '../run/runner.js';
import { Bench, callOf, hasFailed, MOST_MEMORY, solve } from './bench.js';
import { RUN_SECONDS } from './judge.js';
import type { Outcome } from './outcome.js';
import { Budget, breathe } from './pace.js';
import { JUDGE_ORDER, planOf } from './plan.js';
import { isWholeStory, outcomeOf } from './search.js';
import { failsAlike, weightOf } from './shrink.js';
import { Tester } from './tester.js';
import { Inquiry } from './why.js';

export interface BatteryOptions {
  signal: AbortSignal;
  seed?: number;
}

export interface BatteryInput extends Call {
  expected: string;
}

/** The inputs that `judge` plans, in its order: the plainest first, and the largest last. */
export async function battery(engine: Engine, lab: LabName, options: BatteryOptions): Promise<BatteryInput[]> {
  const { signal, seed = 1 } = options;
  const tester = new Tester(engine, lab, seed);
  const inputs: BatteryInput[] = [];
  for (const { input } of await planOf(tester, JUDGE_ORDER, signal)) {
    await breathe(signal);
    const { expected } = solve(tester, input);
    inputs.push({ ...callOf(input, expected), expected });
  }
  return inputs;
}

/**
 * `runs` go with the battery of the same seed, by position; one that is absent did not run. Nothing can be run again,
 * so the counterexample is the smallest of these, and the traits are those that these bear out.
 */
export async function judgeRuns(
  engine: Engine,
  lab: LabName,
  runs: (Run | undefined)[],
  { signal, seed = 1 }: BatteryOptions,
): Promise<Outcome> {
  const tester = new Tester(engine, lab, seed);
  const plan = await planOf(tester, JUDGE_ORDER, signal);
  const caps = { seconds: RUN_SECONDS, memoryBytes: MOST_MEMORY };
  let current: Run;
  const replay: Runner = { run: async () => current, close: async () => {} };
  const bench = new Bench(tester, replay, judgeOf(lab).calling, caps, signal);
  for (const [index, { input }] of plan.entries()) {
    const run = runs[index];
    if (!run) continue;
    current = run;
    await bench.try(input);
  }
  if (bench.trials.length === 0) {
    throw new NoVerdict('unsupported', { en: 'No input was run.', ko: '실행된 입력이 없습니다.' });
  }
  const first = bench.trials.find(hasFailed);
  if (!first) return outcomeOf(bench, plan);
  const [failed = first] = bench.trials
    .filter((trial) => failsAlike(trial, first))
    .sort((a, b) => a.input.rows.length - b.input.rows.length || weightOf(a.input) - weightOf(b.input));
  const why = isWholeStory(failed) ? {} : await new Inquiry(bench, failed, [], new Budget([]), () => {}).explain();
  return { ...outcomeOf(bench, plan, failed), ...why };
}
