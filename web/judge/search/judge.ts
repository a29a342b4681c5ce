// Judges a learner's program, on any runner.

import type { Engine } from '../../core/engine.js';
import type { LabName } from '../../core/labs.js';
import { lessons } from '../../labs/lessons.js';
import { readListing } from '../../labs/listing.js';
import { MOST_SOURCE } from '../check/paste.js';
import { CompileFailure, NoVerdict, type Prepare, type Program, type Runner } from '../run/runner.js';
import { judgeOf } from '../sites/index.js';
import { inBoth } from '../words.js';
import { type Failed, Grader, JUDGE_CAPS } from './grader.js';
import type { Judgement, Progress, Speed } from './judgement.js';
import { JUDGE_ORDER, planOf } from './plan.js';
import { compileError, search, slowestOfLargest } from './search.js';
import { type Input, Tester } from './tester.js';

export interface JudgeOptions {
  prepare: Prepare;
  signal: AbortSignal;
  /** Chooses the random inputs; 1 by default. */
  seed?: number;
  /** The last counterexample, which is tried first. One that is not legal is passed over. */
  first?: string;
  onProgress?(progress: Progress): void;
}

/** A run may take this many times as long as the model solution's, where that is more than the usual limit. */
const SLACK = 5;

const MOST_MODEL_SECONDS = 120;

/**
 * Times the model solution in the program's own language and runtime, which shows how fast this device is. Returns
 * undefined if it cannot be run here, or gives no right answer.
 */
async function timeModel(
  tester: Tester,
  { language, calling }: Program,
  input: Input,
  prepare: Prepare,
  signal: AbortSignal,
): Promise<number | undefined> {
  const source = readListing(lessons[tester.lab].solutions[language]).code;
  try {
    const runner = await prepare({ language, calling, source }, signal);
    const grader = new Grader(tester, runner, calling, { ...JUDGE_CAPS, seconds: MOST_MODEL_SECONDS }, signal);
    const { seconds, failure } = await grader.try(input).finally(() => runner.close());
    return failure ? undefined : seconds;
  } catch (error) {
    if (error instanceof NoVerdict || error instanceof CompileFailure) return undefined;
    throw error;
  }
}

async function judgeOn(runner: Runner, tester: Tester, program: Program, options: JudgeOptions): Promise<Judgement> {
  const { prepare, signal, first, onProgress } = options;
  const grader = new Grader(tester, runner, program.calling, JUDGE_CAPS, signal);
  const modelTimes = new Map<string, number | undefined>();
  async function modelOn(input: Input, soFar?: Judgement): Promise<number | undefined> {
    onProgress?.({ stage: 'timing', run: 1, of: 1, soFar });
    if (!modelTimes.has(input.text))
      modelTimes.set(input.text, await timeModel(tester, program, input, prepare, signal));
    return modelTimes.get(input.text);
  }

  async function onTimeOut(trial: Failed) {
    const model = await modelOn(trial.input);
    if (model === undefined) {
      throw new NoVerdict(
        'unsupported',
        inBoth((words) => words.noVerdict.modelFails),
      );
    }
    // The clock runs on while a machine sleeps or a tab is frozen, so one time-out proves nothing.
    onProgress?.({ stage: 'confirming', run: 1, of: 1 });
    return grader.try(trial.input, { ...grader.caps, seconds: Math.max(JUDGE_CAPS.seconds, Math.ceil(SLACK * model)) });
  }

  const plan = await planOf(tester, JUDGE_ORDER, signal);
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
    onTimeOut,
    program,
    first: first === undefined ? undefined : tester.read(first),
    onProgress,
  });

  const { verdict, failure } = judgement;
  let speed: Speed | undefined;
  if (failure && verdict === 'time-limit') speed = { on: failure, modelSeconds: modelTimes.get(failure.input) };
  if (verdict === 'accepted') {
    const slowest = slowestOfLargest(grader, plan);
    speed = slowest && {
      on: slowest.input.example,
      seconds: slowest.seconds,
      modelSeconds: await modelOn(slowest.input, judgement),
    };
  }
  return { ...judgement, speed };
}

/** Rejects with a NoVerdict, or with the signal's reason. Either way, nothing is left running. */
export async function judge(
  engine: Engine,
  lab: LabName,
  { language, source }: Pick<Program, 'language' | 'source'>,
  options: JudgeOptions,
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
    return compileError(lab, seed, (await planOf(tester, JUDGE_ORDER, signal)).length, error);
  }
  try {
    return await judgeOn(runner, tester, program, options);
  } finally {
    await runner.close();
  }
}
