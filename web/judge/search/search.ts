// Looks for an input that a program fails, shrinks it, and explains it. `judge` and `stress` differ only in Settings.
import type { LabName } from '../../core/labs.js';
import { TestKind } from '../../generated/exports.js';
import type { CompileFailure, Program, Run } from '../run/runner.js';
import { faultyBound } from './bounds.js';
import { withoutChance, withoutRefuted } from './causes.js';
import { type Failed, type Grader, hasFailed, type Trial } from './grader.js';
import type { Judgement, Progress, Reach, Rows, Verdict } from './judgement.js';
import { MOST_PLACES, type Observation, overflowsIn, placesOf } from './places.js';
import { countByKind, isRandom, type Order, type Planned, planOf } from './plan.js';
import { canRepair, repair } from './repair.js';
import { faultySentinel } from './sentinel.js';
import { shrink, weightOf } from './shrink.js';
import type { Input } from './tester.js';
import { type Allowance, Budget, now } from './time.js';
import { TraitSearch } from './traits.js';

interface Settings {
  plan: Planned[];
  /** After this many seconds, random inputs are left out. */
  randomSeconds: number;
  /** The runs and time that shrinking may take, given the seconds spent so far. */
  shrinking(spent: number): Allowance[];
  /** Numbers no larger than this are not worth lowering. */
  readable: number;
  /** Whether to go on from a counterexample to its reason. */
  explains: boolean;
  /** Decides what a time-out means. Returns the trial that counts, or undefined to end the search with no failure. */
  onTimeOut(trial: Failed): Promise<Trial | undefined>;
  /** The program's text, where edits of it may be tried. */
  program?: Program;
  /** The counterexample from the last time that the learner ran a program, which is tried first. */
  first?: Input;
  onProgress?(progress: Progress): void;
}

const EXPLAINING: Allowance[] = [{ runs: 60, seconds: 20 }];

/** Further inputs, from which some are chosen to test a suspected trait. Few of them ever run. */
const SPARE_INPUTS: Order = [
  [TestKind.randomSmall, 400],
  [TestKind.randomExtreme, 100],
];

const VERDICTS: Record<Run['ending'], Verdict> = {
  finished: 'wrong-answer',
  crash: 'runtime-error',
  'time-out': 'time-limit',
  'out-of-memory': 'memory-limit',
  'endless-output': 'output-limit',
};

const isUnread = ({ failure }: Failed) => failure.findings?.flaw?.name === 'input-unread';

/** A program that never reads its input, or prints other text too, fails whatever the input is. */
export const failsOnAnyInput = (failed: Failed): boolean =>
  isUnread(failed) || failed.failure.findings?.surplus !== undefined;

function reachOf(grader: Grader, plan: Planned[]): Reach {
  const samples = plan.flatMap(({ input, kind }) => (kind === TestKind.sample ? input.text : []));
  const { failures } = grader;
  if (failures.some(({ input }) => samples.includes(input.text))) return 'sample';
  return failures.some(({ input }) => !input.description.extreme) ? 'ordinary' : 'extreme';
}

/** The judgement that the runs so far support. */
export function judgementOf(grader: Grader, plan: Planned[], failed?: Failed): Judgement {
  const { lab, seed } = grader.tester;
  const skipped = plan.filter(({ input }) => !grader.trialOf(input)).length;
  const judgement: Judgement = {
    lab,
    verdict: 'accepted',
    seed,
    tried: grader.trials.length,
    skipped,
    places: [],
    traits: [],
  };
  if (!failed) return { ...judgement, passed: countByKind(plan.filter(({ input }) => grader.trialOf(input))) };
  const { input, failure } = failed;
  return {
    ...judgement,
    verdict: VERDICTS[failure.run.ending],
    failure: { ...input.example, ...failure },
    reach: reachOf(grader, plan),
    places: failure.run.places?.slice(0, MOST_PLACES) ?? [],
  };
}

export function compileError(lab: LabName, seed: number, skipped: number, { log, places }: CompileFailure): Judgement {
  return {
    lab,
    verdict: 'compile-error',
    seed,
    tried: 0,
    skipped,
    log,
    places: places.slice(0, MOST_PLACES),
    traits: [],
  };
}

export function slowestOfLargest(grader: Grader, plan: Planned[]): Trial | undefined {
  const largest = plan.flatMap(({ input, kind }) => (kind === TestKind.largest && grader.trialOf(input)) || []);
  return largest.sort((a, b) => b.seconds - a.seconds)[0];
}

