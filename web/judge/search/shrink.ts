// Makes a failing input small, by dropping rows and then lowering numbers.
import { type Failed, type Grader, hasFailed, solve, type Trial } from './grader.js';
import type { Rows } from './judgement.js';
import type { Input } from './tester.js';
import { type Budget, yieldToEventLoop } from './time.js';

/** Shrinking may make the answer longer, up to this many characters. */
const READABLE_ANSWER = 100;

/** A smaller input must fail the same way, and must neither lose the diagnosis nor blur it with another cause. */
export function failsAlike(other: Trial | undefined, { failure }: Failed): other is Failed {
  if (!hasFailed(other)) return false;
  const [ours, theirs] = [failure, other.failure].map(({ run, findings, allowedSeconds }) => {
    const where = run.ending === 'crash' ? run.places?.[0]?.line : run.ending === 'time-out' && allowedSeconds;
    return String([run.ending, where, findings?.flaw?.name, Boolean(findings?.surplus)]);
  });
  const [known = [], found = []] = [failure.findings?.causes, other.failure.findings?.causes];
  return ours === theirs && (known.length === 0 || (found.length > 0 && found.every((cause) => known.includes(cause))));
}

export const weightOf = ({ rows }: Input): number => rows.flat().reduce((sum, value) => sum + Math.abs(value), 0);

/** Looks for the least failing number from 0 to `known`, assuming that all above it fail. `early` are tried first. */
async function bisect(known: number, fails: (value: number) => Promise<boolean>, early: number[]): Promise<void> {
  let [passing, failing] = [-1, known];
  while (failing - passing > 1) {
    const middle = early.find((value) => value > passing && value < failing) ?? (passing + failing) >> 1;
    if (await fails(middle)) failing = middle;
    else passing = middle;
  }
}

class Shrinker {
  constructor(
    public failed: Failed,
    private readonly grader: Grader,
    private readonly budget: Budget,
    private readonly onRun: (run: number) => void,
  ) {}

  get rows(): Rows {
    return this.failed.input.rows;
  }

  /** Tries these rows, and keeps them as the counterexample if the program fails on them in the same way. */
  async tryRows(rows: Rows): Promise<boolean> {
    const { grader, budget } = this;
    if (budget.secondsLeft <= this.failed.seconds) return false;
    await yieldToEventLoop(grader.signal);
    const input = grader.tester.legal(rows);
    if (!input) return false;
    // A lower number may move a star away from the others, and a large answer is harder to read than a large number.
    const mostAnswer = Math.max(this.failed.failure.expected.length, READABLE_ANSWER);
    if (!input.large && solve(grader.tester, input).expected.length > mostAnswer) return false;
    let trial = grader.trialOf(input);
    if (!trial) {
      // A smaller input may hang where the first did not; that must not cost a whole time-out past the budget.
      const seconds = Math.max(budget.secondsLeft, 1);
      this.onRun(++budget.spent);
      trial = await grader.probe(input, seconds);
    }
    if (!failsAlike(trial, this.failed)) return false;
    this.failed = trial;
    return true;
  }

  /** Keeps the shortest prefix of the rows that fails, and then the shortest suffix of that. */
  async trim(): Promise<void> {
    const all = this.rows;
    await bisect(all.length, (count) => this.tryRows(all.slice(0, count)), [0]);
    const start = this.rows;
    await bisect(start.length, (count) => this.tryRows(start.slice(start.length - count)), [0, 1, start.length - 1]);
  }

  async dropRows(): Promise<void> {
    for (let row = this.rows.length - 1; row >= 0; row--) await this.tryRows(this.rows.filter((_, at) => at !== row));
  }

  /**
   * Tries the lab's simpler neighbours, such as the figure moved to the origin, which no change of one number reaches.
   */
  async simplify(): Promise<void> {
    const { input } = this.failed;
    const lighter = this.grader.tester.neighbours(input).filter((other) => weightOf(other) < 0.7 * weightOf(input));
    for (const { rows } of lighter.sort((a, b) => weightOf(a) - weightOf(b)).slice(0, 3)) {
      if (await this.tryRows(rows)) return;
    }
  }

  /** Tries 0 and 1 first for each number, since most numbers have nothing to do with the failure. */
  async lowerNumbers(readable: number): Promise<void> {
    for (const [row, values] of this.rows.entries()) {
      for (const [column, value] of values.entries()) {
        const lowered = (size: number) =>
          this.rows.map((kept, i) => kept.map((old, j) => (i === row && j === column ? Math.sign(value) * size : old)));
        if (Math.abs(value) > readable) await bisect(Math.abs(value), (size) => this.tryRows(lowered(size)), [0, 1]);
      }
    }
  }
}

/** Numbers no larger than `readable` are not worth a run. */
export async function shrink(
  grader: Grader,
  first: Failed,
  budget: Budget,
  readable: number,
  onRun: (run: number) => void,
): Promise<Failed> {
  const shrinker = new Shrinker(first, grader, budget, onRun);
  if (shrinker.rows.length > 5) await shrinker.trim();
  // If many rows remain, their count is what causes the failure, so single rows and numbers are not tried.
  for (let before: Rows = []; before !== shrinker.rows && !shrinker.failed.input.large; ) {
    before = shrinker.rows;
    await shrinker.dropRows();
    if (shrinker.rows.flat().some((value) => Math.abs(value) > readable)) await shrinker.simplify();
    await shrinker.lowerNumbers(readable);
  }
  return shrinker.failed;
}
