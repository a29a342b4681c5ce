// Finds a number that a program uses to mean "no star", although a star can have it as a coordinate.
import type { Place, Program } from '../run/runner.js';
import { inBoth } from '../words.js';
import { constantsIn } from './constants.js';
import type { Failed, Grader } from './grader.js';
import { rightAnswer } from './places.js';

/** A smaller number has too many other uses in a program for its first line to be blamed. */
const LEAST_SENTINEL = 100;

/** The line of a constant such that the program fails with a star just there, and is right with one on either side. */
export async function faultySentinel(grader: Grader, program: Program, failed: Failed): Promise<Place | undefined> {
  const { tester } = grader;
  const constants = [...constantsIn(program)].filter(([size]) => size >= LEAST_SENTINEL && tester.at(size).length > 0);
  if (constants.length === 0 || failed.input.large) return undefined;
  const { points = [] } = rightAnswer(tester, failed.failure.link, failed.failure.expected);
  const coordinates = points.flat().map(Number);
  /** Undefined if a run gave no result. */
  async function isRightAt(value: number): Promise<boolean | undefined> {
    for (const input of tester.at(value)) {
      const trial = grader.trialOf(input) ?? (await grader.probe(input, 1 + failed.seconds));
      if (!trial || trial.failure) return trial && false;
    }
    return true;
  }
  for (const [size, line] of constants) {
    const value = coordinates.find((coordinate) => Math.abs(coordinate) === size);
    if (!value || (await isRightAt(value)) !== false) continue;
    if ((await isRightAt(value - 1)) && (await isRightAt(value + 1)))
      return { line, what: inBoth(({ places }) => places.sentinel(value)), isCause: true };
  }
  return undefined;
}
