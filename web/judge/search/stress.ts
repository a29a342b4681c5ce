// The same search for any command that reads an input and prints its answer. It tests correctness, and not speed.
import type { Engine } from '../../core/engine.js';
import type { LabName } from '../../core/labs.js';
import { TestKind } from '../../generated/exports.js';
import type { Runner } from '../run/runner.js';
import { type Failed, Grader, JUDGE_CAPS } from './grader.js';
import type { Judgement, Progress } from './judgement.js';
import { type Order, planOf, withInputsAt } from './plan.js';
import { search } from './search.js';
import { Tester } from './tester.js';

interface StressOptions {
  signal: AbortSignal;
  seed: number;
  /** The time limit of one run. */
  seconds: number;
  /** Inputs are written so that scanf can read them. */
  plain: boolean;
  /** Whether to look for the traits, and for an input that passes. */
  explains: boolean;
  /** Called for an input that timed out only because the program is slow, which is no evidence of a wrong answer. */
  onTooSlow(input: string): void;
  onProgress(progress: Progress): void;
}

/** The random kinds take turns, so that a slow program meets both before time runs out. */
const orderWith = (largest: number): Order => [
  [TestKind.small],
  [TestKind.extreme],
  [TestKind.largest, largest < 0 ? 0 : 1, largest],
  ...Array.from(
    { length: 10 },
    (): Order => [
      [TestKind.randomSmall, 7],
      [TestKind.randomExtreme, 3],
    ],
  ).flat(),
];

/** A command's text cannot be read, so these stand for the numbers that it may use to mean "no star". */
const USUAL_SENTINELS = [1, 1e3, 1e4, 1e5, 1e6, 1e9];

const RANDOM_SECONDS = 12;
const TOTAL_SECONDS = 19;

/** A failure found late is still shrunk for this long. */
const LEAST_SHRINK_SECONDS = 4;

export async function stress(engine: Engine, lab: LabName, runner: Runner, options: StressOptions): Promise<Judgement> {
  const { signal, seed, seconds, plain, explains, onTooSlow, onProgress } = options;
  const tester = new Tester(engine, lab, seed, plain);
  const { tellingLargest, growth } = tester.rules;
  const grader = new Grader(tester, runner, 'streams', { ...JUDGE_CAPS, seconds }, signal);
  const plan = withInputsAt(tester, USUAL_SENTINELS, await planOf(tester, orderWith(tellingLargest), signal));
  async function onTimeOut(trial: Failed) {
    const before = grader.trials.at(-2)?.seconds ?? 0;
    if (before * growth <= seconds) return trial;
    onTooSlow(trial.input.text);
    return undefined;
  }
  return search(grader, {
    plan,
    randomSeconds: RANDOM_SECONDS,
    shrinking: (spent) => [{ runs: 150, seconds: Math.max(TOTAL_SECONDS - spent, LEAST_SHRINK_SECONDS) }],
    readable: 0,
    explains,
    onTimeOut,
    onProgress,
  });
}
