// The harness inside one of context-host.ts's contexts.
import type { JobResult } from '../script/job.js';
import { runWithStandIns, type Surroundings } from './event-loop.js';

/** The job comes as text, so that it is parsed into this context's own objects. */
export function perform(job: string, surroundings: Surroundings): Promise<JobResult> {
  Object.assign(globalThis, { performance: { now: () => performance.now() } });
  return runWithStandIns(JSON.parse(job), surroundings);
}
