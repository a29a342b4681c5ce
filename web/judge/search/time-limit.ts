// The time limit on this device. A problem's own limit grows with the device's slowness, which a program of known time
// measures. Any other problem allows the usual 10 s, or a multiple of what the model solution takes here.
import type { LabName } from '../../core/labs.js';
import type { CodeLanguage } from '../../labs/languages.js';
import { lessons } from '../../labs/lessons.js';
import { readListing } from '../../labs/listing.js';
import { labJudges } from '../labs/index.js';
import type { LanguageLimits } from '../labs/lab.js';
import { CompileFailure, NoVerdict, type Prepare, type Program } from '../run/runner.js';
import { inBoth } from '../words.js';
import { type Caps, Grader, JUDGE_CAPS, MEGABYTE, type Trial } from './grader.js';
import type { Failure, Judgement, Progress, Speed } from './judgement.js';
import type { Input } from './tester.js';

/** A device is never quite the judge, so a run fails only at this many times a problem's own limit. */
const MARGIN = 2;
/** An accepted run is close to the limit from this share of it. */
const CLOSE = 0.8;
/** Without a limit of the problem's own, a run may take this many times as long as the model solution's. */
const SLACK = 5;

const MOST_MODEL_SECONDS = 120;
/** A short run may slip between other work, so the device is measured for this long, or for this many runs. */
const MEASURING = { seconds: 1, runs: 10 };
/** A time-out is run again if the device has become this many times slower meanwhile. */
const BUSIER = 1.25;

/** The limits under which a program is first run. A time-out under them is no verdict until it is confirmed. */
export function capsOf(lab: LabName, language: CodeLanguage): Caps {
  const own = labJudges[lab].limits?.[language];
  return own ? { seconds: MARGIN * own.seconds, memoryBytes: own.megabytes * MEGABYTE } : JUDGE_CAPS;
}

export const speedOf = ({ input, seconds }: Trial, limitSeconds: number): Speed => ({
  on: input.example,
  seconds,
  limitSeconds,
  close: seconds > CLOSE * limitSeconds,
});

export class TimeLimit {
  readonly #own?: LanguageLimits;
  readonly #modelTimes = new Map<string, number | undefined>();
  /** The most that this device has been seen to be slower than the judge. */
  #slowness = 1;

  constructor(
    private readonly grader: Grader,
    private readonly program: Program,
    private readonly prepare: Prepare,
    private readonly onProgress?: (progress: Progress) => void,
  ) {
    this.#own = labJudges[grader.tester.lab].limits?.[program.language];
  }

  /** Runs an input that timed out again, since the clock runs on while a machine sleeps, or is busy with other work. */
  async confirm(input: Input): Promise<Trial> {
    const own = this.#own;
    if (!(own ? await this.#measure(own) : (await this.#timeModel(input)) !== undefined)) {
      throw new NoVerdict(
        'unsupported',
        inBoth((words) => words.noVerdict.modelFails),
      );
    }
    for (;;) {
      const slowness = this.#slowness;
      const seconds = (own ? MARGIN : 1) * this.#limitOn(input);
      this.onProgress?.({ stage: 'confirming', run: 1, of: 1 });
      const trial = await this.grader.try(input, { ...this.grader.caps, seconds });
      if (!own || trial.failure?.run.ending !== 'time-out') return trial;
      await this.#measure(own);
      if (this.#slowness > BUSIER * slowness) continue;
      // The limit that is reported is the one that this run was held to.
      this.#slowness = slowness;
      return trial;
    }
  }

  exceededOn(on: Failure): Speed {
    const limitSeconds = on.allowedSeconds / (this.#own ? MARGIN : 1);
    return { on, modelSeconds: this.#modelTimes.get(on.input), limitSeconds, close: false };
  }

  /** The device is measured only if that could show an accepted run not to be close after all. */
  async metBy(trial: Trial, soFar: Judgement): Promise<Speed> {
    const modelSeconds = await this.#timeModel(trial.input, soFar);
    const speed = () => speedOf(trial, this.#limitOn(trial.input));
    if (this.#own && speed().close) await this.#measure(this.#own, soFar);
    return { ...speed(), modelSeconds };
  }

  #limitOn(input: Input): number {
    if (this.#own) return Math.round(10 * this.#own.seconds * this.#slowness) / 10;
    // A slow runtime cannot be what makes a small, ordinary input take this long.
    const slowness = input.large || input.description.extreme ? (this.grader.runner.slowness ?? 1) : 1;
    return Math.max(slowness * JUDGE_CAPS.seconds, Math.ceil(SLACK * (this.#modelTimes.get(input.text) ?? 0)));
  }

  /** Returns false if the device could not be measured. */
  async #measure({ timed }: LanguageLimits, soFar?: Judgement): Promise<boolean> {
    const input = this.grader.tester.read(timed.input);
    const seconds = input && (await this.#time(timed.source, input, MEASURING.runs, soFar));
    this.#slowness = Math.max(this.#slowness, (seconds ?? 0) / timed.seconds);
    return seconds !== undefined;
  }

  async #timeModel(input: Input, soFar?: Judgement): Promise<number | undefined> {
    const { code } = readListing(lessons[this.grader.tester.lab].solutions[this.program.language]);
    if (!this.#modelTimes.has(input.text)) this.#modelTimes.set(input.text, await this.#time(code, input, 1, soFar));
    return this.#modelTimes.get(input.text);
  }

  /** The mean time of a right program in the learner's language and runtime, or undefined if it fails here. */
  async #time(source: string, input: Input, mostRuns: number, soFar?: Judgement): Promise<number | undefined> {
    const { tester, calling, signal } = this.grader;
    this.onProgress?.({ stage: 'timing', run: 1, of: 1, soFar });
    try {
      const runner = await this.prepare({ ...this.program, source }, signal);
      const grader = new Grader(tester, runner, calling, { ...JUDGE_CAPS, seconds: MOST_MODEL_SECONDS }, signal);
      let [runs, total] = [0, 0];
      try {
        for (; runs < mostRuns && total < MEASURING.seconds; runs++) {
          const { seconds, failure } = await grader.try(input);
          if (failure) return undefined;
          total += seconds;
        }
      } finally {
        await runner.close();
      }
      return total / runs;
    } catch (error) {
      if (error instanceof NoVerdict || error instanceof CompileFailure) return undefined;
      throw error;
    }
  }
}
