// Judges a learner's program, on any runner.
import type { Engine } from '../../core/engine.js';
import type { LabName } from '../../core/labs.js';
import { CompileFailure, NoVerdict, type Prepare, type Program, type Runner } from '../run/runner.js';
import { judgeOf } from '../sites/index.js';
import { type Failed, Grader, MOST_MEMORY } from './grader.js';
import type { Judgement, Progress, Speed } from './judgement.js';
import { timeModel } from './model.js';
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

export const MOST_SOURCE = 256 * 2 ** 10;
export const RUN_SECONDS = 10;

/** A run may take this many times as long as the model solution's, where that is more than RUN_SECONDS. */
const SLACK = 5;

async function judgeOn(runner: Runner, tester: Tester, program: Program, options: JudgeOptions): Promise<Judgement> {
  const { prepare, signal, first, onProgress } = options;
  const grader = new Grader(
    tester,
    runner,
    program.calling,
    { seconds: RUN_SECONDS, memoryBytes: MOST_MEMORY },
    signal,
  );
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
      throw new NoVerdict('unsupported', {
        en: 'The program ran out of time, but the model solution does not run here either, so there is no verdict.',
        ko: '시간 안에 끝나지 않았지만, 이 환경에서는 모범 풀이도 실행되지 않아 판정할 수 없습니다.',
      });
    }
    // The clock runs on while a machine sleeps or a tab is frozen, so one time-out proves nothing.
    onProgress?.({ stage: 'confirming', run: 1, of: 1 });
    return grader.try(trial.input, { ...grader.caps, seconds: Math.max(RUN_SECONDS, Math.ceil(SLACK * model)) });
  }

  const plan = await planOf(tester, JUDGE_ORDER, signal);
  const judgement = await search(grader, {
    plan,
    randomSeconds: 60,
    // Quick runs go all the way to the boundary; slow ones stop once the input is short.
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
    throw new NoVerdict('unsupported', {
      en: 'The program is longer than the limit of 256 KiB.',
      ko: '프로그램이 한도인 256 KiB보다 깁니다.',
    });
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
