// Looks for an input that a program fails, shrinks it, and explains it. `judge` and `stress` differ only in Settings.
import type { LabName } from '../../core/labs.js';
import { TrialKind } from '../../generated/exports.js';
import type { CompileFailure, Program, Run } from '../run/runner.js';
import { type Bench, type Failed, hasFailed, type Trial } from './bench.js';
import { withoutChance, withoutRefuted } from './chance.js';
import type { Outcome, Progress, Reach, Verdict } from './outcome.js';
import { type Allowance, Budget, now } from './pace.js';
import { MOST_PLACES, placesOf } from './places.js';
import { isRandom, type Order, type Planned, planOf } from './plan.js';
import { repair } from './repair.js';
import { shrink, weightOf } from './shrink.js';
import type { Input } from './tester.js';
import { Inquiry } from './why.js';

interface Settings {
  plan: Planned[];
  /** After this many seconds, random inputs are left out. */
  randomSeconds: number;
  /** For shrinking, given the seconds spent so far; and the size of number that is not worth lowering. */
  shrinking(spent: number): Allowance[];
  readable: number;
  /** Whether to go on from a counterexample to its reason. */
  explains: boolean;
  /** Has the last word on a time-out: the trial that stands, or undefined to stop there with no failure. */
  onTimeOut(trial: Failed): Promise<Trial | undefined>;
  /** The program's text, where edits of it may be tried. */
  program?: Program;
  /** The last counterexample. */
  first?: Input;
  onProgress?(progress: Progress): void;
}

const EXPLAINING: Allowance[] = [{ runs: 60, seconds: 20 }];

/** Inputs to refute a trait with. Few of them ever run. */
const SPARE_INPUTS: Order = [
  [TrialKind.randomSmall, 400],
  [TrialKind.randomExtreme, 100],
];

const VERDICTS: Record<Run['ending'], Verdict> = {
  finished: 'wrong-answer',
  crash: 'runtime-error',
  'time-out': 'time-limit',
  'out-of-memory': 'memory-limit',
  'endless-output': 'output-limit',
};

const isUnread = ({ fault }: Failed) => fault.findings?.flaw?.name === 'input-unread';

/** With either of these, the input is not to blame. */
export const isWholeStory = (failed: Failed): boolean =>
  isUnread(failed) || failed.fault.findings?.surplus !== undefined;

function reachOf(bench: Bench, plan: Planned[]): Reach {
  const samples = plan.flatMap(({ input, kind }) => (kind === TrialKind.sample ? input.text : []));
  const { failures } = bench;
  if (failures.some(({ input }) => samples.includes(input.text))) return 'sample';
  return failures.some(({ input }) => !input.description.extreme) ? 'ordinary' : 'extreme';
}

/** What the runs so far amount to. */
export function outcomeOf(bench: Bench, plan: Planned[], failed?: Failed): Outcome {
  const { lab, seed } = bench.tester;
  const skipped = plan.filter(({ input }) => !bench.trialOf(input)).length;
  const outcome: Outcome = {
    lab,
    verdict: 'accepted',
    seed,
    tried: bench.trials.length,
    skipped,
    places: [],
    traits: [],
  };
  if (!failed) return outcome;
  const { input, fault } = failed;
  return {
    ...outcome,
    verdict: VERDICTS[fault.run.ending],
    failure: { ...input.example, ...fault },
    reach: reachOf(bench, plan),
    places: fault.run.places?.slice(0, MOST_PLACES) ?? [],
  };
}

export function compileError(lab: LabName, seed: number, skipped: number, { log, places }: CompileFailure): Outcome {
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

export function slowestOfLargest(bench: Bench, plan: Planned[]): Trial | undefined {
  const largest = plan.flatMap(({ input, kind }) => (kind === TrialKind.largest && bench.trialOf(input)) || []);
  return largest.sort((a, b) => b.seconds - a.seconds)[0];
}

/** The first failure; or 'stopped', at a time-out that is none. */
async function find(bench: Bench, plan: Planned[], settings: Settings, soFar?: Outcome) {
  const deadline = now() + settings.randomSeconds;
  for (const [index, planned] of plan.entries()) {
    if (bench.trialOf(planned.input) || (isRandom(planned) && now() > deadline)) continue;
    settings.onProgress?.({ stage: 'trying', run: index + 1, of: plan.length, soFar });
    let trial: Trial | undefined = await bench.try(planned.input);
    if (hasFailed(trial) && trial.fault.run.ending === 'time-out') trial = await settings.onTimeOut(trial);
    if (hasFailed(trial)) return trial;
    if (!trial) return 'stopped' as const;
  }
  return undefined;
}

export async function search(bench: Bench, settings: Settings): Promise<Outcome> {
  const { plan, program, first, onProgress } = settings;
  const began = now();
  const order = first ? [{ input: first, kind: TrialKind.small }, ...plan] : plan;
  let failed = await find(bench, order, settings);
  if (!failed) return outcomeOf(bench, plan);
  if (failed === 'stopped') {
    const outcome = outcomeOf(bench, plan);
    return { ...outcome, tried: outcome.tried - 1, skipped: outcome.skipped + 1 };
  }

  const telling = (stage: Progress['stage'], soFar: Outcome) => (run: number) => onProgress?.({ stage, run, soFar });
  // The last counterexample is kept while it fails, unless it is hard to read: it may be another mistake's.
  const isPlain =
    failed.input === first && !first.large && first.rows.flat().every((value) => Math.abs(value) <= settings.readable);
  if (failed.input === first) {
    // How far it reaches is known only once the plainer inputs have run again.
    const before = first.description.extreme ? TrialKind.extreme : TrialKind.small;
    const plainer = plan.slice(
      0,
      Math.max(
        0,
        plan.findIndex(({ kind }) => kind >= before),
      ),
    );
    const other = await find(bench, plainer, settings, { ...outcomeOf(bench, plan, failed), reach: undefined });
    if (!isPlain && typeof other === 'object' && weightOf(other.input) < weightOf(first)) failed = other;
  }
  if (!isPlain) {
    const budget = new Budget(settings.shrinking(now() - began));
    failed = await shrink(
      bench,
      failed,
      budget,
      settings.readable,
      telling('shrinking', outcomeOf(bench, plan, failed)),
    );
  }
  if (!settings.explains || isUnread(failed)) return outcomeOf(bench, plan, failed);

  telling('explaining', outcomeOf(bench, plan, failed))(0);
  const sighting = await placesOf(bench, failed);
  const { places } = sighting;
  if (isWholeStory(failed)) return { ...outcomeOf(bench, plan, failed), places };
  const spare = await planOf(bench.tester, SPARE_INPUTS, bench.signal);
  const onRun = telling('explaining', { ...outcomeOf(bench, plan, failed), places });
  if (program) failed = await withoutChance(bench, failed, spare);
  const why = await new Inquiry(bench, failed, [...plan, ...spare], new Budget(EXPLAINING), onRun).explain();
  if (program) failed = withoutRefuted(bench, failed);
  const explained = { ...outcomeOf(bench, plan, failed), places, ...why };
  if (!program || !sighting.lines) return explained;
  telling('mending', explained)(0);
  const mended = await repair(bench, program, failed, plan, sighting);
  if (!mended) return explained;
  // A crash keeps its sentence, even on the same line.
  const others = places.filter((place) => place.line !== mended.line || failed.fault.run.places?.includes(place));
  return { ...explained, places: [mended, ...others].slice(0, MOST_PLACES) };
}
