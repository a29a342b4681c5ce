// Puts inputs to a program and to the core, and remembers how each went.
import { writeLink } from '../../core/link.js';

import { rowsOf, Session } from '../../core/session.js';
import { judgeRun } from '../check/check.js';
import { type Call, type Calling, type Limits, NoVerdict, type Run, type Runner } from '../run/runner.js';
import { judgeOf } from '../sites/index.js';
import type { Failure } from './judgement.js';
import type { Input, Tester } from './tester.js';
import { yieldToEventLoop } from './time.js';

export const MOST_MEMORY = 512 * 2 ** 20;

type Caps = Omit<Limits, 'bytes'>;

/** A run that went wrong. */
type FailureDetails = Omit<Failure, keyof Input['example']>;

export interface Trial {
  input: Input;
  seconds: number;
  /** Absent if the program was right. */
  failure?: FailureDetails;
}

export type Failed = Required<Trial>;

export const hasFailed = (trial?: Trial): trial is Failed => trial?.failure !== undefined;

/** The judge's text for a legal input, and a link to its figure. */
export function solve({ engine, lab }: Tester, { text }: Input): { expected: string; link: string } {
  return Session.with(engine, writeLink({ lab }), text, (session) => ({
    expected: session.answer() ?? '',
    link: session.link(),
  }));
}

export const callOf = ({ text }: Input, expected: string): Call => ({ input: text, rows: rowsOf(expected).length });

/** There is room for a carpet a level too large, and for a list's quotes and a few debugging lines. */
export const limitsOf = (caps: Caps, expected: string): Limits => ({
  ...caps,
  bytes: 10 * expected.length + 4 * 2 ** 20,
});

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
    const run = await this.runner.run(callOf(input, expected), limitsOf(caps, expected), this.signal);
    await yieldToEventLoop(this.signal);
    const findings = this.#examine(input, run);
    const actual = judgeOf(this.tester.lab).resultOf(run, this.calling);
    const failure = { expected, actual, link, run, allowedSeconds: caps.seconds, findings };
    const trial = { input, seconds: run.seconds, failure: findings?.correct ? undefined : failure };
    this.#trials.set(input.text, trial);
    return trial;
  }

  /**
   * Tries an input once the verdict is known, under limits that a stray hang or a runaway box cannot abuse.
   * Undefined if the runner could not say, which takes nothing from that verdict.
   */
  async probe(input: Input, seconds: number): Promise<Trial | undefined> {
    try {
      return await this.try(input, { seconds: Math.min(seconds, this.caps.seconds), memoryBytes: MOST_MEMORY });
    } catch (error) {
      if (error instanceof NoVerdict) return undefined;
      throw error;
    }
  }

  #examine({ text }: Input, run: Run) {
    if (run.ending !== 'finished') return undefined;
    const { engine, lab } = this.tester;
    return Session.with(engine, writeLink({ lab }), text, (session) => judgeRun(session, run, this.calling));
  }
}
