// Runs a program on one input that the learner has chosen, with no search.

import type { Engine } from '../../core/engine.js';
import type { LabName } from '../../core/labs.js';
import { judgeOf } from '../sites/index.js';
import type { Code } from '../source-text.js';
import { Grader, hasFailed, JUDGE_CAPS, solve } from './grader.js';
import { type JudgeOptions, withProgram } from './judge.js';
import { isSmall, type Judgement } from './judgement.js';
import { judgementOf } from './search.js';
import { capsOf, TimeLimit } from './time-limit.js';

/** `text` must be a legal input. The judgement speaks of that input alone, and has its `result` even if it is right. */
export function runOnce(
  engine: Engine,
  lab: LabName,
  code: Code,
  text: string,
  options: JudgeOptions,
): Promise<Judgement> {
  return withProgram(engine, lab, code, options, async (runner, tester, program) => {
    const input = tester.read(text);
    if (!input) throw new Error(`not a legal input: ${text}`);
    // The device's speed is not known yet, so the problem's own time limit cannot be applied.
    const caps = { ...capsOf(lab, code.language), seconds: JUDGE_CAPS.seconds };
    const grader = new Grader(tester, runner, program.calling, caps, options.signal);
    let trial = await grader.try(input);
    // A right program may need longer on a slow device, so it is called too slow only as Judge would call it so.
    if (hasFailed(trial) && trial.run.ending === 'time-out') {
      const failure = { ...input.example, ...trial.failure };
      if (!isSmall(failure, input.description.extreme))
        trial = await new TimeLimit(grader, program, options.prepare, options.onProgress).confirm(input);
    }
    const { run } = trial;
    const { expected } = solve(tester, input);
    const result = { ...input.example, expected, actual: judgeOf(lab).resultOf(run, program.calling), run };
    return { ...judgementOf(grader, [], hasFailed(trial) ? trial : undefined), result };
  });
}
