// Drops the known mistakes that fit a counterexample's output, but not the program's other wrong answers.
import type { Findings } from '../check/check.js';
import { causeOf } from '../labs/index.js';
import type { Failed, Grader } from './grader.js';
import type { Planned } from './plan.js';
import { type Allowance, Budget } from './time.js';

/** A cause is tested against this many other wrong answers, if the runs allowed below find that many. */
const WITNESSES = 5;
const RECURRING: Allowance[] = [{ runs: 10, seconds: 2 }];

function keeping(failed: Failed, holds: (cause: string) => boolean): Failed {
  const { findings } = failed.failure;
  if (!findings) return failed;
  return {
    ...failed,
    failure: { ...failed.failure, findings: { ...findings, causes: findings.causes.filter(holds) } },
  };
}

/**
 * On a small input, a known mistake may give the same output by chance. It is no cause if it gives few of the
 * wrong answers on unrelated inputs. An overflow has too many forms for that test, so an extreme input keeps its causes.
 */
export async function withoutChance(grader: Grader, failed: Failed, spare: Planned[]): Promise<Failed> {
  const { findings } = failed.failure;
  if (!findings?.causes.length || failed.input.description.extreme) return failed;
  const others: Findings[] = [];
  const budget = new Budget(RECURRING);
  for (const { input } of spare) {
    if (others.length >= WITNESSES || budget.secondsLeft === 0) break;
    budget.spent++;
    const trial = grader.trialOf(input) ?? (await grader.probe(input, budget.secondsLeft));
    if (trial?.failure?.findings) others.push(trial.failure.findings);
  }
  if (others.length < WITNESSES) return failed;
  const recurs = (cause: string) => 4 * others.filter(({ causes }) => causes.includes(cause)).length >= others.length;
  return keeping(failed, recurs);
}

/**
 * Drops a cause that the program's other runs speak against. A float's rounding loses the same star as an overflow does,
 * but also goes wrong where nothing can overflow. A picture turned half round may look upside down, but not on every
 * input. `overflows` is false if the program is known to keep no value in an int that is too small for it.
 */
export function withoutRefuted(grader: Grader, failed: Failed, overflows?: boolean): Failed {
  return keeping(failed, (cause) => {
    if (cause === 'int32-overflow' && overflows === false) return false;
    const { needs, rearranges } = causeOf(grader.tester.lab, cause);
    function mayHaveIt({ input, failure: { findings } }: Failed): boolean {
      if (!findings || findings.causes.includes(cause)) return true;
      if (rearranges) return findings.missing === 0 || findings.missing !== findings.extra || input.description.extreme;
      return !needs || input.traits.some((trait) => needs.test(trait));
    }
    return grader.failures.every(mayHaveIt);
  });
}
