// Times the model solution in the program's own language and runtime, which shows how fast this device is.
import { labSolutions } from '../../labs/lessons.js';
import { readListing } from '../../labs/listing.js';
import { CompileFailure, NoVerdict, type Prepare, type Program } from '../run/runner.js';
import { Bench, MOST_MEMORY } from './bench.js';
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
  const source = readListing(labSolutions[tester.lab][language]).code;
  try {
    const runner = await prepare({ language, calling, source }, signal);
    const bench = new Bench(tester, runner, calling, { seconds: MOST_SECONDS, memoryBytes: MOST_MEMORY }, signal);
    const { seconds, fault } = await bench.try(input).finally(() => runner.close());
    return fault ? undefined : seconds;
  } catch (error) {
    if (error instanceof NoVerdict || error instanceof CompileFailure) return undefined;
    throw error;
  }
}
