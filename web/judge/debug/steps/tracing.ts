// Runs a learner's program on the figure's input, for its steps.

import type { Engine } from '../../../core/engine.js';
import type { LabName } from '../../../core/labs.js';
import type { Both } from '../../../core/words.js';
import type { Figure } from '../../../shell/figure.js';
import { CompileFailure, NoVerdict } from '../../run/runner.js';
import { prepare } from '../../run/sandbox/index.js';
import { isTracer } from '../../run/trace.js';
import { JUDGE_CAPS, limitsOf } from '../../search/grader.js';
import { judgeOf } from '../../sites/index.js';
import type { Code } from '../../source-text.js';
import { inBoth } from '../../words.js';
import { debugWords } from '../words.js';
import { Playback } from './playback.js';
import { testCaseOf } from './test-case.js';

export interface StepsRequest extends Code {
  lab: LabName;
  /** The line that the verdict on this text blames. */
  suspect?: number;
}

/** The steps, or why there are none. Only what has `failed` is worth trying again. */
export type Traced = Playback | Both<string> | 'not-legal' | 'failed';

function whyNoSteps(error: unknown): Traced {
  if (error instanceof NoVerdict && error.code !== 'load-failed') return error.what;
  if (!(error instanceof CompileFailure)) return 'failed';
  const [place] = error.places;
  return inBoth(({ verdicts: { compileError } }, language) =>
    place ? `${compileError} ${debugWords[language].line(place.line)}: ${place.what[language]}` : compileError,
  );
}

export async function traceOn(
  engine: Engine,
  figure: Figure,
  request: StepsRequest,
  signal: AbortSignal,
): Promise<Traced> {
  const { lab, language, source } = request;
  try {
    const testCase = testCaseOf(engine, lab, figure);
    if (!testCase) return 'not-legal';
    const runner = await prepare({ language, source, calling: judgeOf(lab).calling }, signal);
    try {
      if (!isTracer(runner)) return 'failed';
      const limits = limitsOf(JUDGE_CAPS, testCase.expected);
      const trace = await runner.trace({ input: testCase.input, rows: testCase.rows.length }, limits, signal);
      return new Playback(engine, testCase, trace);
    } finally {
      await runner.close();
    }
  } catch (error) {
    return whyNoSteps(error);
  }
}
