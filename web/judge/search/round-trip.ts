// Judges a program that the learner runs elsewhere, on all the test inputs in one go.

import type { Engine } from '../../core/engine.js';
import type { LabName } from '../../core/labs.js';
import { labJudges } from '../labs/index.js';
import { packable } from '../run/java/trip/codec.js';
import { readConsole, type TripRun } from '../run/java/trip/console.js';
import { type Case, type Trip, tripOf } from '../run/java/trip/program.js';
import { NoVerdict, type Run, type Runner } from '../run/runner.js';
import { judgeOf } from '../sites/index.js';
import type { Code } from '../source-text.js';
import { inBoth } from '../words.js';
import { callOf, Grader, hasFailed, solve } from './grader.js';
import type { Judgement } from './judgement.js';
import { type Planned, planFor } from './plan.js';
import { failsOnAnyInput, judgementOf, slowestOfLargest } from './search.js';
import { failsAlike, weightOf } from './shrink.js';
import { Tester } from './tester.js';
import { Budget, yieldToEventLoop } from './time.js';
import { capsOf, speedOf } from './time-limit.js';
import { TraitSearch } from './traits.js';

/** A console does not name a seed, so every round trip has the same random inputs. */
const SEED = 1;

/** A large input of random numbers would make the program's text too long, so a regular input like it is used. */
async function packablePlan(tester: Tester, code: Code, signal: AbortSignal): Promise<Planned[]> {
  return (await planFor(tester, code, signal)).flatMap(({ input, kind }) => {
    const rows = packable(input.rows);
    const standIn = rows === input.rows ? input : tester.legal(rows);
    return standIn ? { input: standIn, kind } : [];
  });
}

/** The inputs that `judge` plans, in its order: the plainest first, and the largest last. */
export async function testInputs(engine: Engine, lab: LabName, code: Code, signal: AbortSignal): Promise<Case[]> {
  const tester = new Tester(engine, lab, SEED);
  const inputs: Case[] = [];
  for (const { input } of await packablePlan(tester, code, signal)) {
    await yieldToEventLoop(signal);
    const { expected } = solve(tester, input);
    inputs.push({ ...callOf(input, expected), expected });
  }
  return inputs;
}

/**
 * `runs` match the test inputs of the same code by position, and an absent one did not run. Nothing can be run again,
 * so the counterexample is the smallest of these inputs, and the traits rest on these runs alone.
 */
export async function judgeRuns(
  engine: Engine,
  lab: LabName,
  code: Code,
  runs: (TripRun | undefined)[],
  signal: AbortSignal,
): Promise<Judgement> {
  const tester = new Tester(engine, lab, SEED);
  const plan = await packablePlan(tester, code, signal);
  const caps = capsOf(lab, 'java');
  let current: Run;
  const replay: Runner = { run: async () => current, close: async () => {} };
  const grader = new Grader(tester, replay, judgeOf(lab).calling, caps, signal);
  for (const [index, { input }] of plan.entries()) {
    const run = runs[index];
    if (!run) continue;
    current = run;
    const { failure } = await grader.try(input);
    if (failure && run.unseen) failure.findings = undefined;
  }
  if (grader.trials.length === 0) {
    throw new NoVerdict(
      'unsupported',
      inBoth((words) => words.noVerdict.nothingRan),
    );
  }
  const first = grader.trials.find(hasFailed);
  if (!first) {
    const slowest = slowestOfLargest(grader, plan);
    const limitSeconds = labJudges[lab].limits?.java.seconds ?? caps.seconds;
    return { ...judgementOf(grader, plan), speed: slowest && speedOf(slowest, limitSeconds) };
  }
  const [failed = first] = grader.trials
    .filter((trial) => failsAlike(trial, first))
    .sort((a, b) => a.input.rows.length - b.input.rows.length || weightOf(a.input) - weightOf(b.input));
  const why = failsOnAnyInput(failed)
    ? {}
    : await new TraitSearch(grader, failed, [], new Budget([]), () => {}).explain();
  return { ...judgementOf(grader, plan, failed), ...why, smallest: failed.input.rows };
}

/** The program to run elsewhere. Rejects with a NoVerdict. */
export async function startTrip(engine: Engine, lab: LabName, code: Code, signal: AbortSignal): Promise<Trip> {
  const cases = await testInputs(engine, lab, code, signal);
  const program = { ...code, calling: judgeOf(lab).calling };
  return tripOf(lab, program, cases, capsOf(lab, 'java'));
}

/** Rejects with a NoVerdict that says what does not fit, unless the console settles the verdict. */
export async function finishTrip(engine: Engine, trip: Trip, console: string, signal: AbortSignal): Promise<Judgement> {
  return judgeRuns(engine, trip.lab, trip.program, readConsole(console, trip), signal);
}
