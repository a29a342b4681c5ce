// One input, put to the solver's program and to the core.
import { answerOf, withInput } from '../../api/solve.js';
import { examine, type Findings } from '../../check/check.js';
import type { Engine } from '../../core/engine.js';
import { commandRunner } from '../../run/process/index.js';
import type { Run } from '../../run/runner.js';
import type { Cases, Format, Rows } from './cases.js';

export interface Setup {
  engine: Engine;
  lab: string;
  cases: Cases;
  command: string[];
  format: Format;
  /** Seconds a run. */
  timeout: number;
}

export interface Trial {
  rows: Rows;
  input: string;
  expected: string;
  link: string;
  /** No limit is set on memory. */
  run: Run & { ending: Exclude<Run['ending'], 'out-of-memory'> };
  /** Absent unless the program finished, since half an output says nothing about a cause. */
  findings?: Findings;
  passed: boolean;
}

/** Room for a carpet a level too large, and for a list's quotes and a few debugging lines. */
const mostOutput = (expected: string) => 10 * expected.length + 4 * 2 ** 20;

export async function tryRows({ engine, lab, cases, command, format, timeout }: Setup, rows: Rows): Promise<Trial> {
  const input = cases.write(rows, format);
  const [expected, link] = withInput(engine, lab, input, {}, (session) => [answerOf(session), session.link()] as const);
  const limits = { seconds: timeout, bytes: mostOutput(expected), memoryBytes: Infinity };
  const run = (await commandRunner(command).run(
    { input, rows: 0 },
    limits,
    new AbortController().signal,
  )) as Trial['run'];
  const findings =
    run.ending === 'finished'
      ? withInput(engine, lab, input, {}, (session) => examine(session, run.output))
      : undefined;
  return { rows, input, expected, link, run, findings, passed: findings?.wrongRows === 0 };
}
