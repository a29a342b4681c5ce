// What passes to and from the harness of an interpreted language, which is the same in a process and in a sandbox.
import type { Calling, Limits, Run } from '../runner.js';
import type { Step, Trace } from '../trace.js';

export interface Job {
  /** `check` only compiles. */
  task: 'check' | 'run' | 'trace';
  code: string;
  /** The code is our edit of the learner's. It may touch no file, process or network, which a sandbox already ensures. */
  isEdited: boolean;
  calling: Calling;
  input: string;
  limits: Limits;
  /** The limits of trace.ts, which Python's harness cannot import. */
  most: { steps: number; side: number; points: number };
}

export type ErrorKind =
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
  | 'no-file'
  | 'not-a-number'
  | 'time'
  | 'memory'
  | 'output'
  | 'other';

/** An error as a harness reports it. errors.ts puts it into words. */
export interface ScriptError {
  line: number;
  kind: ErrorKind;
  values: string[];
  /** The variables of the expression that failed, as “a = 1”. */
  variables?: string[];
}

export interface JobResult extends Omit<Run, 'places'> {
  scriptError?: ScriptError;
  /** A module, or the like, that the runtime does not have. The rest then means nothing. */
  lacks?: string;
  /** The run may have ended otherwise on a judge. This names the sentence that says why. */
  doubt?: 'tooDeepForBrowser' | 'largerObjects';
  /** The program has no function named `solution`. */
  noSolution?: boolean;
  steps?: Step[];
  cut?: Trace['cut'];
  /** The worker or process that ran it is unfit for another run. */
  spent?: boolean;
  /** That worker holds much memory, which wasm never gives back, so it must not be kept for the next program. */
  heavy?: boolean;
}

/** Where a harness runs. It is given one job at a time. */
export interface Executor {
  execute(job: Job, signal: AbortSignal): Promise<JobResult>;
  close(): Promise<void>;
}

/** A harness stops its program at the limit, and says where. One that cannot is ended this much later. */
export const GRACE_SECONDS = 2;

/** A job or its result as one line. JSON leaves these two separators as they are, and Node may end a line at them. */
export const asLine = (message: Job | JobResult): string =>
  JSON.stringify(message).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
