// Judges a learner's program, on any runner.

import type { Engine } from '../../core/engine.js';
import type { LabName } from '../../core/labs.js';
import { MOST_SOURCE } from '../check/paste.js';
import { CompileFailure, NoVerdict, type Prepare, type Program, type Runner } from '../run/runner.js';
import { judgeOf } from '../sites/index.js';
import type { Code } from '../source-text.js';
import { inBoth } from '../words.js';
import { copyingAt } from './copied.js';
import { Grader } from './grader.js';
import type { Judgement, Progress } from './judgement.js';
import { planFor } from './plan.js';
import { compileError, search, slowestOfLargest } from './search.js';
import { Tester } from './tester.js';
import { capsOf, TimeLimit } from './time-limit.js';

export interface JudgeOptions {
  prepare: Prepare;
  signal: AbortSignal;
  /** Chooses the random inputs; 1 by default. */
  seed?: number;
  /** The last counterexample, which is tried first. One that is not legal is passed over. */
  first?: string;
  onProgress?(progress: Progress): void;
}

async function judgeOn(runner: Runner, tester: Tester, program: Program, options: JudgeOptions): Promise<Judgement> {
  const { prepare, signal, first, onProgress } = options;
  const grader = new Grader(tester, runner, program.calling, capsOf(tester.lab, program.language), signal);
  const timeLimit = new TimeLimit(grader, program, prepare, onProgress);
  const plan = await planFor(tester, program, signal);
  const judgement = await search(grader, {
    plan,
    randomSeconds: 60,
    // A quick program is shrunk all the way to the boundary. A slow one gets only the runs that make the input short.
    shrinking: () => [
      { runs: 150, seconds: 0.7 },
      { runs: 80, seconds: 4 },
      { runs: 18, seconds: 8 },
    ],
    readable: 12,
    explains: true,
    onTimeOut: (trial) => timeLimit.confirm(trial.input),
    program,
    first: first === undefined ? undefined : tester.read(first),
    onProgress,
  });

  const { verdict, failure } = judgement;
  if (failure && verdict === 'time-limit') return { ...judgement, speed: timeLimit.exceededOn(failure) };
  const slowest = verdict === 'accepted' ? slowestOfLargest(grader, plan) : undefined;
  return { ...judgement, speed: slowest && (await timeLimit.metBy(slowest, judgement)) };
}

/**
 * Builds a program and gives it to `use`, unless it does not compile. Rejects with a NoVerdict, or with the signal's
 * reason. Either way, nothing is left running.
 */
export async function withProgram(
  engine: Engine,
  lab: LabName,
  { language, source }: Code,
  options: JudgeOptions,
  use: (runner: Runner, tester: Tester, program: Program) => Promise<Judgement>,
): Promise<Judgement> {
  const { prepare, signal, seed = 1, onProgress } = options;
  signal.throwIfAborted();
  if (new TextEncoder().encode(source).length > MOST_SOURCE) {
    throw new NoVerdict(
      'unsupported',
      inBoth((words) => words.noVerdict.tooLong),
    );
  }
  const tester = new Tester(engine, lab, seed);
  const program = { language, source, calling: judgeOf(lab).calling };
  onProgress?.({ stage: 'preparing', run: 0 });
  let runner: Runner;
  try {
    runner = await prepare(program, signal);
  } catch (error) {
    if (!(error instanceof CompileFailure)) throw error;
    const judgement = compileError(lab, seed, (await planFor(tester, program, signal)).length, error);
    const copying = copyingAt(program, error.places[0]?.line ?? 1);
    return copying ? { ...judgement, places: [copying], copied: true } : judgement;
  }
  try {
    return await use(runner, tester, program);
  } finally {
    await runner.close();
  }
}

/** Rejects as `withProgram` does. */
export const judge = (engine: Engine, lab: LabName, code: Code, options: JudgeOptions): Promise<Judgement> =>
  withProgram(engine, lab, code, options, (runner, tester, program) => judgeOn(runner, tester, program, options));
