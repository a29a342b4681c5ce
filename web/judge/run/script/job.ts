// What passes to and from the harness of an interpreted language, which is the same in a process and in a sandbox.
import type { Calling, Limits, Run } from '../runner.js';
import type { Step, Trace } from '../trace.js';

export interface Job {
  /** `check` only compiles. */
  task: 'check' | 'run' | 'trace';
  code: string;
  calling: Calling;
  input: string;
  limits: Limits;
  /** For a harness that cannot import them. */
  most: { steps: number; side: number; points: number };
}

export type FaultKind =
  | 'syntax'
  | 'indentation'
  | 'zero'
  | 'index'
  | 'recursion'
  | 'spread'
  | 'name'
  | 'key'
  | 'empty'
  | 'not-integer'
  | 'nothing'
  | 'length'
  | 'constant'
  | 'mixed-bigint'
  | 'no-input'
  | 'not-a-number'
  | 'time'
  | 'memory'
  | 'output'
  | 'other';

/** A harness reports, and faults.ts words. */
export interface Fault {
  line: number;
  kind: FaultKind;
  values: string[];
  /** The variables of the expression that failed, as “a = 1”. */
  variables?: string[];
}

export interface Outcome extends Omit<Run, 'places'> {
  fault?: Fault;
  /** A module, or the like, that the runtime does not have. The rest then means nothing. */
  lacks?: string;
  /** There is no function of that name to call. */
  noSolution?: boolean;
  steps?: Step[];
  cut?: Trace['cut'];
  /** The worker that ran it is unfit for another run. */
  spent?: boolean;
  /** That worker holds much memory, which wasm never gives back, so it must not linger. */
  heavy?: boolean;
}

/** Where a harness runs. */
export interface Venue {
  execute(job: Job, signal: AbortSignal): Promise<Outcome>;
  close(): Promise<void>;
}

/** A harness stops its program at the limit, and says where. One that cannot is ended this much later. */
export const GRACE_SECONDS = 2;
