// Times the model solution in the program's own language and runtime, which shows how fast this device is.
import { lessons } from '../../labs/lessons.js';
import { readListing } from '../../labs/listing.js';
import { CompileFailure, NoVerdict, type Prepare, type Program } from '../run/runner.js';
import { Grader, MOST_MEMORY } from './grader.js';
import type { Input, Tester } from './tester.js';

const MOST_SECONDS = 120;

/** Undefined if it cannot be run here, or gives no right answer. */
export async function timeModel(
  tester: Tester,
  { language, calling }: Program,
  input: Input,
  prepare: Prepare,
  signal: AbortSignal,
): Promise<number | undefined> {
  const source = readListing(lessons[tester.lab].solutions[language]).code;
  try {
    const runner = await prepare({ language, calling, source }, signal);
    const grader = new Grader(tester, runner, calling, { seconds: MOST_SECONDS, memoryBytes: MOST_MEMORY }, signal);
    const { seconds, failure } = await grader.try(input).finally(() => runner.close());
    return failure ? undefined : seconds;
  } catch (error) {
    if (error instanceof NoVerdict || error instanceof CompileFailure) return undefined;
    throw error;
  }
}