/** Runs the plan up to its first failure. Returns 'stopped' at a time-out that does not count as one. */
async function find(grader: Grader, plan: Planned[], settings: Settings, soFar?: Judgement) {
  const deadline = now() + settings.randomSeconds;
  for (const [index, planned] of plan.entries()) {
    if (grader.trialOf(planned.input) || (isRandom(planned) && now() > deadline)) continue;
    settings.onProgress?.({ stage: 'trying', run: index + 1, of: plan.length, soFar });
    let trial: Trial | undefined = await grader.try(planned.input);
    if (hasFailed(trial) && trial.failure.run.ending === 'time-out') trial = await settings.onTimeOut(trial);
    if (hasFailed(trial)) return trial;
    if (!trial) return 'stopped' as const;
  }
  return undefined;
}

/** A lab whose input is one number has so few inputs that all the smaller ones can be tried. */
async function smallestFailure(grader: Grader, plan: Planned[], { input: own, seconds }: Failed): Promise<Rows> {
  const smaller = plan.flatMap(({ input }) =>
    grader.tester.rules.width === 1 && weightOf(input) < weightOf(own) ? input : [],
  );
  for (const input of smaller.sort((a, b) => weightOf(a) - weightOf(b)))
    if (hasFailed(grader.trialOf(input) ?? (await grader.probe(input, 1 + seconds)))) return input.rows;
  return own.rows;
}

export async function search(grader: Grader, settings: Settings): Promise<Judgement> {
  const { plan, program, first, onProgress } = settings;
  const began = now();
  const order = first ? [{ input: first, kind: TestKind.small }, ...plan] : plan;
  let failed = await find(grader, order, settings);
  if (!failed) return judgementOf(grader, plan);
  if (failed === 'stopped') {
    const judgement = judgementOf(grader, plan);
    return { ...judgement, tried: judgement.tried - 1, skipped: judgement.skipped + 1 };
  }

  const progressOf = (stage: Progress['stage'], soFar: Judgement) => (run: number) =>
    onProgress?.({ stage, run, soFar });
  // The last counterexample is kept while it still fails. One that is hard to read is shrunk again, since it may be
  // left over from another mistake.
  const isPlain =
    failed.input === first && !first.large && first.rows.flat().every((value) => Math.abs(value) <= settings.readable);
  if (failed.input === first) {
    // The reach is known only once the plainer inputs have run again.
    const before = first.description.extreme ? TestKind.extreme : TestKind.small;
    const plainer = plan.slice(
      0,
      Math.max(
        0,
        plan.findIndex(({ kind }) => kind >= before),
      ),
    );
    const other = await find(grader, plainer, settings, { ...judgementOf(grader, plan, failed), reach: undefined });
    if (!isPlain && typeof other === 'object' && weightOf(other.input) < weightOf(first)) failed = other;
  }
  if (!isPlain) {
    const budget = new Budget(settings.shrinking(now() - began));
    failed = await shrink(
      grader,
      failed,
      budget,
      settings.readable,
      progressOf('shrinking', judgementOf(grader, plan, failed)),
    );
  }
  if (!settings.explains || isUnread(failed)) return judgementOf(grader, plan, failed);

  progressOf('explaining', judgementOf(grader, plan, failed))(0);
  const cause =
    program && ((await faultyBound(grader, program, failed)) ?? (await faultySentinel(grader, program, failed)));
  // Whatever a watched run would see after a faulty bound or sentinel, such as an overflow, only follows from it.
  const effects = (failed.failure.run.places ?? []).slice(0, 1).map((place) => ({ ...place, shows: true }));
  const observation: Observation = cause ? { places: [cause, ...effects] } : await placesOf(grader, failed);
  const { places } = observation;
  const overflows = cause ? false : program && overflowsIn(grader, program, places);
  if (failsOnAnyInput(failed)) return { ...judgementOf(grader, plan, failed), places };
  const spare = await planOf(grader.tester, SPARE_INPUTS, grader.signal);
  const onRun = progressOf('explaining', { ...judgementOf(grader, plan, failed), places });
  if (program) failed = await withoutChance(grader, failed, spare);
  const why = await new TraitSearch(grader, failed, [...plan, ...spare], new Budget(EXPLAINING), onRun).explain(
    overflows,
  );
  if (program) failed = withoutRefuted(grader, failed, overflows);
  const smallest = program && (await smallestFailure(grader, plan, failed));
  const explained = { ...judgementOf(grader, plan, failed), places, ...why, smallest };
  if (!program || cause || !canRepair(grader, program, failed, observation)) return explained;
  progressOf('mending', { ...explained, smallest: undefined })(0);
  const mended = await repair(grader, program, failed, plan, observation);
  if (!mended) return explained;
  // The edit replaces other sentences on its line, except the one that describes a crash.
  const others = places.filter((place) => place.line !== mended.line || failed.failure.run.places?.includes(place));
  return { ...explained, places: [mended, ...others].slice(0, MOST_PLACES), mended: true };
}
