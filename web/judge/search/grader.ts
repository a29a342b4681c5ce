// Runs a program on inputs, compares each result with the core's answer, and remembers how each went.
import { writeLink } from '../../core/link.js';

import { rowsOf, Session } from '../../core/session.js';
import { judgeRun } from '../check/check.js';
import { type Call, type Calling, type Limits, NoVerdict, type Run, type Runner } from '../run/runner.js';
import { judgeOf } from '../sites/index.js';
import type { Failure } from './judgement.js';
import type { Input, Tester } from './tester.js';
import { yieldToEventLoop } from './time.js';

/** The limits on time and memory. The limit on output depends on the input. */
export type Caps = Omit<Limits, 'bytes'>;

export const MEGABYTE = 2 ** 20;

/** The limits for a problem that has none of its own. */
export const JUDGE_CAPS: Caps = { seconds: 10, memoryBytes: 512 * MEGABYTE };

/** All that is known of a run that went wrong, apart from its input. */
type FailureDetails = Omit<Failure, keyof Input['example']>;

export interface Trial {
  input: Input;
  run: Run;
  seconds: number;
  /** Absent if the program was right. */
  failure?: FailureDetails;
}

export type Failed = Required<Trial>;

export const hasFailed = (trial?: Trial): trial is Failed => trial?.failure !== undefined;

/** The right answer to a legal input, and a link to its figure. */
export function solve({ engine, lab }: Tester, { text }: Input): { expected: string; link: string } {
  return Session.with(engine, writeLink({ lab }), text, (session) => ({
    expected: session.answer() ?? '',
    link: session.link(),
  }));
}

export const callOf = ({ text }: Input, expected: string): Call => ({
  input: text,
  rows: rowsOf(expected).length,
  expected,
});

/** The limit on output leaves room for a carpet one level too large, a list's quotes, and a few debugging lines. */
export const limitsOf = (caps: Caps, expected: string): Limits => ({
  ...caps,
  bytes: 10 * expected.length + 4 * 2 ** 20,
});

/** A program that is stopped with more than the answer printed, and its input unread, is wrong and not merely slow. */
const printsWithoutReading = ({ ending, readInput, output }: Run, expected: string): boolean =>
  (ending === 'endless-output' || ending === 'time-out') &&
  readInput === false &&
  output.trimEnd().length > 2 * expected.length;

export class Grader {
  readonly #trials = new Map<string, Trial>();

  constructor(
    readonly tester: Tester,
    readonly runner: Runner,
    readonly calling: Calling,
    /** The limits under which a failure is a verdict. */
    readonly caps: Caps,
    readonly signal: AbortSignal,
  ) {}

  get trials(): Trial[] {
    return [...this.#trials.values()];
  }

  /** A time-out under a shorter limit than the judge's proves nothing, so it is not among these. */
  get failures(): Failed[] {
    return this.trials
      .filter(hasFailed)
      .filter(({ failure }) => failure.run.ending !== 'time-out' || failure.allowedSeconds >= this.caps.seconds);
  }

  trialOf(input: Input): Trial | undefined {
    return this.#trials.get(input.text);
  }

  async try(input: Input, caps = this.caps): Promise<Trial> {
    await yieldToEventLoop(this.signal);
    const { expected, link } = solve(this.tester, input);
    const ended = await this.runner.run(callOf(input, expected), limitsOf(caps, expected), this.signal);
    const run = printsWithoutReading(ended, expected) ? { ...ended, ending: 'finished' as const, places: [] } : ended;
    await yieldToEventLoop(this.signal);
    const findings = this.#check(input, run);
    const actual = judgeOf(this.tester.lab).resultOf(run, this.calling);
    const allowed = { allowedSeconds: caps.seconds, allowedMegabytes: caps.memoryBytes / MEGABYTE };
    const failure = { expected, actual, link, run, ...allowed, findings };
    const trial = { input, run, seconds: run.seconds, failure: findings?.correct ? undefined : failure };
    this.#trials.set(input.text, trial);
    return trial;
  }

  /**
   * Tries a further input once the verdict is known, under a shorter time limit so that a hang costs little. Returns
   * undefined if the runner gives no result, which leaves the verdict as it is.
   */
  async probe(input: Input, seconds: number): Promise<Trial | undefined> {
    try {
      return await this.try(input, { ...this.caps, seconds: Math.min(seconds, this.caps.seconds) });
    } catch (error) {
      if (error instanceof NoVerdict) return undefined;
      throw error;
    }
  }

  #check({ text }: Input, run: Run) {
    if (run.ending !== 'finished') return undefined;
    const { engine, lab } = this.tester;
    return Session.with(engine, writeLink({ lab }), text, (session) => judgeRun(session, run, this.calling));
  }
}
