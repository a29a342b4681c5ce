// Judges a program that runs elsewhere, on all its inputs in one go.
import type { Engine } from '../../core/engine.js';
import type { LabName } from '../../core/labs.js';
import { CompileFailure, NoVerdict, type Program, type Run, type Runner } from '../run/runner.js';
import { packable } from '../run/trip/codec.js';
import { readConsole, type TripRun } from '../run/trip/console.js';
import { type Case, LIMIT_SECONDS, type Trip, tripOf } from '../run/trip/program.js';
import { judgeOf } from '../sites/index.js';
import { Bench, callOf, hasFailed, MOST_MEMORY, solve } from './bench.js';
import type { Outcome } from './outcome.js';
import { Budget, breathe } from './pace.js';
import { JUDGE_ORDER, type Planned, planOf } from './plan.js';
import { compileError, isWholeStory, outcomeOf, slowestOfLargest } from './search.js';
import { failsAlike, weightOf } from './shrink.js';
import { Tester } from './tester.js';
import { Inquiry } from './why.js';

export interface BatteryOptions {
  signal: AbortSignal;
  seed?: number;
}

export type BatteryInput = Case;

/** A large input of random numbers would make the program large, so one like it stands in. */
async function packablePlan(tester: Tester, signal: AbortSignal): Promise<Planned[]> {
  return (await planOf(tester, JUDGE_ORDER, signal)).flatMap(({ input, kind }) => {
    const rows = packable(input.rows);
    const standIn = rows === input.rows ? input : tester.legal(rows);
    return standIn ? { input: standIn, kind } : [];
  });
}

/** The inputs that `judge` plans, in its order: the plainest first, and the largest last. */
export async function battery(engine: Engine, lab: LabName, options: BatteryOptions): Promise<BatteryInput[]> {
  const { signal, seed = 1 } = options;
  const tester = new Tester(engine, lab, seed);
  const inputs: BatteryInput[] = [];
  for (const { input } of await packablePlan(tester, signal)) {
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
  runs: (TripRun | undefined)[],
  { signal, seed = 1 }: BatteryOptions,
): Promise<Outcome> {
  const tester = new Tester(engine, lab, seed);
  const plan = await packablePlan(tester, signal);
  const caps = { seconds: LIMIT_SECONDS, memoryBytes: MOST_MEMORY };
  let current: Run;
  const replay: Runner = { run: async () => current, close: async () => {} };
  const bench = new Bench(tester, replay, judgeOf(lab).calling, caps, signal);
  for (const [index, { input }] of plan.entries()) {
    const run = runs[index];
    if (!run) continue;
    current = run;
    const { fault } = await bench.try(input);
    if (fault && run.unseen) fault.findings = undefined;
  }
  if (bench.trials.length === 0) {
    throw new NoVerdict('unsupported', { en: 'No input was run.', ko: '실행된 입력이 없습니다.' });
  }
  const first = bench.trials.find(hasFailed);
  if (!first) {
    const slowest = slowestOfLargest(bench, plan);
    return { ...outcomeOf(bench, plan), speed: slowest && { on: slowest.input.example, seconds: slowest.seconds } };
  }
  const [failed = first] = bench.trials
    .filter((trial) => failsAlike(trial, first))
    .sort((a, b) => a.input.rows.length - b.input.rows.length || weightOf(a.input) - weightOf(b.input));
  const why = isWholeStory(failed) ? {} : await new Inquiry(bench, failed, [], new Budget([]), () => {}).explain();
  return { ...outcomeOf(bench, plan, failed), ...why };
}

/** Where a compile error shows, the trip ends in its outcome. */
async function orCompileError<Result>(lab: LabName, cases: Case[], seed: number, work: () => Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof CompileFailure)) throw error;
    return compileError(lab, seed, cases.length, error);
  }
}

/** The program to run elsewhere, or the outcome of one that plainly does not compile. Rejects with a NoVerdict. */
export async function startTrip(
  engine: Engine,
  lab: LabName,
  { language, source }: Pick<Program, 'language' | 'source'>,
  options: BatteryOptions,
): Promise<Trip | Outcome> {
  const cases = await battery(engine, lab, options);
  const program = { language, source, calling: judgeOf(lab).calling };
  return orCompileError(lab, cases, options.seed ?? 1, () => tripOf(lab, program, cases));
}

/** Rejects with a NoVerdict that says what does not fit, unless the console settles the verdict. */
export function finishTrip(engine: Engine, trip: Trip, console: string, options: BatteryOptions): Promise<Outcome> {
  const { lab, cases } = trip;
  return orCompileError(lab, cases, options.seed ?? 1, async () =>
    judgeRuns(engine, lab, readConsole(console, trip), options),
  );
}
